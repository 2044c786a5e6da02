import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import {
  PAIR_THEMES,
  type Puzzle,
  type Setting,
  type Solution,
  solverMoves,
} from '../../src/engine/puzzle.js';

/** How many puzzles of each sort a variant should have. A sort that is not listed is not wanted. */
const WANTED: Record<string, Record<string, number>> = {
  chessplus: {
    ...{ 'mate 1 pair': 25, 'mate 1 split': 30, 'mate 1 combine': 10 },
    ...{ 'mate 2 pair': 115, 'mate 2 split': 115, 'mate 2 combine': 50, 'mate 2': 45 },
    ...{ 'mate 3 pair': 35, 'mate 3 split': 35, 'mate 3 combine': 15, 'mate 3': 15 },
    ...{ 'gain 2 pair': 90, 'gain 2 split': 70, 'gain 2 combine': 30, 'gain 2': 100 },
    ...{ 'gain 3 pair': 20, 'gain 3 split': 20, 'gain 3 combine': 10, 'gain 3': 15 },
  },
  chess: { 'mate 1': 20, 'mate 2': 93, 'mate 3': 35, 'gain 2': 110, 'gain 3': 20 },
  chess2: { 'attack 1': 26, 'attack 2': 24 },
  fusion: { 'attack 1': 26, 'attack 2': 18 },
  skirmish: { 'attack 1': 24, 'attack 2': 16 },
};

export const MINED_VARIANTS = Object.keys(WANTED);

/** Its goal, its length in moves or cards, and what it does with pairs. The longest share a sort. */
function sortOf(solution: Solution): string {
  if (solution.goal === 'attack') return `attack ${Math.min(2, solution.plays.length)}`;
  const length = Math.min(3, solverMoves(solution));
  const theme = PAIR_THEMES.find((each) => solution.themes.includes(each));
  return `${solution.goal} ${length}${theme ? ` ${theme}` : ''}`;
}

/** It follows from the board and the side on turn, so mining again never changes it or gives it to another. */
const idOf = ({ variant, fen }: Setting): string =>
  createHash('sha256')
    .update(`${variant} ${fen.split(' ', 2)}`)
    .digest('hex')
    .slice(0, 8);

/** One variant's file. A puzzle is written as soon as it is found, so a run can be stopped and taken up again. */
export class Shelf {
  puzzles: Puzzle[];
  private readonly file: string;

  constructor(
    readonly variant: string,
    folder: string,
  ) {
    this.file = `${folder}/${variant}.jsonl`;
    const lines = existsSync(this.file) ? readFileSync(this.file, 'utf8').split('\n') : [];
    this.puzzles = lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  get nextGame(): number {
    return 1 + Math.max(0, ...this.puzzles.map(({ game }) => game));
  }

  /** Whether a sort that begins so has room. */
  wants(start = ''): boolean {
    return Object.keys(WANTED[this.variant]).some((sort) => sort.startsWith(start) && this.hasRoom(sort));
  }

  /** Whether it would be taken: its sort has room, and it repeats no position, and no line of two moves or more. */
  takes(setting: Setting, solution: Solution): boolean {
    const id = idOf(setting);
    const repeats = (puzzle: Puzzle) =>
      puzzle.id === id || (solution.moves.length > 1 && String(puzzle.moves) === String(solution.moves));
    return this.hasRoom(sortOf(solution)) && !this.puzzles.some(repeats);
  }

  add(setting: Setting, solution: Solution, game: number): void {
    const puzzle = { id: idOf(setting), ...setting, ...solution, game };
    this.puzzles.push(puzzle);
    appendFileSync(this.file, `${JSON.stringify(puzzle)}\n`);
  }

  /** Gives a puzzle another solution, or with null drops it. */
  revise(id: string, solution: Solution | null): void {
    this.puzzles = this.puzzles.flatMap((puzzle) =>
      puzzle.id !== id ? puzzle : solution ? { ...puzzle, ...solution } : [],
    );
    writeFileSync(this.file, this.puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(''));
  }

  tally(): string {
    const sorts = Object.entries(WANTED[this.variant]).map(
      ([sort, wanted]) => `${sort}: ${this.count(sort)}/${wanted}`,
    );
    return `${this.variant}: ${this.puzzles.length} puzzles (${sorts.join(', ')})`;
  }

  private count(sort: string): number {
    return this.puzzles.filter((puzzle) => sortOf(puzzle) === sort).length;
  }

  hasRoom(sort: string): boolean {
    return this.count(sort) < (WANTED[this.variant][sort] ?? 0);
  }
}
