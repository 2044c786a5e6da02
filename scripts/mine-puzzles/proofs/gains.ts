import { analyse } from '../../../src/computer/alpha-beta/analysis.js';
import { isTactical } from '../../../src/computer/alpha-beta/ordering.js';
import { winningChance } from '../../../src/computer/chance.js';
import { materialOf } from '../../../src/computer/values.js';
import { BORDER, firstRole, KING } from '../../../src/engine/board/cell.js';
import { hasLegalMove, legalMoves } from '../../../src/engine/board/legal.js';
import type { Position } from '../../../src/engine/board/position.js';
import { after, type Effort, standsAlone } from './searches.js';

/** Between the solution and the next best move: in points of winning chance, and in hundredths of a pawn. */
export const MARGIN = 35;
const GAP = 300;
/** In hundredths of a pawn: the least that is won, and the least score after it. */
export const GAIN = 200;
/** Above this, mate is near, and the goal would be misnamed. */
const CRUSHING = 2000;
const LONGEST = 4;

export function materialLead({ cells, geometry }: Position, side: number): number {
  let lead = 0;
  for (const index of geometry.squares) {
    const cell = cells[index]!;
    if (cell && firstRole(cell) !== KING) lead += ((cell & BORDER) === side ? 1 : -1) * materialOf(cell);
  }
  return lead;
}

/** The most that the next best move may score beside a winning one. */
function barBeside({ variant }: Position, best: number): number {
  let bar = best - GAP;
  while (winningChance(variant, best) - winningChance(variant, bar) < MARGIN) bar -= 5;
  return bar;
}

/** The move that wins where no other does, if there is one. */
export function onlyWinningMove(position: Position, effort: Effort): number | null {
  if (legalMoves(position).length < 2) return null;
  const { move, score } = analyse(position, effort).moves[0]!;
  return score >= GAIN && score <= CRUSHING && standsAlone(position, move, barBeside(position, score), effort)
    ? move
    : null;
}

/**
 * The one way to win material against the best defence. It ends with the capture or promotion after which the
 * solver is ahead, and stays so after the reply. Null if some step has a second good move.
 */
export function gainLine(position: Position, effort: Effort): number[] | null {
  const side = position.turn;
  const wanted = Math.max(materialLead(position, side) + GAIN, GAIN / 2);

  function lineFrom(left: number): number[] | null {
    const move = left > 0 && onlyWinningMove(position, effort);
    if (!move) return null;
    return after(position, move, () => {
      if (!hasLegalMove(position)) return null;
      const defence = analyse(position, { ...effort, depth: effort.depth - 1 }).moves[0]!.move;
      return after(position, defence, () => {
        if (isTactical(move) && materialLead(position, side) >= wanted) return [move];
        const rest = lineFrom(left - 1);
        return rest && [move, defence, ...rest];
      });
    });
  }
  return lineFrom(LONGEST);
}
