import { NEAR_DIAGONAL, NEAR_STRAIGHT, powersOf } from '../../engine/board/attacks.js';
import { BORDER, firstRole, KING, TAG_SHIFT } from '../../engine/board/cell.js';
import { forwardOf } from '../../engine/board/geometry.js';
import {
  CAPTURE,
  originOf,
  promotionOf,
  SPLITS,
  targetOf,
  travellerOf,
  victimSquareOf,
} from '../../engine/board/move.js';
import { DIAGONAL, DIRECTIONS, MARCHES, STRAIGHT } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { distance, materialOf, VALUES } from '../values.js';
import { COUNT_SHIFT, FROM_AFAR, KIND_SHIFT } from './addresses.js';
import type { Memory } from './memory.js';
import { riskOf, rowOf, type Survey } from './survey.js';
import { SPOILS } from './worth.js';

/** Attacks that gain and promotions rank from here up. */
export const URGENT = 1 << 20;
/** A quiet move that attacks the king, or any move that may save its own, has this bit set in its rank. */
export const FORCING = 1;
const KING_PRIZE = 5000;
const CHECK_BONUS = 250;
const KILLER_BONUS = 300;
const GAIN_WEIGHT = 3;
const PAWN_BIT = 1 << KIND_SHIFT;

/** By square: the powers that would attack the other king from there. */
const checksFrom = new Int32Array(256);

function markChecks({ cells, kings, turn, geometry }: Position): void {
  const king = kings[turn ^ BORDER]!;
  checksFrom.fill(0);
  for (let way = 0; way < 8; way++) {
    const step = DIRECTIONS[way]!;
    let at = king + step;
    checksFrom[at] = way < 4 ? NEAR_STRAIGHT : NEAR_DIAGONAL;
    while (cells[at] === 0) {
      at += step;
      checksFrom[at] = way < 4 ? STRAIGHT : DIAGONAL;
    }
  }
  checksFrom[king - forwardOf(turn) - 1]! |= MARCHES;
  checksFrom[king - forwardOf(turn) + 1]! |= MARCHES;
  for (let n = 0; n < geometry.leapSteps.length; n++)
    checksFrom[(king + geometry.leapSteps[n]!) & 255]! |= geometry.leapPowers[n]!;
}

export const spoilsOf = (victim: number): number => materialOf(victim) + SPOILS[firstRole(victim)]!;

/** What an attack or a promotion gains if it wins, at a glance. */
export function prizeOf({ cells, turn }: Position, { reach }: Survey, move: number): number {
  const victim = move & CAPTURE ? cells[victimSquareOf(move)]! : 0;
  if (firstRole(victim) === KING) return KING_PRIZE;
  const stake = materialOf(travellerOf(cells[originOf(move)]!, move));
  const isAfar =
    reach[rowOf(turn) | targetOf(move)]! & FROM_AFAR && cells[originOf(move)]! >> (2 + TAG_SHIFT);
  const isDefended = !isAfar && reach[rowOf(turn ^ BORDER) | targetOf(move)] !== 0;
  const grown = promotionOf(move) && !isDefended ? VALUES[promotionOf(move)]! - stake : 0;
  return spoilsOf(victim) + grown - (isDefended ? riskOf(stake) : 0);
}

/** Whether a move takes the king to safety, or takes or blocks what attacks it. */
function answersCheck({ kings, turn }: Position, { check, reach }: Survey, move: number): boolean {
  const king = kings[turn]!;
  const attacker = originOf(check);
  const to = victimSquareOf(move);
  if (to === attacker) return true;
  if (originOf(move) === king) return reach[rowOf(turn ^ BORDER) | to] === 0;
  const steps = distance(king, to);
  return (
    steps * (attacker - king) === distance(king, attacker) * (to - king) && steps < distance(king, attacker)
  );
}

/** What a piece stands to lose on a square, given how many friends cover it. */
function riskOn(enemies: number, friends: number, stake: number): number {
  if (enemies === 0) return 0;
  return friends === 0 || enemies & FROM_AFAR
    ? stake + 60
    : Math.max(0, stake - (enemies & PAWN_BIT ? 80 : 260));
}

/** Ranks the moves from `start` to `end`: the higher, the more promising. */
export function rankMoves(
  position: Position,
  survey: Survey,
  memory: Memory,
  killer: number,
  moves: Int32Array,
  ranks: Int32Array,
  start: number,
  end: number,
): void {
  const { cells, turn, kings } = position;
  const { reach } = survey;
  const ours = rowOf(turn);
  const theirs = rowOf(turn ^ BORDER);
  const prey = kings[turn ^ BORDER]!;
  markChecks(position);
  for (let n = start; n < end; n++) {
    const move = moves[n]!;
    const from = originOf(move);
    const to = targetOf(move);
    const traveller = move & SPLITS ? travellerOf(cells[from]!, move) : cells[from]!;
    const isKing = from === kings[turn];
    const checks = !isKing && (checksFrom[to]! & powersOf(traveller)) !== 0;
    let rank = checks ? CHECK_BONUS : 0;
    if (move & CAPTURE || promotionOf(move)) {
      const prize = prizeOf(position, survey, move);
      rank += prize > 0 ? URGENT + prize : prize / 2;
    } else {
      const stake = isKing ? KING_PRIZE : materialOf(traveller);
      // The mover is among those that reach its target, unless it marches there.
      const friends = (reach[ours | to]! >> COUNT_SHIFT) - (powersOf(traveller) === MARCHES ? 0 : 1);
      rank +=
        0.7 *
        (riskOn(reach[theirs | from]!, reach[ours | from]!, stake) -
          riskOn(reach[theirs | to]!, friends, stake));
      rank += memory.creditOf(move) + (move === killer ? KILLER_BONUS : 0);
      rank += GAIN_WEIGHT * memory.gainOf(move);
    }
    const isForcing = survey.check ? to === prey || answersCheck(position, survey, move) : checks;
    if (survey.check) rank += isForcing ? 4 * URGENT : 0;
    ranks[n] = ((rank | 0) & ~FORCING) | (isForcing ? FORCING : 0);
  }
}
