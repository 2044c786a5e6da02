import { analyse } from '../../src/computer/alpha-beta/analysis.js';
import { newMemory } from '../../src/computer/alpha-beta/memory.js';
import { isTactical } from '../../src/computer/alpha-beta/ordering.js';
import { seededRandom } from '../../src/computer/levels.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { WHITE } from '../../src/engine/board/cell.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { positionHash } from '../../src/engine/board/hash.js';
import { hasLegalMove, legalMoves } from '../../src/engine/board/legal.js';
import { positionOf } from '../../test/support/board.js';

/** Scores and the result are White's. Only a quiet position has its FEN. */
export interface SelfPlayed {
  positions: { score: number; fen?: string }[];
  result: number;
}

/** A search deepens until it has taken so many, which makes it three or four turns deep. */
const STEPS = 400;
/** A game is given up once both sides have seen such a lead twice. */
const HOPELESS = 900;

/** A quick game where checkmate wins, after a few random moves. */
export function selfPlay(variant: string, seed: number): SelfPlayed {
  const random = seededRandom(seed);
  const position = positionOf(variant);
  const memory = newMemory(16);
  for (let left = 3 + Math.floor(random() * 6); left > 0 && hasLegalMove(position); left--) {
    const moves = legalMoves(position);
    position.make(moves[Math.floor(random() * moves.length)]);
  }
  const positions: SelfPlayed['positions'] = [];
  let seen = '';
  while (hasLegalMove(position)) {
    const hash = `${positionHash(position, position.enPassant).toString(36)} `;
    if (seen.split(hash).length > 2 || position.halfmoves >= 50 || positions.length >= 240) break;
    seen += hash;
    const [best] = analyse(position, { seen, memory, isEnough: (_, spent) => spent >= STEPS }).moves;
    const score = position.turn === WHITE ? best.score : -best.score;
    const isQuiet = !isTactical(best.move) && !isInCheck(position);
    positions.push(isQuiet ? { score, fen: makeFen(position) } : { score });
    if (positions.slice(-4).filter((each) => each.score * Math.sign(score) > HOPELESS).length === 4)
      return { positions, result: Number(score > 0) };
    position.make(best.move);
  }
  const isMate = isInCheck(position) && !hasLegalMove(position);
  return { positions, result: isMate ? Number(position.turn !== WHITE) : 0.5 };
}
