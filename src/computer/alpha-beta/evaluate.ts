import { BORDER, firstRole, holdsRole, KING, PAWN } from '../../engine/board/cell.js';
import { rankAt } from '../../engine/board/geometry.js';
import type { Position } from '../../engine/board/position.js';
import { goalLead } from '../goal.js';
import type { Network } from '../network/network.js';
import { centrality, distance } from '../values.js';
import type { Line } from './line.js';

/** With no pawns, a smaller lead than this seldom wins. */
const WINNING_LEAD = 400;
/** A side with officers worth no more than this is no great danger to a king. */
const FEW_OFFICERS = 1300;

/** For a variant with no network: pawns belong far up the board, officers in its middle, and a king too once it is safe. */
function placement({ cells, geometry, variant, turn }: Position, line: Line): number {
  let lead = 0;
  for (const index of geometry.squares) {
    const cell = cells[index]!;
    if (cell === 0) continue;
    const side = cell & BORDER;
    const middle = centrality(variant, index);
    const hides = firstRole(cell) === KING && line.officersOf(side ^ BORDER) > FEW_OFFICERS;
    const stepsLeft = Math.abs(geometry.farRank[side]! - rankAt(index));
    const worth = holdsRole(cell, PAWN) ? 120 / (stepsLeft + 0.5) + 15 * middle : (hides ? -40 : 40) * middle;
    lead += side === turn ? worth : -worth;
  }
  return lead | 0;
}

/** Far ahead, the way to mate is to drive the other king to an edge and follow it. */
function drive({ variant, kings }: Position, ahead: number): number {
  const hunted = kings[ahead ^ BORDER]!;
  return ((160 * (1 - centrality(variant, hunted))) | 0) + 20 * (7 - distance(kings[ahead]!, hunted));
}

/** Where checkmate wins: the position at the line's end, in hundredths of a pawn for the side on turn. */
export function evaluate(position: Position, line: Line, network: Network | null): number {
  const { turn } = position;
  const material = line.materialOf(turn) - line.materialOf(turn ^ BORDER);
  const score = material + (network ? network.score(position, line) : placement(position, line));
  // Where mate is not the only way to win, any lead may tell.
  if (position.goal) return (score + goalLead(position)) | 0;
  const ahead = score > 0 ? turn : turn ^ BORDER;
  const ours = line.officersOf(ahead);
  const theirs = line.officersOf(ahead ^ BORDER);
  if (ours - theirs < WINNING_LEAD) return ours === line.materialOf(ahead) ? (score / 4) | 0 : score;
  if (theirs > 0) return score;
  return score + (ahead === turn ? drive(position, ahead) : -drive(position, ahead));
}
