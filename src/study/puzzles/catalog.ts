import { existsSync, readFileSync } from 'node:fs';
import type { Puzzle } from '../../engine/puzzle.js';
import { VARIANTS } from '../../engine/variants/index.js';

const shelves = new Map<string, Puzzle[]>();

function read(variant: string): Puzzle[] {
  const file = new URL(`../../../assets/puzzles/${variant}.jsonl`, import.meta.url);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** The puzzles that ship with Knook. A variant may have none. */
export function puzzlesOf(variant: string): readonly Puzzle[] {
  const puzzles = shelves.get(variant) ?? read(variant);
  shelves.set(variant, puzzles);
  return puzzles;
}

export function findPuzzle(id: string): Puzzle | undefined {
  for (const variant of VARIANTS) {
    const puzzle = puzzlesOf(variant.id).find((each) => each.id === id);
    if (puzzle) return puzzle;
  }
  return undefined;
}
