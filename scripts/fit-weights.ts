// Fits the evaluation's weights: for chess to Stockfish's scores, and for Chessplus to the results of self-play.
// Usage: npm run fit-weights -- [--variant chess|chessplus] [--games N] [--seed N] [--labels FILE]
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as chessWeights from '../src/computer/alpha-beta/chess-weights.js';
import { TERM, TERM_COUNT } from '../src/computer/alpha-beta/terms.js';
import { VALUES } from '../src/computer/values.js';
import { expectation, fitWeights, type Label } from './fit/descent.js';
import { labelPositions } from './fit/label.js';
import { type SelfPlayed, selfPlay } from './fit/self-play.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: {
    variant: { type: 'string', default: 'chess' },
    games: { type: 'string', default: '5000' },
    seed: { type: 'string', default: '1' },
    labels: { type: 'string' },
  },
});
const [games, seed] = [Number(values.games), Number(values.seed)];
/** How much of a position's label comes from the rest of the game, and not from its own search. */
const HINDSIGHT = 0.8;

/** Playing is the slow part, so a file can keep what earlier runs played, one JSON line for each item. */
function withEarlier<T>(items: T[]): T[] {
  if (!values.labels) return items;
  const earlier = existsSync(values.labels)
    ? readFileSync(values.labels, 'utf8').split('\n').filter(Boolean)
    : [];
  appendFileSync(values.labels, items.map((item) => `${JSON.stringify(item)}\n`).join(''));
  return [...earlier.map((line) => JSON.parse(line)), ...items];
}

/** One result says little about an early position, so it flows back through the scores on the way. */
function labelsOf({ positions, result }: SelfPlayed): Label[] {
  let label = result;
  return positions.toReversed().flatMap(({ score, fen }) => {
    label = HINDSIGHT * label + (1 - HINDSIGHT) * expectation(score);
    return fen ? [[fen, label] as Label] : [];
  });
}

const twice = (count: number, weightOf: (term: number) => number) =>
  Array.from({ length: 2 * count }, (_, index) => weightOf(index % count));

async function fitChess() {
  const labels = withEarlier(await labelPositions(games, seed)).map(
    ([fen, score]): Label => [fen, expectation(score)],
  );
  const material = twice(TERM.pair, (term) => (term < TERM.file ? VALUES[term] : 0));
  return {
    labels,
    ...(await fitWeights(
      'chess',
      labels,
      material,
      twice(TERM.pair, () => 1.5e-7),
    )),
  };
}

/** What chess has too starts from its weights there, and is held nearer to them. */
async function fitChessplus() {
  const played = await repeat('Playing', games, (game) => selfPlay('chessplus', seed * 100_000 + game));
  const labels = withEarlier(played).flatMap(labelsOf);
  const prior = [chessWeights.EARLY, chessWeights.LATE].flatMap((weights) =>
    Array.from({ length: TERM_COUNT }, (_, term) => weights[term] ?? 0),
  );
  const pulls = twice(TERM_COUNT, (term) => (term < TERM.file || term >= TERM.pair ? 1e-6 : 5e-6));
  return { labels, ...(await fitWeights('chessplus', labels, prior, pulls)) };
}

const fit = { chess: fitChess, chessplus: fitChessplus }[values.variant];
if (!fit) throw new Error('Give --variant chess or chessplus.');
const { labels, early, late, loss } = await fit();
writeFileSync(
  new URL(`../src/computer/alpha-beta/${values.variant}-weights.ts`, import.meta.url),
  `// Written by \`npm run fit-weights\`, in the order of terms.ts: with most pieces on the board, and with few.\n` +
    `export const EARLY = Int16Array.from([${early.join(', ')}]);\nexport const LATE = Int16Array.from([${late.join(', ')}]);\n`,
);
console.log(
  `Fitted ${2 * early.length} weights to ${labels.length} positions, with a mean squared error of ${loss.toFixed(5)}.`,
);
