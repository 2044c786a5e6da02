import { Chess } from 'chess.js';
import { afterAll, describe, expect, test } from 'vitest';
import { bestAttack, waysToAttack } from '../../../scripts/mine-puzzles/proofs/attacks.js';
import {
  checksFirst,
  generateReplies,
  givesCheck,
  isMated,
} from '../../../scripts/mine-puzzles/proofs/checks.js';
import { turnsOnPairs } from '../../../scripts/mine-puzzles/proofs/describe.js';
import { GAIN, materialLead, onlyWinningMove } from '../../../scripts/mine-puzzles/proofs/gains.js';
import { MateSearch } from '../../../scripts/mine-puzzles/proofs/mate-search.js';
import { longestDefences } from '../../../scripts/mine-puzzles/proofs/mates.js';
import { after } from '../../../scripts/mine-puzzles/proofs/searches.js';
import { newMemory } from '../../../src/computer/alpha-beta/memory.js';
import { seededRandom } from '../../../src/computer/levels.js';
import { isInCheck } from '../../../src/engine/board/attacks.js';
import { legalMoves } from '../../../src/engine/board/legal.js';
import { MAX_MOVES } from '../../../src/engine/board/move.js';
import { nameMoves } from '../../../src/engine/notation/san.js';
import { solverMoves } from '../../../src/engine/puzzle.js';
import { VARIANTS } from '../../../src/engine/variants/index.js';
import { puzzlesOf } from '../../../src/study/puzzles/catalog.js';
import { attemptsOf, judge, playedOut, startOf } from '../../../src/study/puzzles/solving.js';
import { positionOf } from '../../support/board.js';
import { cleanUp, run } from '../../support/cli.js';

afterAll(cleanUp);

const ALL = VARIANTS.flatMap(({ id }) => puzzlesOf(id));
const codeOf = (position, san) => nameMoves(position).find((move) => move.san === san).code;

function sample(count, isWanted) {
  const random = seededRandom(count);
  const pool = ALL.filter(isWanted);
  return Array.from({ length: count }, () => pool.splice(Math.floor(random() * pool.length), 1)[0]);
}

test('there are enough, all different, of every length, and few from one game', () => {
  const plus = puzzlesOf('chessplus');
  expect(plus.length).toBeGreaterThanOrEqual(500);
  expect(plus.filter(({ themes }) => turnsOnPairs(themes)).length).toBeGreaterThan(0.65 * plus.length);
  expect(puzzlesOf('chess').length).toBeGreaterThanOrEqual(200);
  expect(ALL.filter(({ goal }) => goal === 'attack').length).toBeGreaterThanOrEqual(100);
  expect(new Set(ALL.map(({ id }) => id)).size).toBe(ALL.length);
  expect(new Set(ALL.map(({ fen }) => fen.split(' ')[0])).size).toBe(ALL.length);
  for (const lines of [plus, puzzlesOf('chess')])
    expect(lines.filter((puzzle) => solverMoves(puzzle) === 1).length).toBeLessThan(0.15 * lines.length);
  const games = new Map();
  for (const { variant, game } of ALL)
    games.set(`${variant} ${game}`, (games.get(`${variant} ${game}`) ?? 0) + 1);
  expect(Math.max(...games.values())).toBeLessThanOrEqual(3);
});

test('every line is legal, and is a mate exactly if it says so', () => {
  for (const { id, variant, fen, goal, moves } of ALL.filter((puzzle) => puzzle.goal !== 'attack')) {
    const position = positionOf(variant, fen);
    for (const san of moves) position.make(codeOf(position, san));
    const isMate = isInCheck(position) && legalMoves(position).length === 0;
    expect([moves.length % 2, isMate], id).toEqual([1, goal === 'mate']);
  }
});

test('every attack, and a sample of lines, is accepted on a private board', () => {
  const isAttack = ({ goal }) => goal === 'attack';
  for (const puzzle of [...ALL.filter(isAttack), ...sample(30, (each) => !isAttack(each))])
    expect(judge(puzzle, { ...playedOut(puzzle), line: attemptsOf(puzzle) }), puzzle.id).toEqual({
      kind: 'solved',
    });
});

