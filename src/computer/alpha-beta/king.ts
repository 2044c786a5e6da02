import { BISHOP, BORDER, holdsRole, KING, KNIGHT, PAWN, QUEEN, ROOK } from '../../engine/board/cell.js';
import { forwardOf, GRID } from '../../engine/board/geometry.js';
import { DIRECTIONS, leapSteps } from '../../engine/board/movement.js';
import { centrality, distance } from '../values.js';
import { type Survey, TWICE } from './survey.js';
import { TERM } from './terms.js';

const KNIGHT_LEAPS = Int8Array.from(leapSteps([2, 1]));
const LAST_GUARDS = (1 << KING) | (1 << QUEEN);

function scoreShelter(survey: Survey, side: number, index: number, queen: number): void {
  const { cells } = survey.position;
  const forward = forwardOf(side);
  for (let at = index + forward - 1; at <= index + forward + 1; at++) {
    if (cells[at] === BORDER || (cells[at]! & side && holdsRole(cells[at]!, PAWN))) continue;
    const further = cells[at + forward]!;
    let gap = further & side && holdsRole(further, PAWN) ? 0 : 1;
    if (!survey.pawns[side * 16 + (at & 15)]) gap = survey.pawns[(side ^ BORDER) * 16 + (at & 15)] ? 2 : 3;
    survey.count(side, TERM.shelterGap + 4 * queen + gap, 1);
  }
}

/** The enemy roles that attack a square and could stand on it unharmed, as bits. */
function safeOn(survey: Survey, side: number, at: number): number {
  const theirs = survey.attacks[(side ^ BORDER) * GRID + at]!;
  const ours = survey.attacks[side * GRID + at]!;
  const outnumbered = theirs & TWICE && !(ours & ~LAST_GUARDS);
  return !(survey.position.cells[at]! & (side ^ BORDER)) && (ours === 0 || outnumbered) ? theirs : 0;
}

export function scoreKing(survey: Survey, side: number, index: number): void {
  const { cells, kings, variant } = survey.position;
  const { attacks, officers } = survey;
  const them = side ^ BORDER;
  const queen = survey.queens[them]!;
  scoreShelter(survey, side, index, queen);

  let exposure = 0;
  let weak = 0;
  let checks = 0;
  for (let n = 0; n < 8; n++) {
    const step = DIRECTIONS[n]!;
    const sliders = (1 << QUEEN) | (1 << (n < 4 ? ROOK : BISHOP));
    let at = index + step;
    if (
      cells[at] !== BORDER &&
      attacks[them * GRID + at] &&
      !(attacks[side * GRID + at]! & ~LAST_GUARDS & ~TWICE)
    )
      weak++;
    for (; ; at += step) {
      if (attacks[them * GRID + at]! & sliders) checks |= safeOn(survey, side, at) & sliders;
      if (cells[at] !== 0) break;
      exposure++;
    }
    const leap = index + KNIGHT_LEAPS[n]!;
    if (attacks[them * GRID + leap]! & (1 << KNIGHT)) checks |= safeOn(survey, side, leap) & (1 << KNIGHT);
  }
  survey.count(side, TERM.exposure + queen, exposure);
  if (weak > 0) survey.count(side, TERM.weakNearKing + 4 * queen + Math.min(3, weak - 1), 1);
  for (let role = QUEEN; role <= KNIGHT; role++)
    if (checks & (1 << role)) survey.count(side, TERM.safeCheck + 8 * queen + role, 1);
  survey.count(
    side,
    TERM.menace + 5 * queen + Math.min(4, survey.attackers[them]!),
    Math.min(30, survey.menace[them]!),
  );

  // Far ahead, the way to mate is to drive the other king to an edge and follow it.
  if (officers[side]! - officers[them]! < 400) return;
  const drive = Math.round(70 * (1 - centrality(variant, kings[them]!))) - 12 * distance(index, kings[them]!);
  survey.add(side, 0, drive);
}
