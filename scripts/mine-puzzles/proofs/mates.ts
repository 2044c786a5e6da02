import { gainOf } from '../../../src/computer/alpha-beta/exchange.js';
import { legalMoves } from '../../../src/engine/board/legal.js';
import type { Position } from '../../../src/engine/board/position.js';
import { MateSearch } from './mate-search.js';
import { after, type Effort, standsAlone } from './searches.js';

/** With another move this good, in hundredths of a pawn, the game is decided and the mate is no puzzle. */
const DECIDED = 400;
/** No other move may force mate in this many moves more: by any moves, and by checks alone. */
const HORIZON = { anyMoves: 1, checks: 3 };
/** A proof that needs more positions than this is given up, and its puzzle with it. */
const PROOF_EFFORT = 300_000;
const DEFENCES_TRIED = 3;

/** The defences that put off a mate in `length` the longest, the greediest first. */
export const longestDefences = (position: Position, length: number): number[] =>
  legalMoves(position)
    .filter((move) => after(position, move, () => new MateSearch(position).shortest(length - 1) === 0))
    .sort((a, b) => gainOf(position, b) - gainOf(position, a));

/** Whether it is proved that no move but this one forces mate within the horizon. */
function isOnlyMate(position: Position, move: number, length: number): boolean {
  const others = legalMoves(position).filter((other) => other !== move);
  const isNoneWithin = (within: number, checksOnly: boolean) => {
    const search = new MateSearch(position, checksOnly, PROOF_EFFORT);
    return !others.some((other) => search.forcesMate(other, within)) && !search.isSpent;
  };
  return isNoneWithin(length + HORIZON.checks, true) && isNoneWithin(length + HORIZON.anyMoves, false);
}

/**
 * The one way to force the shortest mate, which takes `length` moves, against the longest defence. Null if there
 * is another way, or if a search of this `effort` finds that another move wins easily. A sketch skips the horizon.
 */
export function mateLine(
  position: Position,
  length: number,
  effort: Effort,
  isSketch = false,
): number[] | null {
  function lineFrom(left: number): number[] | null {
    const [move, ...others] = new MateSearch(position).movesThatMate(left);
    if (!move) return null;
    if (left === 1 && length > 1) return [move];
    if (others.length > 0 || !standsAlone(position, move, DECIDED, effort)) return null;
    if (!isSketch && !isOnlyMate(position, move, left)) return null;
    if (left === 1) return [move];
    return after(position, move, () => {
      for (const defence of longestDefences(position, left - 1).slice(0, DEFENCES_TRIED)) {
        const rest = after(position, defence, () => lineFrom(left - 1));
        if (rest) return [move, defence, ...rest];
      }
      return null;
    });
  }
  return lineFrom(length);
}
