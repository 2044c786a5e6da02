import { NEAR_DIAGONAL, NEAR_STRAIGHT } from '../../engine/board/attacks.js';
import {
  BORDER,
  firstPart,
  firstRole,
  KING,
  PAWN,
  ROLE_MASK,
  roleCode,
  secondPart,
  secondRole,
  TAG_SHIFT,
  WHITE,
} from '../../engine/board/cell.js';
import { forwardOf, GRID, rankAt } from '../../engine/board/geometry.js';
import { DIAGONAL, DIRECTIONS, POWERS, STRAIGHT } from '../../engine/board/movement.js';
import type { Position } from '../../engine/board/position.js';
import { winChance } from '../../engine/dice/odds.js';
import { PIECES } from '../../engine/pieces.js';
import type { Variant } from '../../engine/variants/index.js';
import { ROLES } from '../../engine/vocabulary.js';
import { centrality, distance, materialOf, VALUES } from '../values.js';
import { AttackMap, rowOf } from './attack-map.js';
import {
  ATTACKS,
  CARDS,
  CENTRE,
  CHECKS_NEXT,
  CHECKS_NOW,
  FLIGHTS,
  GUARD,
  HUNT,
  LOOSE_OFFICER,
  MATERIAL,
  MOBILITY,
  OPEN_LINES,
  PAIR,
  PAIRED_OFFICERS,
  PROGRESS,
  PROMOTES_IN,
  ROLE_TERMS,
  RUNS_IN,
  SIEGE,
  SPARE_LIVES,
  TEMPO,
  TERMS,
  THREATS,
  type Weights,
} from './terms.js';
import { SPOILS } from './worth.js';

/** By attacker's and defender's role, with no cards. */
const ODDS = new Float64Array(256);
for (const attacker of ROLES)
  for (const defender of ROLES)
    ODDS[(roleCode(attacker) << 4) | roleCode(defender)] = winChance(
      PIECES[attacker].attack,
      PIECES[defender].defence,
    );

const DISTANCES = Uint8Array.from({ length: GRID * GRID }, (_, pair) => distance(pair >> 8, pair & 255));
export const stepsBetween = (one: number, other: number): number => DISTANCES[(one << 8) | other]!;

const SALTS = Int32Array.from({ length: 2 * GRID }, (_, n) => {
  const bits = Math.imul(n + 1, 0x9e3779b1);
  return Math.imul(bits ^ (bits >>> 15), 0x735a2d97) | 1;
});

/** What a king is taken to be worth when it might attack a defended piece. */
const KING_STAKE = 2000;
/** How often an attacker that lands on a defended square is lost in turn. */
const RECAPTURE = 0.75;

/** What a won attack gains, once any recapture is counted. */
export const gainOf = (victim: number, stake: number, isDefended: boolean): number =>
  materialOf(victim) +
  SPOILS[firstRole(victim)]! -
  (isDefended ? RECAPTURE * ((stake || KING_STAKE) + SPOILS[PAWN]!) : 0);

/** What stays the same through one search. */
export interface Setting {
  position: Position;
  weights: Weights;
  /** By tag: what a part's equips and fatigue are worth. */
  extras: number[];
  centres: Uint8Array;
}

const centres = new WeakMap<Variant, Uint8Array>();

export function centresOf({ variant }: Position): Uint8Array {
  const known =
    centres.get(variant) ??
    Uint8Array.from({ length: GRID }, (_, at) => Math.round(8 * centrality(variant, at)));
  centres.set(variant, known);
  return known;
}

/** One look at a position: its terms, and what the search needs to choose and order its moves. */
export class Survey {
  readonly counts = new Float64Array(TERMS.length);
  readonly map = new AttackMap();
  /** 1 with full armies, and near 0 with bare kings. */
  phase = 1;
  /** The position's hash. */
  low = 0;
  high = 0;
  /** An attack on the king of the side on turn, or 0. It is the likeliest to win. */
  check = 0;
  /** The most that the side on turn could win by its next move, or 0 if nothing looks worth it. */
  prize = 0;
  /** What the other side's best attack stands to gain. */
  threat = 0;
  flights = 0;
  private readonly powers = new Int32Array(3);

