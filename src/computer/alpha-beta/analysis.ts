import { legalMoves } from '../../engine/board/legal.js';
import type { Position } from '../../engine/board/position.js';
import type { Verdict } from '../levels.js';
import { Timer } from '../timer.js';
import { type Memory, newMemory } from './memory.js';
import { barFor, queensFirst, Search } from './search.js';

const MAX_DEPTH = 48;

export interface ScoredMove extends Verdict {
  /** The move, and the play expected after it. It may stop short of what the score rests on. */
  line: number[];
}

export interface Analysis {
  /** The deepest search that was finished, in turns. At 0 the scores are guesses. */
  depth: number;
  /** Best first. Empty if the game is over. */
  moves: ScoredMove[];
}

/** What to find out. The search ends at the first limit that it meets, so give at least one. */
export interface Inquiry {
  /** How many of the best moves to score. */
  count?: number;
  /** The moves to choose from: all the legal ones unless given. */
  among?: number[];
  /** A move to score as well, however bad. */
  including?: number;
  /** The table's list of earlier positions, which count as draws. */
  seen?: string;
  /** Sharing one saves time, and makes a result depend on the searches before it. */
  memory?: Memory;
  depth?: number;
  /** About one for each position searched. The same number gives the same result. */
  steps?: number;
  deadline?: number;
  now?: () => number;
  /** Asked after each depth, with the steps spent so far. */
  isEnough?(analysis: Analysis, steps: number): boolean;
}

const byScore = (a: Verdict, b: Verdict): number => b.score - a.score;

/** The best moves where checkmate wins, each with an exact score at one depth. The position is left as it was. */
export function analyse(position: Position, inquiry: Inquiry): Analysis {
  const { count = 1, including, seen = '', memory = newMemory(16), depth: deepest = MAX_DEPTH } = inquiry;
  const timer = new Timer({ ...inquiry, deadline: inquiry.deadline ?? Number.POSITIVE_INFINITY });
  const search = new Search(position, seen, memory, timer);
  const wanted = (sorted: Verdict[]) =>
    sorted.filter(({ move }, place) => place < count || move === including);
  const report = (depth: number, sorted: Verdict[]): Analysis => ({
    depth,
    moves: wanted(sorted).map(({ move, score }) => ({ move, score, line: search.lineFrom(move, depth + 1) })),
  });

  let order = (inquiry.among ?? legalMoves(position))
    .map((move) => ({ move, score: search.glance(move) }))
    .sort(byScore);
  let analysis = report(0, order);
  order = [...new Set([...wanted(order), ...order])];
  for (let depth = 1; depth <= deepest && order.length > 0; depth++) {
    const exact: Verdict[] = [];
    const worse: Verdict[] = [];
    order.sort((a, b) => queensFirst(a.move, b.move));
    for (const [tried, { move, score: expected }] of order.entries()) {
      const rival = move === including ? undefined : exact[count - 1];
      const bar = rival && barFor(move, rival.score);
      const score =
        bar === undefined
          ? search.scoreExactly(move, depth, expected)
          : search.scoreRootMove(move, depth, bar, tried);
      if (timer.isUp) {
        // A depth that is cut short counts once it has tried the last depth's best moves.
        const untried = order.slice(tried).map((each) => each.move);
        return analysis.moves.some((each) => untried.includes(each.move))
          ? analysis
          : report(depth - 1, exact);
      }
      if (bar !== undefined && score <= bar) worse.push({ move, score });
      else {
        exact.push({ move, score });
        exact.sort(byScore);
      }
    }
    order = [...new Set([...wanted(exact), ...exact, ...worse])];
    analysis = report(depth, exact);
    if (inquiry.isEnough?.(analysis, timer.spent)) break;
  }
  return analysis;
}
