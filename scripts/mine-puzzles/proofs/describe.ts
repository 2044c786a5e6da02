import { analyse } from '../../../src/computer/alpha-beta/analysis.js';
import { isTactical } from '../../../src/computer/alpha-beta/ordering.js';
import { secondPart } from '../../../src/engine/board/cell.js';
import { legalMoves } from '../../../src/engine/board/legal.js';
import { COMBINE, originOf, promotionOf, SPLITS } from '../../../src/engine/board/move.js';
import type { Position } from '../../../src/engine/board/position.js';
import { nameMoves } from '../../../src/engine/notation/san.js';
import { type LineSolution, PAIR_THEMES, type Theme } from '../../../src/engine/puzzle.js';
import { givesCheck } from './checks.js';
import { materialLead } from './gains.js';
import { MateSearch } from './mate-search.js';

/** What each theme adds to the difficulty. */
const HARDER: Record<Theme, number> = {
  combine: 150,
  split: 100,
  pair: 0,
  sacrifice: 200,
  quiet: 200,
  promotion: 50,
};
const DEEPEST = 6;

export function pairThemes({ cells }: Position, move: number): Theme[] {
  const themes: Theme[] = move & COMBINE ? ['combine'] : [];
  if (move & SPLITS) return [...themes, 'split'];
  return secondPart(cells[originOf(move)]!) ? ['pair'] : themes;
}

/** Whether the solver cannot do without a combine, a split or a pair that moves whole. */
export const turnsOnPairs = (themes: Theme[]): boolean => PAIR_THEMES.some((theme) => themes.includes(theme));

const isForcing = (position: Position, move: number) => isTactical(move) || givesCheck(position, move);

function themesOf(position: Position, move: number, isMate: boolean): Theme[] {
  // Any mate counts on the last move, so it has only the themes that all of them share.
  const ways = isMate ? new MateSearch(position).movesThatMate(1) : [move];
  const [first = [], ...others] = ways.map((way): Theme[] => [
    ...pairThemes(position, way),
    ...(promotionOf(way) ? (['promotion'] as const) : []),
    ...(isForcing(position, way) ? [] : (['quiet'] as const)),
  ]);
  const shared = first.filter((theme) => others.every((themes) => themes.includes(theme)));
  const needsPair = [first, ...others].every(turnsOnPairs);
  return needsPair && !turnsOnPairs(shared) ? [...shared, 'pair'] : shared;
}

/** How many turns the computer must look ahead to choose this move. */
function depthToFind(position: Position, move: number): number {
  return analyse(position, { depth: DEEPEST, isEnough: ({ moves }) => moves[0]?.move === move }).depth;
}

/** A line's moves in SAN, with its themes and an estimate of its difficulty. */
export function describeLine(position: Position, goal: LineSolution['goal'], line: number[]): LineSolution {
  const side = position.turn;
  const lead = materialLead(position, side);
  const temptations = legalMoves(position).filter((move) => isForcing(position, move)).length;
  const depth = depthToFind(position, line[0]!);
  const found = new Set<Theme>();
  const moves = line.map((move, index) => {
    if (index % 2 === 0) {
      for (const theme of themesOf(position, move, goal === 'mate' && index === line.length - 1))
        found.add(theme);
      if (materialLead(position, side) <= lead - 150) found.add('sacrifice');
    }
    const { san } = nameMoves(position).find(({ code }) => code === move)!;
    position.make(move);
    return san;
  });
  for (const move of line.toReversed()) position.undo(move);
  const themes = [...found].sort();
  const difficulty = themes.reduce(
    (total, theme) => total + HARDER[theme],
    600 + 125 * (line.length - 1) + 80 * (depth - 1) + 20 * Math.min(15, temptations),
  );
  return { goal, moves, themes, difficulty: 10 * Math.round(difficulty / 10) };
}
