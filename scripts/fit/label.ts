import { seededRandom } from '../../src/computer/levels.js';
import { isInCheck } from '../../src/engine/board/attacks.js';
import { QUEEN, WHITE } from '../../src/engine/board/cell.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { indexOf } from '../../src/engine/board/geometry.js';
import { hasLegalMove, legalMoves } from '../../src/engine/board/legal.js';
import { originOf, promotionOf, targetOf } from '../../src/engine/board/move.js';
import type { Position } from '../../src/engine/board/position.js';
import { positionOf } from '../../test/support/board.js';
import { Stockfish } from '../arena/stockfish.js';
import { repeat } from '../progress.js';

const AT_ONCE = 100;
const LINES = 4;
/** In Stockfish's hundredths of a pawn. */
const [LEVEL, DECIDED] = [150, 650];

function moveNamed(position: Position, text: string): number {
  const [from, to] = [indexOf(text.slice(0, 2)), indexOf(text.slice(2, 4))];
  const promotion = text.length > 4 ? QUEEN + 'qrbn'.indexOf(text[4]) : 0;
  return legalMoves(position).find(
    (move) => originOf(move) === from && targetOf(move) === to && promotionOf(move) === promotion,
  );
}

/** A line ends where nothing is left to take, and its score is Stockfish's evaluation there. */
function endOf(position: Position, [text, ...rest]: string[]): string | null {
  if (!text) return isInCheck(position) ? null : makeFen(position);
  const move = moveNamed(position, text);
  position.make(move);
  const fen = endOf(position, rest);
  position.undo(move);
  return fen;
}

/** Quiet positions from Stockfish's own noisy games, each with its score for White. */
export async function labelPositions(games: number, seed: number): Promise<[string, number][]> {
  const random = seededRandom(seed);
  const pick = <T>(items: T[]): T => items[Math.floor(random() * items.length)];
  const engine = new Stockfish();
  const labelled = new Map<string, number>();
  await repeat('Playing', Math.ceil(games / AT_ONCE), async () => {
    let playing = Array.from({ length: AT_ONCE }, () => ({ position: positionOf('chess'), moves: [] }));
    for (let turn = 0; turn < 150 && playing.length > 0; turn++) {
      const answers = await engine.glanceAt(
        playing.map(({ position }) => makeFen(position)),
        LINES,
      );
      playing = playing.filter(({ position, moves }, place) => {
        const lines = answers[place];
        for (const { line, score } of moves.length > 5 ? lines : []) {
          const fen = endOf(position, line);
          if (fen) labelled.set(fen, position.turn === WHITE ? score : -score);
        }
        // A decided game is taken back a little, and a leader plays loosely, so that games reach the ending.
        if (lines.length === 0 || Math.abs(lines[0].score) > DECIDED) {
          for (const move of moves.splice(-4).reverse()) position.undo(move);
          return true;
        }
        const near = lines.filter(({ score }) => score > Math.min(lines[0].score - 25, LEVEL));
        const isWild = random() < (moves.length < 10 ? 0.15 : 0.02);
        moves.push(isWild ? pick(legalMoves(position)) : moveNamed(position, pick(near).line[0]));
        position.make(moves.at(-1));
        return hasLegalMove(position) && position.halfmoves < 20;
      });
    }
  });
  engine.close();
  return [...labelled];
}
