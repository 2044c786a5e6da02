import { readFileSync } from 'node:fs';
import { BORDER, roleCode } from '../../engine/board/cell.js';
import { FIRST_LEAP, FIRST_SLIDE, POWERS, STEPS, STEPS_END } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { winChance } from '../../engine/dice/odds.js';
import { PIECES } from '../../engine/pieces.js';
import { ROLES } from '../../engine/vocabulary.js';
import { ASSETS, loadKernel } from '../kernel.js';
import { VALUES } from '../values.js';
import * as at from './addresses.js';
import { KIND_BY_CODE, KNOWN } from './kinds.js';
import { KING_KIND, ROWS, WIDTH } from './rows.js';
import { SPOILS, UNKNOWN_WORTH } from './worth.js';

/** Built from scripts/dice/kernels/survey.ts. */
interface Kernel {
  survey(turn: number, kings: number, drawn: number, spareLives: number, reach: number): void;
}

/** What a king is taken to be worth when it might attack a defended piece. */
const KING_STAKE = 2000;
/** How often an attacker that lands on a defended square is lost in turn. */
const RECAPTURE = 0.75;

/** What it costs on average to land on a defended square with so much material. */
export const riskOf = (material: number): number => RECAPTURE * ((material || KING_STAKE) + UNKNOWN_WORTH);

const { kernel, buffer } = loadKernel<Kernel>(
  new URL('survey.wasm', ASSETS),
  at.WEIGHTS_AT + 2 * WIDTH * ROWS,
);
const board = new Int32Array(buffer, at.BOARD_AT, 256);
const found = new Int32Array(buffer, at.FOUND_AT, 16);
const settingInUse = new Int16Array(buffer, at.SETTING_AT, at.SETTING_SIZE);
let lastSetting: Int16Array | null = null;

const write = (address: number, numbers: ArrayLike<number>) => new Int32Array(buffer, address).set(numbers);
write(at.POWERS_AT, POWERS);
write(at.FIRST_SLIDE_AT, FIRST_SLIDE);
write(at.FIRST_LEAP_AT, FIRST_LEAP);
write(at.STEPS_END_AT, STEPS_END);
write(at.VALUES_AT, VALUES);
write(at.SPOILS_AT, SPOILS);
write(at.KINDS_AT, KIND_BY_CODE);
new Int8Array(buffer, at.STEPS_AT).set(STEPS);
for (const [kind, attacker] of KNOWN.slice(0, KING_KIND + 1).entries()) {
  const { value, attack } = PIECES[attacker];
  write(at.STAKES_AT + 4 * kind, [riskOf(value)]);
  const odds = new Float32Array(buffer, at.ODDS_AT + 64 * kind, 16);
  for (const role of ROLES) odds[roleCode(role)] = winChance(attack, PIECES[role].defence);
}

/** From now on, positions are judged by this network. */
export function useWeights(file: Uint8Array): void {
  new Uint8Array(buffer, at.WEIGHTS_AT).set(file);
}

export const NETWORK = new URL('dice.network', ASSETS);
useWeights(readFileSync(NETWORK));

/** For training: what the latest survey went by, with the facts of the side on turn first. */
export function lastFacts(turn: number): { material: number; facts: Uint16Array[] } {
  const factsOf = (side: number) =>
    new Uint16Array(buffer, at.FACTS_AT + 2 * at.MOST_FACTS * (side - 1), found[at.FACT_COUNTS + side - 1]);
  return { material: found[at.MATERIAL]!, facts: [factsOf(turn), factsOf(turn ^ BORDER)] };
}

/** Where a side's squares begin in `reach`. */
export const rowOf = (side: number): number => (side - 1) << 8;

/** One look at a position: its leads for the side on turn, and what the search needs to choose and order its moves. */
export class Survey {
  /** As addresses.ts describes it. */
  readonly reach: Int32Array;
  /** The lead if the best move is a quiet one, whatever the best move is, and if the turn is lost. */
  calm = 0;
  outlook = 0;
  passed = 0;
  /** The board's hash. */
  low = 0;
  high = 0;
  /** An attack on the king of the side on turn, or 0. */
  check = 0;
  /** The most that the side on turn could win by its next move, or 0 if nothing looks worth it. */
  prize = 0;
  /** What the other side's best attack stands to gain. */
  threat = 0;
  flights = 0;
  private readonly address: number;

  constructor(ply: number) {
    this.address = at.REACH_AT + 2048 * ply;
    this.reach = new Int32Array(buffer, this.address, 512);
  }

  get mayAttackKing(): boolean {
    return this.prize === at.KING_PRIZE;
  }

  /** `drawn` has a byte for each side's new cards, and `spareLives` a bit. Each lead gains `extra`. */
  look(position: Position, setting: Int16Array, drawn: number, spareLives: number, extra: number): void {
    const { kings } = position;
    if (setting !== lastSetting) settingInUse.set(setting);
    lastSetting = setting;
    board.set(position.cells);
    kernel.survey(position.turn, (kings[1]! << 8) | (kings[2]! << 16), drawn, spareLives, this.address);
    this.calm = found[at.CALM]! + extra;
    this.outlook = found[at.OUTLOOK]! + extra;
    this.passed = found[at.PASSED]! + extra;
    this.low = found[at.LOW]!;
    this.high = found[at.HIGH]!;
    this.check = found[at.CHECK]!;
    this.prize = found[at.PRIZE]!;
    this.threat = found[at.THREAT]!;
    this.flights = found[at.FLIGHT_COUNT]!;
  }
}
