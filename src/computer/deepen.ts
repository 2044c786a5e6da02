import type { Budget, Verdict } from './levels.js';

export interface RootSearch {
  deadline: number;
  stopped: boolean;
  /** In hundredths of a pawn, exact only above `alpha`. Depth 0 ignores every reply. */
  scoreRootMove(move: number, depth: number, alpha: number, tried: number): number;
}

const WORST = -1_000_000;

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
      if (search.stopped) return verdict;
      if (score <= alpha) continue;
      best = Math.abs(score) > decisive ? score : score + whim;
      verdict = { move, score };
      candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
    }
    if (Math.abs(verdict.score) > decisive || moves.length === 1) break;
    // The first round always finishes, so there is a move, and a mate in one is never missed.
    search.deadline = budget.deadline;
  }
  return verdict;
}
