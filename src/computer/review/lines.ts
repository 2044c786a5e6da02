import { isInCheck } from '../../engine/board/attacks.js';
import { squareAt } from '../../engine/board/geometry.js';
import { legalMoves } from '../../engine/board/legal.js';
import { CASTLE, targetOf } from '../../engine/board/move.js';
import type { Position } from '../../engine/board/position.js';
import { factsOf, type MoveFacts } from '../../engine/notation/facts.js';
import { type NamedMove, nameMoves } from '../../engine/notation/san.js';
import type { Action } from '../../engine/state/action.js';
import { analyse } from '../alpha-beta/analysis.js';
import type { Memory } from '../alpha-beta/memory.js';
import { isTactical } from '../alpha-beta/ordering.js';
import { isUnderPromotion } from '../values.js';

/** In turns: how much of an expected line is trusted, and how far it may go on to finish an exchange. */
const [TRUSTED, LONGEST] = [6, 14];
/** Enough to choose between the captures of a position. */
const SETTLING_STEPS = 400;

/** A move's SAN depends only on those with its target, and naming all of a crowded position's moves is slow. */
const namedTo = (position: Position, isTarget: (move: number) => boolean): NamedMove[] =>
  nameMoves(position, legalMoves(position).filter(isTarget));

/** Follows the moves that `next` picks, and leaves the position as it was. */
function follow(position: Position, next: (ply: number) => NamedMove | undefined) {
  const line: (MoveFacts & { code: number })[] = [];
  for (let move = next(0); move; move = next(line.length)) {
    line.push({ ...factsOf(position, move), code: move.code });
    position.make(move.code);
  }
  for (const { code } of line.toReversed()) position.undo(code);
  return line;
}

/** The moves of a line that was found in this position. */
export const movesOf = (position: Position, line: Action[]) =>
  follow(position, (ply) => {
    const action = line[ply];
    const wanted = action?.type === 'move' ? action.move : '';
    const isTarget = (move: number) => Boolean(move & CASTLE) || wanted.includes(squareAt(targetOf(move)));
    return namedTo(position, isTarget).find(({ san }) => san === wanted);
  });

/** The start of an expected line, which goes on until nothing is left to take, so that its material can be counted. */
export function settledLine(position: Position, line: number[], memory: Memory): Action[] {
  const finishing = (ply: number): number | undefined => {
    const [best] = analyse(position, { memory, depth: 1, steps: SETTLING_STEPS }).moves;
    return best && (ply < 2 || isTactical(best.move) || isInCheck(position)) ? best.move : undefined;
  };
  // Deep in a line, an under-promotion is most often a piece that is taken at once anyway.
  const odd = line.findIndex((move, ply) => ply > 0 && isUnderPromotion(move));
  const trusted = line.slice(0, odd < 0 ? TRUSTED : Math.min(TRUSTED, odd));
  return follow(position, (ply) => {
    const wanted = trusted[ply] ?? (ply < LONGEST ? finishing(ply) : undefined);
    return namedTo(position, (move) => targetOf(move) === targetOf(wanted ?? 0)).find(
      ({ code }) => code === wanted,
    );
  }).map(({ san }) => ({ type: 'move', move: san }));
}
