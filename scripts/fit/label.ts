import { isTactical } from '../../src/computer/alpha-beta/ordering.js';
import { seededRandom } from '../../src/computer/levels.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { WHITE } from '../../src/engine/board/cell.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { squareAt } from '../../src/engine/board/geometry.js';
import { hasLegalMove, legalMoves } from '../../src/engine/board/legal.js';
import { originOf, targetOf } from '../../src/engine/board/move.js';
import { positionOf } from '../../test/support/board.js';
import { Stockfish } from '../arena/stockfish.js';
import { repeat } from '../progress.js';

/** Quiet positions from Stockfish's own noisy games, each with its score for White. */
export async function labelPositions(games: number, seed: number): Promise<[string, number][]> {
  const random = seededRandom(seed);
  const engine = new Stockfish();
  const labelled: [string, number][] = [];
  await repeat('Playing', games, async () => {
    const position = positionOf('chess');
    for (let ply = 0; ply < 160 && hasLegalMove(position) && position.halfmoves < 20; ply++) {
      const fen = makeFen(position);
      const { move, score } = await engine.ask(`fen ${fen}`, 'depth 5');
      if (Math.abs(score) > 1000) break;
      const moves = legalMoves(position);
      const best = moves.find((each) => move.startsWith(squareAt(originOf(each)) + squareAt(targetOf(each))));
      if (ply > 5 && !isTactical(best) && !isInCheck(position))
        labelled.push([fen, position.turn === WHITE ? score : -score]);
      position.make(random() < (ply < 8 ? 0.3 : 0.04) ? moves[Math.floor(random() * moves.length)] : best);
    }
  });
  engine.close();
  return labelled;
}
