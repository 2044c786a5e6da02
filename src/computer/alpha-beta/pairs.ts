import {
  BISHOP,
  BORDER,
  firstRole,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  secondRole,
} from '../../engine/board/cell.js';
import { forwardOf, GRID, indexAt, rankAt } from '../../engine/board/geometry.js';
import { byCode, DIAGONAL, POWERS, STRAIGHT } from '../../engine/board/movement.js';
import { MODELS } from './models.js';
import { progressOf, rowsAhead } from './pawns.js';
import { type Survey, TWICE } from './survey.js';
import { PARTNERS, TERM } from './terms.js';

/** By role code, from 0 for a queen to 4 for a pawn. */
const PARTNER = byCode(({ code }) => Math.max(0, Math.min(PARTNERS - 1, MODELS[code]! - QUEEN)));

// How near a piece is to the far rank: one move away and safe there, one away, two, or more.
const [SAFE, CONTESTED, NEAR, FAR] = [0, 1, 2, 3];

function landing(survey: Survey, side: number, at: number): number {
  if (survey.position.cells[at]! & side) return NEAR;
  return survey.attacks[(side ^ BORDER) * GRID + at] ? CONTESTED : SAFE;
}

function wayToFarRank(survey: Survey, side: number, role: number, from: number): number {
  const { cells, geometry } = survey.position;
  const farRank = geometry.farRank[side]!;
  const forward = forwardOf(side);
  const ranks = Math.abs(farRank - rankAt(from));
  const powers = POWERS[role]!;
  if (!(powers & (STRAIGHT | DIAGONAL))) {
    if (ranks > 2) return ranks > 4 ? FAR : NEAR;
    const ahead = from + ranks * forward;
    return Math.min(landing(survey, side, ahead + 3 - ranks), landing(survey, side, ahead - 3 + ranks));
  }
  let way = FAR;
  for (let slant = -1; slant <= 1; slant++) {
    if (!(powers & (slant ? DIAGONAL : STRAIGHT))) continue;
    let at = from + forward + slant;
    while (cells[at] === 0 && rankAt(at) !== farRank) at += forward + slant;
    if (rankAt(at) === farRank) way = Math.min(way, landing(survey, side, at));
  }
  return way;
}

/** The squares of a side's own first rank on which no officer could take a new queen. */
function gapsAtHome(survey: Survey, side: number): number {
  const { geometry, variant } = survey.position;
  const first = side * GRID + indexAt(0, geometry.farRank[side ^ BORDER]!);
  let gaps = 0;
  for (let at = first; at < first + variant.files; at++)
    if (!(survey.attacks[at]! & ~(TWICE | (1 << KING)))) gaps++;
  return gaps;
}

/** What a pair is worth beyond its parts. It reaches further and carries a pawn faster, but one capture takes both. */
export function scorePair(survey: Survey, side: number, index: number): void {
  const { attacks, pawns, position } = survey;
  const cell = position.cells[index]!;
  const them = side ^ BORDER;
  const first = PARTNER[firstRole(cell)]!;
  const second = PARTNER[secondRole(cell)]!;
  const onTurn = Number(side === position.turn);
  survey.count(side, TERM.pair + PARTNERS * first + second, 1);
  if (attacks[them * GRID + index]) {
    survey.count(side, TERM.attackedFirst + 2 * first + onTurn, 1);
    survey.count(side, TERM.attackedSecond + 2 * second + onTurn, 1);
  }
  const progress = progressOf(position, side, index);
  if (secondRole(cell) !== PAWN) {
    survey.count(side, TERM.pairAdvance + first, progress);
    return;
  }
  survey.count(side, TERM.carriedTo + 6 * first + progress, 1);
  const file = them * 16 + (index & 15);
  if (!((pawns[file - 1]! | pawns[file]! | pawns[file + 1]!) & rowsAhead(side, index)))
    survey.count(side, TERM.carriedPassed + progress, 1);
  if (firstRole(cell) === PAWN) return;
  survey.count(
    side,
    TERM.carrierWay + 8 * first + 2 * wayToFarRank(survey, side, firstRole(cell), index) + onTurn,
    1,
  );
  survey.count(side, TERM.gapsForCarrier + first, gapsAtHome(survey, them));
}

/** A lone pawn is a threat when an officer can join it and then carry it to the far rank. */
export function scorePickUp(survey: Survey, side: number, index: number): void {
  const joiners = survey.attacks[side * GRID + index]!;
  const onTurn = Number(side === survey.position.turn);
  if (!(joiners & ((1 << ROOK) | (1 << BISHOP) | (1 << KNIGHT)))) return;
  for (let role = ROOK; role <= KNIGHT; role++) {
    if (joiners & (1 << role))
      survey.count(
        side,
        TERM.pickUp + 8 * (role - ROOK) + 2 * wayToFarRank(survey, side, role, index) + onTurn,
        1,
      );
  }
}
