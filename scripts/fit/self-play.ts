import { searchForMate } from '../../src/computer/alpha-beta/choice.js';
import { type Memory, newMemory } from '../../src/computer/alpha-beta/memory.js';
import { isTactical } from '../../src/computer/alpha-beta/ordering.js';
import { LEVELS, seededRandom } from '../../src/computer/levels.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { WHITE } from '../../src/engine/board/cell.js';
import { positionHash } from '../../src/engine/board/hash.js';
import { hasLegalMove, legalMoves } from '../../src/engine/board/legal.js';
import { positionOf } from '../../test/support/board.js';
import { sampleOf, scored } from './samples.js';

/** Scores and the result are White's. Only a calm position has a sample. */
export interface SelfPlayed {
  positions: { score: number; sample?: Buffer; sign?: number }[];
  result: number;
}

/** A game is given up once both sides have seen such a lead twice. */
const HOPELESS = 700;
/** The first turns are loose, so that no two games are alike. */
const LOOSE = { ...LEVELS[0], slip: 250 };

/** A quick game where checkmate wins, with so many steps of search for a move. */
export function selfPlay(
  variant: string,
  seed: number,
  steps: number,
  memory: Memory = newMemory(16),
): SelfPlayed {
  const random = seededRandom(seed);
  const position = positionOf(variant);
  const budget = { level: LEVELS[4], steps, random, deadline: Number.POSITIVE_INFINITY };
  for (let left = 4 + Math.floor(random() * 12); left > 0 && hasLegalMove(position); left--) {
    const moves = legalMoves(position);
    const any = moves[Math.floor(random() * moves.length)];
    position.make(
      random() < 0.15 ? any : searchForMate(position, '', { ...budget, level: LOOSE }, memory).move,
    );
  }
  const positions: SelfPlayed['positions'] = [];
  let seen = '';
  while (hasLegalMove(position)) {
    if (position.halfmoves === 0) seen = '';
    const hash = `${positionHash(position, position.enPassant).toString(36)} `;
    if (seen.includes(hash) || position.halfmoves >= 40 || positions.length >= 200) break;
    seen += hash;
    memory.table.beginThink();
    const best = searchForMate(position, seen, budget, memory);
    const sign = position.turn === WHITE ? 1 : -1;
    const score = sign * best.score;
    const isCalm = !isTactical(best.move) && !isInCheck(position);
    positions.push(isCalm ? { score, sign, sample: sampleOf(position, 0) } : { score });
    if (positions.slice(-4).filter((each) => each.score * Math.sign(score) > HOPELESS).length === 4)
      return { positions, result: Number(score > 0) };
    position.make(best.move);
  }
  const isMate = isInCheck(position) && !hasLegalMove(position);
  return { positions, result: isMate ? Number(position.turn !== WHITE) : 0.5 };
}

/** How much of a position's label comes from the positions after it, rather than from its own search. */
const HINDSIGHT = 0.75;
/** Labels are mixed on a curve that levels off at this score, so that a mate does not outweigh all else. */
const [CEILING, BEND] = [1500, 600];
const squash = (score: number): number => Math.tanh(Math.max(-CEILING, Math.min(CEILING, score)) / BEND);

/** The calm positions of some games, each scored by its search and by how the game went on. */
export function learnFromGames(variant: string, games: number, seed: number, steps: number): Buffer {
  const memory = newMemory(16);
  const samples: Buffer[] = [];
  for (let game = 0; game < games; game++) {
    const { positions, result } = selfPlay(variant, seed * 100_000 + game, steps, memory);
    let later = squash((2 * result - 1) * CEILING);
    for (const { score, sample, sign } of positions.toReversed()) {
      later = HINDSIGHT * later + (1 - HINDSIGHT) * squash(score);
      // No evaluation can see a mate, and to learn one would only blur the rest.
      if (sample && Math.abs(score) < 2 * CEILING)
        samples.push(scored(sample, sign * BEND * Math.atanh(later)));
    }
  }
  return Buffer.concat(samples);
}
