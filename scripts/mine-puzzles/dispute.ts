import { Chess } from 'chess.js';
import type { LineSolution, Setting } from '../../src/engine/puzzle.js';
import type { Stockfish } from '../arena/stockfish.js';
import { GAIN, MARGIN } from './proofs/gains.js';

const LIMITS = { mate: 'nodes 100000', gain: 'nodes 1000000' };
/** Stockfish's score for a mate is its length times this. */
const MATE = 10_000;
/** Beside a mate, another move this good means that the game was decided anyway. */
const DECIDED = 600;
/** How much worse than Stockfish's own a defence may be, in points of winning chance. */
const SLACK = 5;

/** Lichess's curve from Stockfish's score, in which its rule for puzzles is stated. */
const lichessChance = (score: number): number => 100 / (1 + Math.exp(-0.00368208 * score));
const isWideMargin = (best: number, second: number): boolean =>
  best >= GAIN && lichessChance(best) - lichessChance(second) >= MARGIN;

/** Whether Stockfish finds another solution, no solution or a better defence, at any step of a chess puzzle. */
export async function disputes(
  stockfish: Stockfish,
  { fen }: Setting,
  { goal, moves }: LineSolution,
): Promise<boolean> {
  const game = new Chess(fen);
  stockfish.forget();
  let expected = GAIN;
  for (const [index, san] of moves.entries()) {
    const position = `fen ${game.fen()}`;
    const all = game.moves({ verbose: true }).map(({ lan }) => lan);
    const { lan } = game.move(san);
    const left = (moves.length - index + 1) / 2;
    if (index % 2 === 1 || (goal === 'mate' && left === 1 && index > 0)) continue;
    const others = all.filter((other) => other !== lan);
    const best = (await stockfish.ask(position, `${LIMITS[goal]} searchmoves ${lan}`)).score;
    const second =
      others.length > 0
        ? (await stockfish.ask(position, `${LIMITS[goal]} searchmoves ${others.join(' ')}`)).score
        : -MATE;
    if (
      goal === 'mate'
        ? best !== left * MATE || second >= DECIDED
        : best >= MATE || !isWideMargin(best, second)
    )
      return true;
    // The solver's chance can only have risen if the defence was not the best.
    if (goal === 'gain' && index > 0 && lichessChance(best) > lichessChance(expected) + SLACK) return true;
    expected = best;
  }
  return goal === 'mate' && !game.isCheckmate();
}
