import type { Budget, Verdict } from './levels.js';
import type { Timer } from './timer.js';

export interface RootSearch {
  readonly timer: Timer;
  /** A rough score that takes no search, for when there is no time for one. It sees a win in one move. */
  glance(move: number): number;
  /** In hundredths of a pawn, exact only above `alpha`. Depth 0 ignores every reply. */
  scoreRootMove(move: number, depth: number, alpha: number, tried: number): number;
}

const WORST = -1_000_000;

const bestAtAGlance = (search: RootSearch, moves: number[]): Verdict =>
  moves
    .map((move) => ({ move, score: search.glance(move) }))
    .reduce((best, each) => (each.score > best.score ? each : best));

/** Searches ever deeper until the level's depth, its time or a `decisive` score is reached. */
export function deepen(
  search: RootSearch,
  moves: number[],
  maxDepth: number,
  budget: Budget,
  decisive: number,
): Verdict {
  const { level, random } = budget;
  const careless = random() < level.oversight;
  const candidates = moves.map((move) => ({ move, whim: Math.round(random() * level.noise) }));
  let verdict: Verdict = { move: moves[0] ?? 0, score: 0 };

  for (let depth = careless ? 0 : 1; depth <= (careless ? 0 : maxDepth); depth++) {
    let best = WORST;
    for (const [tried, candidate] of [...candidates].entries()) {
      const { move, whim } = candidate;
      const alpha = Math.abs(best) > decisive ? best : best - whim;
      const score = search.scoreRootMove(move, depth, alpha, tried);
      if (search.timer.isUp && depth > 0) return depth === 1 ? bestAtAGlance(search, moves) : verdict;
      if (score <= alpha) continue;
      best = Math.abs(score) > decisive ? score : score + whim;
      verdict = { move, score };
      candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
    }
    if (Math.abs(verdict.score) > decisive || moves.length === 1) break;
  }
  return verdict;
}