test('chess.js replays the chess puzzles', () => {
  for (const { fen, goal, moves } of puzzlesOf('chess')) {
    const game = new Chess(fen);
    for (const move of moves) game.move(move, { strict: true });
    expect(game.isCheckmate()).toBe(goal === 'mate');
  }
});

test('the mate search sees the same replies and checks as the rules', () => {
  const moves = new Int32Array(MAX_MOVES);
  const sorted = (list) => [...list].sort();
  for (const { variant, fen } of sample(60, ({ goal }) => goal !== 'attack')) {
    const position = positionOf(variant, fen);
    const checks = legalMoves(position).filter((move) => givesCheck(position, move));
    const end = checksFirst(position, moves, 0, generateReplies(position, moves, 0));
    expect(sorted(moves.subarray(0, end))).toEqual(sorted(checks));
    for (const check of checks)
      after(position, check, () => {
        expect(sorted(moves.subarray(0, generateReplies(position, moves, 0)))).toEqual(
          sorted(legalMoves(position)),
        );
        expect(isMated(position, moves, 0)).toBe(legalMoves(position).length === 0);
      });
  }
});

describe('a sample is proved again', () => {
  /** The definition of a forced mate, with none of the miner's short cuts. */
  const forces = (position, move, within) =>
    after(position, move, () => {
      if (within === 1 && !isInCheck(position)) return false;
      const replies = legalMoves(position);
      if (replies.length === 0) return isInCheck(position);
      const loses = (reply) =>
        after(position, reply, () => legalMoves(position).some((next) => forces(position, next, within - 1)));
      return within > 1 && replies.every(loses);
    });

  test('mates have one way at each step, against the longest defence', () => {
    for (const puzzle of sample(12, ({ goal }) => goal === 'mate')) {
      const position = positionOf(puzzle.variant, puzzle.fen);
      for (const [index, san] of puzzle.moves.entries()) {
        const move = codeOf(position, san);
        const left = solverMoves(puzzle) - Math.ceil(index / 2);
        if (index % 2) expect(longestDefences(position, left)).toContain(move);
        else if (left > 1 || index === 0) {
          expect(new MateSearch(position).shortest(left)).toBe(left);
          if (left < 3)
            expect(legalMoves(position).filter((each) => forces(position, each, left))).toEqual([move]);
          expect(new MateSearch(position).movesThatMate(Math.min(3, left + 1))).toEqual([move]);
        }
        position.make(move);
      }
    }
  });

  test('gains win material, and a shallow search mostly finds no other way', () => {
    const agreed = sample(12, ({ goal }) => goal === 'gain').filter(({ variant, fen, moves }) => {
      const position = positionOf(variant, fen);
      const [side, lead] = [position.turn, materialLead(position, position.turn)];
      const agrees =
        onlyWinningMove(position, { depth: 5, memory: newMemory(14) }) === codeOf(position, moves[0]);
      for (const san of moves) position.make(codeOf(position, san));
      expect(materialLead(position, side) - lead).toBeGreaterThanOrEqual(GAIN);
      return agrees;
    });
    expect(agreed.length).toBeGreaterThanOrEqual(9);
  });

  test('attacks are the best of every order of cards and targets', () => {
    for (const puzzle of sample(10, ({ goal }) => goal === 'attack')) {
      const view = startOf(puzzle);
      expect(puzzle).toMatchObject(bestAttack(view, puzzle.target, waysToAttack(view).get(puzzle.target)));
    }
  });
});

test('knook puzzles lists them, and names the variants when given another', async () => {
  const [json, text, wrong] = await Promise.all(
    [['chess', '--json'], ['fusion'], ['go']].map((args) => run(['puzzles', '--variant', ...args])),
  );
  expect(
    json.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(puzzlesOf('chess').map(({ fen, goal, moves }) => ({ fen, goal, moves })));
  expect(text.stdout.trim().split('\n')).toHaveLength(puzzlesOf('fusion').length);
  expect([wrong.code, wrong.stderr]).toEqual([1, expect.stringContaining('chessplus')]);
});
