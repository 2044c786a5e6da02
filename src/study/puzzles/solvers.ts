import type { Puzzle } from '../../engine/puzzle.js';
import type { Variant } from '../../engine/variants/index.js';
import type { Actor, Backend } from '../../games/backend.js';
import type { Change } from '../../games/change.js';
import { enrol } from '../../games/people/people.js';
import { strengthAfter, UNRATED } from '../../games/ratings/glicko.js';
import { Refusal } from '../../games/refusal.js';
import { variantNoun } from '../../phrases/nouns.js';
import type { PuzzleResult, Solver } from '../../store/puzzles/puzzle-schema.js';
import { puzzlesOf } from './catalog.js';

export type { PuzzleResult, Solver };

/** Below a game's first rating, so that a newcomer starts with easy puzzles. */
const FIRST_RATING = 900;
/** How unsure a puzzle's difficulty is. */
const DIFFICULTY_DEVIATION = 150;
/** A puzzle is drawn from this many that are nearest to the solver's rating. */
const NEAREST = 12;
const SCORES: Record<PuzzleResult, number> = { solved: 1, hinted: 0.5, missed: 0, shown: 0 };

const blankSolver = (): Solver => ({
  ...UNRATED,
  rating: FIRST_RATING,
  ratedAt: 0,
  streak: 0,
  bestStreak: 0,
  results: {},
  hints: [],
  given: {},
  variant: null,
  change: null,
});

export const solverOf = async (backend: Backend, userId: string): Promise<Solver> =>
  (await backend.store.getIfSound('solver', userId)) ?? blankSolver();

/** Lists the person in this server, so that the record goes with their last one. */
async function editSolver<T>(
  current: Change,
  { id, guildId }: Actor,
  edit: (solver: Solver) => T,
): Promise<T> {
  const solver = await current.tx.getOr('solver', id, blankSolver());
  const result = edit(solver);
  current.tx.put('solver', id, solver);
  enrol(current, guildId, id);
  return result;
}

export function requirePuzzles({ id }: Variant): readonly Puzzle[] {
  const puzzles = puzzlesOf(id);
  if (puzzles.length === 0) throw new Refusal('puzzle-none', { variant: variantNoun(id) });
  return puzzles;
}

/** A wrong move has its result, but the puzzle goes on until it is solved or its answer is shown. */
export const isUnfinished = ({ results, given }: Solver, { id, variant }: Puzzle): boolean =>
  given[variant] === id && (results[id] ?? 'missed') === 'missed';

/** The one that they have not finished, or else a new one near their rating. Only when none is new, an old one. */
export function nextPuzzle(solver: Solver, variant: Variant, random = Math.random): Puzzle {
  const { results, rating } = solver;
  const all = requirePuzzles(variant);
  const fresh = all.filter(({ id }) => !results[id]);
  const unfinished = all.find((each) => isUnfinished(solver, each));
  const gap = ({ difficulty }: Puzzle) => Math.abs(difficulty - rating);
  const pool = fresh.length > 0 ? fresh.sort((a, b) => gap(a) - gap(b)).slice(0, NEAREST) : all;
  return unfinished ?? (pool[Math.floor(random() * pool.length)] as Puzzle);
}

export const notePuzzleGiven = (current: Change, actor: Actor, { id, variant }: Puzzle): Promise<void> =>
  editSolver(current, actor, (solver) => {
    solver.given[variant] = id;
    solver.variant = variant;
  });

/** A hint is remembered until the puzzle has its result, so that opening it again does not undo its cost. */
export const noteHint = (current: Change, actor: Actor, { id }: Puzzle): Promise<void> =>
  editSolver(current, actor, ({ results, hints }) => {
    if (!results[id] && !hints.includes(id)) hints.push(id);
  });

/** Only a puzzle's first result moves the rating and the streak. Returns how the puzzle stands. */
export const countResult = (
  current: Change,
  actor: Actor,
  { id, variant, difficulty }: Puzzle,
  ending: Exclude<PuzzleResult, 'hinted'>,
): Promise<PuzzleResult> =>
  editSolver(current, actor, (solver) => {
    const { results, hints } = solver;
    if (ending !== 'missed' && solver.given[variant] === id) delete solver.given[variant];
    const earlier = results[id];
    if (earlier === 'missed' && ending === 'shown') results[id] = ending;
    if (earlier) return results[id] ?? earlier;

    const result = ending === 'solved' && hints.includes(id) ? 'hinted' : ending;
    const { now } = current;
    const puzzle = { ...UNRATED, rating: difficulty, deviation: DIFFICULTY_DEVIATION, ratedAt: now };
    const strength = strengthAfter(solver, puzzle, SCORES[result], now);
    solver.change = { id, points: Math.round(strength.rating) - Math.round(solver.rating) };
    Object.assign(solver, strength);
    if (result !== 'hinted') solver.streak = result === 'solved' ? solver.streak + 1 : 0;
    solver.bestStreak = Math.max(solver.bestStreak, solver.streak);
    solver.hints = hints.filter((each) => each !== id);
    results[id] = result;
    return result;
  });