  /** The lead of the side on turn. `cards` is its lead in cards off the board, and `spareLives` has the sides' bits. */
  leadIn(setting: Setting, cards: number, spareLives: number): number {
    const { counts } = this;
    const { position, weights } = setting;
    const { turn } = position;
    counts.fill(0);
    counts[TEMPO] = 1;
    counts[CARDS] = cards / 100;
    counts[SPARE_LIVES] = (spareLives & turn ? 1 : 0) - (spareLives & (turn ^ BORDER) ? 1 : 0);
    this.countPieces(setting);
    this.countAttacks(position);
    this.countDangers(position, turn ^ BORDER);
    this.flights = this.countDangers(position, turn);
    let full = 0;
    let empty = 0;
    for (let term = 0; term < counts.length; term++) {
      full += counts[term]! * weights.full[term]!;
      empty += counts[term]! * weights.empty[term]!;
    }
    return empty + (full - empty) * this.phase;
  }

  private countPieces(setting: Setting): void {
    const { counts, map } = this;
    const { cells, geometry, turn, variant } = setting.position;
    const { squares } = geometry;
    let parts = 0;
    let low = turn | (setting.position.enPassant << 2);
    let high = 0;
    map.clear();
    this.powers[1] = this.powers[2] = this.prize = 0;
    for (let n = 0; n < squares.length; n++) {
      const at = squares[n]!;
      const cell = cells[at]!;
      if (cell === 0) continue;
      const mixed = cell ^ (cell >>> 13);
      low = (low + Math.imul(mixed, SALTS[at]!)) | 0;
      high ^= Math.imul(mixed, SALTS[GRID + at]!);
      const side = cell & BORDER;
      const sign = side === turn ? 1 : -1;
      this.countPart(setting, at, side, firstPart(cell), sign);
      parts++;
      const second = secondPart(cell);
      if (second === 0) continue;
      this.countPart(setting, at, side, second, sign);
      parts++;
      counts[secondRole(cell) === PAWN ? PAIR : PAIRED_OFFICERS]! += sign;
    }
    this.low = low;
    this.high = high;
    this.phase = Math.min(1, parts / (4 * variant.files));
    for (let n = 0; n < squares.length; n++) {
      const at = squares[n]!;
      const cell = cells[at]!;
      if (VALUES[firstRole(cell)]! > VALUES[PAWN]! && map.reach[rowOf(cell & BORDER) | at] === 0)
        counts[LOOSE_OFFICER]! += cell & turn ? 1 : -1;
    }
  }

  private countPart(setting: Setting, at: number, side: number, part: number, sign: number): void {
    const { counts } = this;
    const { cells, kings, variant } = setting.position;
    const role = part & ROLE_MASK;
    const first = ROLE_TERMS[role]!;
    const progress = side === WHITE ? rankAt(at) : variant.ranks - 1 - rankAt(at);
    const fromHome = stepsBetween(kings[side]!, at);
    const fromPrey = stepsBetween(kings[side ^ BORDER]!, at);
    this.powers[side]! |= POWERS[role]!;
    counts[first + MATERIAL]! += sign;
    counts[first + MOBILITY]! += sign * this.map.add(cells, at, side, part);
    counts[first + CENTRE]! += sign * setting.centres[at]!;
    counts[first + PROGRESS]! += sign * progress;
    counts[first + HUNT]! += sign * (variant.ranks - fromPrey + (fromPrey < 4 ? 4 - fromPrey : 0));
    if (fromHome < 3) counts[first + GUARD]! += sign * (3 - fromHome);
    if (part >> TAG_SHIFT) counts[CARDS]! += (sign * setting.extras[part >> TAG_SHIFT]!) / 100;
    const left = variant.ranks - 1 - progress;
    if (role !== PAWN || left > 4 || left < 1) return;
    counts[PROMOTES_IN + left - 1]! += sign;
    const forward = forwardOf(side);
    let ahead = at + forward;
    while (cells[ahead] === 0) ahead += forward;
    if (cells[ahead] === BORDER) counts[RUNS_IN + left - 1]! += sign;
    if (left === 1 && sign > 0) this.prize = VALUES[setting.position.geometry.promotions[0]!]!;
  }

