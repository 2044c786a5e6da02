import { BORDER, WHITE } from '../../engine/board/cell.js';
import { forwardOf, GRID, rankAt } from '../../engine/board/geometry.js';
import type { Position } from '../../engine/board/position.js';
import { distance } from '../values.js';
import type { Survey } from './survey.js';
import { TERM } from './terms.js';

/** A mask of the grid rows that lie ahead of a square. */
export const rowsAhead = (side: number, index: number): number =>
  side === WHITE ? -2 << (index >> 4) : (1 << (index >> 4)) - 1;

/** How far a pawn on this square has come, from 0 on its pawn rank to 5. */
export const progressOf = ({ geometry }: Position, side: number, index: number): number =>
  Math.max(0, Math.min(5, 6 - Math.abs(geometry.farRank[side]! - rankAt(index))));

function scorePassed(survey: Survey, side: number, index: number, progress: number): void {
  const { cells, kings, turn } = survey.position;
  const them = side ^ BORDER;
  const next = index + forwardOf(side);
  survey.count(side, TERM.passed + progress, 1);
  if (cells[next]) survey.count(side, TERM.passedBlocked + progress, 1);
  else if (!survey.attacks[them * GRID + next]) survey.count(side, TERM.passedFree + progress, 1);
  if (survey.attacks[side * GRID + next]) survey.count(side, TERM.passedLinked + progress, 1);
  survey.count(side, TERM.ownKingToPawn + progress, Math.min(5, distance(kings[side]!, next)));
  survey.count(side, TERM.otherKingToPawn + progress, Math.min(5, distance(kings[them]!, next)));
  const stepsLeft = 6 - progress;
  const goal = index + stepsLeft * forwardOf(side);
  if (survey.officers[them] === 0 && distance(kings[them]!, goal) - Number(turn === them) > stepsLeft)
    survey.count(side, TERM.unstoppable, 1);
}

export function scorePawn(survey: Survey, side: number, index: number): void {
  const { pawns, position } = survey;
  const ours = side * 16 + (index & 15);
  const theirs = (side ^ BORDER) * 16 + (index & 15);
  const ahead = rowsAhead(side, index);
  const progress = progressOf(position, side, index);
  const neighbours = pawns[ours - 1]! | pawns[ours + 1]!;
  const open = Number(!(pawns[theirs]! & ahead));
  if (!neighbours) survey.count(side, TERM.isolated + open, 1);
  else if (survey.isPawnGuarded(index, side)) survey.count(side, TERM.guarded + progress, 1);
  else if (!(neighbours & ~ahead)) survey.count(side, TERM.backward + open, 1);
  if (neighbours & (1 << (index >> 4))) survey.count(side, TERM.abreast + progress, 1);
  if (pawns[ours]! & ahead) survey.count(side, TERM.doubled, 1);
  else if (open && !((pawns[theirs - 1]! | pawns[theirs + 1]!) & ahead))
    scorePassed(survey, side, index, progress);
}
