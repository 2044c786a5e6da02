import { percent } from '../../engine/dice/odds.js';
import type { Puzzle } from '../../engine/puzzle.js';
import { parseVariant } from '../../engine/record/replay.js';
import { say } from '../../service/files.js';
import { puzzlesOf } from '../../study/puzzles/catalog.js';
import { cardName } from '../../words/card-faces.js';
import { orRefuse } from './or-refuse.js';

function asJson(puzzle: Puzzle): string {
  const { fen, goal, moves } = puzzle;
  if (puzzle.goal !== 'attack') return JSON.stringify({ fen, goal, moves });
  const { target, cards, plays, chance } = puzzle;
  return JSON.stringify({ fen, goal, target, ...cards, plays, moves, chance });
}

function asText(puzzle: Puzzle): string {
  const { id, difficulty, fen, moves } = puzzle;
  const task =
    puzzle.goal === 'attack'
      ? [
          `attack ${puzzle.target}`,
          [
            ...puzzle.plays.map(({ card, targets }) => `[${[cardName(card), ...targets].join(' ')}]`),
            ...moves,
          ].join(' '),
          percent(puzzle.chance),
        ]
      : [puzzle.goal, moves.join(' '), puzzle.themes.join(' ')];
  return [id, difficulty, fen, ...task].join('\t').trimEnd();
}

export const listPuzzles = ({ variant, json }: { variant: string; json?: boolean }): void =>
  say(...puzzlesOf(orRefuse(parseVariant(variant)).id).map(json ? asJson : asText));
