import { Line } from '../../src/computer/alpha-beta/line.js';
import { seededRandom } from '../../src/computer/levels.js';
import { legalMoves } from '../../src/engine/board/legal.js';
import { positionOf } from './board.js';

/** Visits each position of some random games, at the end of the line that led to it. */
export function wander(variant, games, visit) {
  const random = seededRandom(1);
  for (let game = 0; game < games; game++) {
    const position = positionOf(variant);
    const line = new Line(position, '');
    for (let moves = legalMoves(position); moves.length > 0 && line.ply < 90; moves = legalMoves(position)) {
      visit(position, line, random);
      line.push(moves[Math.floor(random() * moves.length)]);
    }
  }
}
