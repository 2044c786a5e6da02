// Fits the evaluation's weights to Stockfish's scores of quiet positions from its own noisy games.
import { writeFileSync } from 'node:fs';
import { seededRandom } from '../src/computer/levels.js';
import { Evaluator, FULL_PHASE } from '../src/computer/mate/evaluate.js';
import { isTactical } from '../src/computer/mate/ordering.js';
import { TERM, TERM_COUNT } from '../src/computer/mate/terms.js';
import { VALUES } from '../src/computer/values.js';
import { isInCheck } from '../src/engine/board/attacks.js';
import { WHITE } from '../src/engine/board/cell.js';
import { makeFen } from '../src/engine/board/fen.js';
import { legalMoves } from '../src/engine/board/legal.js';
import { readTypedMove } from '../src/engine/notation/read-move.js';
import { nameMoves } from '../src/engine/notation/san.js';
import { positionOf } from '../test/support/board.js';
import { Stockfish } from './arena/stockfish.js';
import { repeat } from './progress.js';

const GAMES = Number(process.argv[2] ?? 2500);
const prospect = (score: number) => 1 / (1 + Math.exp(-score / 220));
const random = seededRandom(1);
const engine = new Stockfish();
const samples: { terms: Int32Array; amounts: Float32Array; target: number }[] = [];

function sample(position, whiteScore: number): void {
  const amounts = new Map<number, number>();
  const add = (index: number, amount: number) => amounts.set(index, (amounts.get(index) ?? 0) + amount);
  const evaluator = new Evaluator(position);
  evaluator.trace = (side, term, count, phase) => {
    const signed = side === WHITE ? count : -count;
    add(term, (signed * phase) / FULL_PHASE);
    add(TERM_COUNT + term, signed * (1 - phase / FULL_PHASE));
  };
  evaluator.evaluate();
  const used = [...amounts].filter(([, amount]) => Math.abs(amount) > 1e-6);
  samples.push({
    terms: Int32Array.from(used, ([term]) => term),
    amounts: Float32Array.from(used, ([, amount]) => amount),
    target: prospect(whiteScore),
  });
}

await repeat('Playing', GAMES, async () => {
  const position = positionOf('chess');
  for (let ply = 0; ply < 160 && legalMoves(position).length > 0 && position.halfmoves < 20; ply++) {
    const { move, score } = await engine.ask(`fen ${makeFen(position)}`, 'depth 5');
    if (Math.abs(score) > 1000) break;
    const moves = nameMoves(position);
    const best = readTypedMove(position, moves, move).move.code;
    if (!isTactical(best) && !isInCheck(position)) sample(position, position.turn === WHITE ? score : -score);
    position.make(random() < (ply < 8 ? 0.3 : 0.04) ? moves[Math.floor(random() * moves.length)].code : best);
  }
});
engine.close();

// Adam, with a slight pull towards plain material so that rare terms stay sane.
const prior = Array.from({ length: 2 * TERM_COUNT }, (_, index) =>
  index % TERM_COUNT < TERM.file ? VALUES[index % TERM_COUNT] : 0,
);
const weights = Float64Array.from(prior);
const [drift, spread] = [new Float64Array(weights.length), new Float64Array(weights.length)];
const ROUNDS = 600;
await repeat('Fitting', ROUNDS, (round) => {
  const slopes = weights.map((weight, index) => (weight - prior[index]) * 1e-7 * samples.length * 8);
  for (const { terms, amounts, target } of samples) {
    let score = 0;
    for (let n = 0; n < terms.length; n++) score += weights[terms[n]] * amounts[n];
    const error = prospect(score) - target;
    for (let n = 0; n < terms.length; n++) slopes[terms[n]] += error * amounts[n];
  }
  slopes.forEach((slope, index) => {
    drift[index] = 0.9 * drift[index] + 0.1 * slope;
    spread[index] = 0.99 * spread[index] + 0.01 * slope ** 2;
    weights[index] -= (2 * (1 - round / ROUNDS) * drift[index]) / (Math.sqrt(spread[index]) + 1e-9);
  });
});

const list = (start: number) => [...weights.subarray(start, start + TERM_COUNT)].map(Math.round).join(', ');
writeFileSync(
  new URL('../src/computer/mate/weights.ts', import.meta.url),
  `// Written by \`npm run fit-weights\`, in the order of terms.ts: with most pieces on the board, and with few.\n` +
    `export const EARLY = Int16Array.from([${list(0)}]);\nexport const LATE = Int16Array.from([${list(TERM_COUNT)}]);\n`,
);
console.log(`Fitted ${weights.length} weights to ${samples.length} positions.`);
