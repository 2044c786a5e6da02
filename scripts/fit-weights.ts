// Fits the evaluation's weights to Stockfish's scores. Usage: npm run fit-weights -- [--games N] [--labels FILE]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Evaluator } from '../src/computer/alpha-beta/evaluate.js';
import { FULL_PHASE } from '../src/computer/alpha-beta/survey.js';
import { TERM, TERM_COUNT } from '../src/computer/alpha-beta/terms.js';
import { VALUES } from '../src/computer/values.js';
import { BLACK, WHITE } from '../src/engine/board/cell.js';
import { positionOf } from '../test/support/board.js';
import { labelPositions } from './arena/label.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '5000' }, labels: { type: 'string' } },
});
const [EPOCHS, BATCH] = [40, 4096];
/** A slight pull towards plain material keeps rare terms sane. */
const PULL = 1.5e-7;
const prospect = (score: number) => 1 / (1 + Math.exp(-score / 220));

/** Labelling is the slow part, so a file can keep its result: one JSON line for each position. */
async function labels(): Promise<[string, number][]> {
  if (values.labels && existsSync(values.labels))
    return readFileSync(values.labels, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const labelled = await labelPositions(Number(values.games), 1);
  if (values.labels) writeFileSync(values.labels, labelled.map((each) => JSON.stringify(each)).join('\n'));
  return labelled;
}

const samples = (await labels()).map(([fen, score]) => {
  const amounts = new Map<number, number>();
  const evaluator = new Evaluator(positionOf('chess', fen));
  evaluator.survey.trace = (term, count) => amounts.set(term, (amounts.get(term) ?? 0) + count);
  evaluator.evaluate();
  const used = [...amounts].filter(([, amount]) => amount !== 0).flat();
  const [scale, early] = [
    evaluator.winnability(score > 0 ? WHITE : BLACK),
    evaluator.survey.phase / FULL_PHASE,
  ];
  return {
    used: Int16Array.from(used),
    early: scale * early,
    late: scale * (1 - early),
    target: prospect(score),
  };
});

const prior = Array.from({ length: 2 * TERM_COUNT }, (_, index) =>
  index % TERM_COUNT < TERM.file ? VALUES[index % TERM_COUNT] : 0,
);
const weights = Float64Array.from(prior);
const [drift, spread] = [new Float64Array(weights.length), new Float64Array(weights.length)];
const batches = Math.ceil(samples.length / BATCH);

/** One step of Adam. A batch takes evenly spaced samples, as neighbours come from the same game. */
function step(batch: number, rate: number): number {
  const slopes = weights.map((weight, index) => (weight - prior[index]) * PULL * BATCH);
  let loss = 0;
  for (let index = batch; index < samples.length; index += batches) {
    const { used, early, late, target } = samples[index];
    let score = 0;
    for (let n = 0; n < used.length; n += 2)
      score += (weights[used[n]] * early + weights[TERM_COUNT + used[n]] * late) * used[n + 1];
    const error = prospect(score) - target;
    loss += error ** 2;
    for (let n = 0; n < used.length; n += 2) {
      slopes[used[n]] += error * early * used[n + 1];
      slopes[TERM_COUNT + used[n]] += error * late * used[n + 1];
    }
  }
  slopes.forEach((slope, index) => {
    drift[index] = 0.9 * drift[index] + 0.1 * slope;
    spread[index] = 0.99 * spread[index] + 0.01 * slope ** 2;
    weights[index] -= (rate * drift[index]) / (Math.sqrt(spread[index]) + 1e-9);
  });
  return loss;
}

const losses = await repeat('Fitting', EPOCHS * batches, (n) =>
  step(n % batches, 1.5 * (1 - n / (EPOCHS * batches))),
);
const list = (start: number) =>
  [...weights.subarray(start, start + TERM_COUNT)].map((weight) => Math.round(weight) + 0).join(', ');
writeFileSync(
  new URL('../src/computer/alpha-beta/weights.ts', import.meta.url),
  `// Written by \`npm run fit-weights\`, in the order of terms.ts: with most pieces on the board, and with few.\n` +
    `export const EARLY = Int16Array.from([${list(0)}]);\nexport const LATE = Int16Array.from([${list(TERM_COUNT)}]);\n`,
);
const loss = losses.slice(-batches).reduce((total, each) => total + each) / samples.length;
console.log(
  `Fitted ${weights.length} weights to ${samples.length} positions, with a mean squared error of ${loss.toFixed(5)}.`,
);