  private countAttacks({ cells, turn }: Position): void {
    const { counts, map } = this;
    let best = 0;
    let bestVictim = 0;
    let second = 0;
    let checkOdds = 0;
    let prize = 0;
    this.check = 0;
    for (let n = 0; n < map.count; n++) {
      const attack = map.attacks[n]!;
      const to = (attack >> 8) & 255;
      const victim = cells[to]!;
      const odds = ODDS[((attack >> 16) << 4) | firstRole(victim)]!;
      const isOurs = !(victim & turn);
      if (firstRole(victim) === KING) {
        if (isOurs) prize = Number.POSITIVE_INFINITY;
        else if (odds > checkOdds) {
          checkOdds = odds;
          this.check = attack & 0xffff;
        }
        continue;
      }
      const gain = odds * gainOf(victim, VALUES[attack >> 16]!, map.reach[rowOf(victim & BORDER) | to] !== 0);
      counts[isOurs ? ATTACKS : ATTACKS + 1]! += isOurs ? 1 : -1;
      if (isOurs) {
        if (gain > 0) prize = Math.max(prize, gainOf(victim, 0, false));
      } else if (gain > best) {
        if (to !== bestVictim) second = best;
        best = gain;
        bestVictim = to;
      } else if (gain > second && to !== bestVictim) second = gain;
    }
    this.prize += prize;
    this.threat = best;
    counts[THREATS] = -best / 100;
    counts[THREATS + 1] = -second / 100;
  }

  /** Counts what endangers this side's king, and returns the number of safe squares beside it. */
  private countDangers({ cells, kings, turn, geometry }: Position, side: number): number {
    const { counts } = this;
    const { reach } = this.map;
    const king = kings[side]!;
    const sign = side === turn ? 1 : -1;
    const ours = rowOf(side);
    const theirs = rowOf(side ^ BORDER);
    const theirPowers = this.powers[side ^ BORDER]!;
    let flights = 0;
    let besieged = 0;
    let checks = 0;
    let safeChecks = 0;
    for (let way = 0; way < 8; way++) {
      const step = DIRECTIONS[way]!;
      const slide = way < 4 ? STRAIGHT : DIAGONAL;
      let at = king + step;
      if (reach[theirs | at] !== 0) besieged++;
      else if (!(cells[at]! & side)) flights++;
      let powers = way < 4 ? NEAR_STRAIGHT : NEAR_DIAGONAL;
      for (; !(cells[at]! & (side ^ BORDER)); at += step) {
        if (reach[theirs | at]! & powers) {
          checks++;
          if (reach[ours | at] === 0) safeChecks++;
        }
        if (cells[at] !== 0) break;
        if (theirPowers & slide) counts[way < 4 ? OPEN_LINES : OPEN_LINES + 1]! += sign;
        powers = slide;
      }
    }
    const { leapSteps, leapPowers } = geometry;
    for (let n = 0; n < leapSteps.length; n++) {
      const at = (king + leapSteps[n]!) & 255;
      if (!(reach[theirs | at]! & leapPowers[n]!) || cells[at]! & (side ^ BORDER)) continue;
      checks++;
      if (reach[ours | at] === 0) safeChecks++;
    }
    if (flights < 3) counts[FLIGHTS + flights]! += sign;
    counts[SIEGE]! += sign * besieged;
    counts[SIEGE + 1]! += sign * besieged * besieged;
    const first = side === turn ? CHECKS_NEXT : CHECKS_NOW;
    const cramp = flights < 3 ? 3 - flights : 0;
    counts[first] = sign * Math.min(3, safeChecks);
    counts[first + 1] = safeChecks > 0 ? sign * cramp : 0;
    counts[first + 2] = sign * Math.min(3, checks - safeChecks);
    counts[first + 3] = checks > safeChecks ? sign * cramp : 0;
    return flights;
  }
}
