// Learns the evaluation of a variant with dice from self-play: each round plays games, and fits the weights again.
// Usage: npm run fit-dice -- --variant ID --keep FOLDER [--rounds N] [--games N] [--seed N]
// The folder keeps each round, so a run that was stopped goes on. Chess 2 comes first, as the others start from it.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LEARNED } from '../src/computer/dice/learned.js';
import type { Learned } from '../src/computer/dice/terms.js';
import { VARIANTS } from '../src/engine/variants/index.js';
import { errorOf, fit } from './dice/regression.js';
import { type Sample, selfPlay } from './dice/self-play.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: {
    variant: { type: 'string', default: 'chess2' },
    keep: { type: 'string' },
    rounds: { type: 'string', default: '8' },
    games: { type: 'string', default: '60' },
    seed: { type: 'string', default: '7' },
  },
});
const { variant: id, keep } = values;
if (!VARIANTS.some((variant) => variant.id === id && variant.battles))
  throw new Error('Give a --variant with dice.');
if (!keep) throw new Error('Give a folder with --keep.');
mkdirSync(keep, { recursive: true });

const prior: Learned = id === 'chess2' ? { scale: 1200, weights: {} } : LEARNED.chess2;
const rounds: Sample[][] = [];
LEARNED[id] = prior;
for (let round = 0; round < Number(values.rounds); round++) {
  const file = join(keep, `${id}-${values.seed}-${round}.json`);
  // The first third of the rounds was played by too poor a judge.
  const recent = (samples: Sample[]) => [...rounds.slice(Math.ceil(round / 3)), samples].flat();
  if (!existsSync(file)) {
    const first = Number(values.seed) * 1_000_000 + round * 10_000;
    const samples = (
      await repeat(`Round ${round + 1}`, Number(values.games), (n) => selfPlay(id, first + n))
    ).flat();
    const error = errorOf(samples, LEARNED[id]).toFixed(4);
    console.log(
      `Round ${round + 1}: ${samples.length} new positions, with a mean squared error of ${error}.`,
    );
    writeFileSync(
      `${file}.part`,
      JSON.stringify({ samples, learned: fit(recent(samples), LEARNED[id], prior) }),
    );
    renameSync(`${file}.part`, file);
  }
  const { samples, learned } = JSON.parse(readFileSync(file, 'utf8'));
  rounds.push(samples);
  LEARNED[id] = learned;
}

const table = JSON.stringify(LEARNED, null, 2)
  .replace(/\[\s+(\S+),\s+(\S+)\s+\]/g, '[$1, $2]')
  .replace(/"(\w+)":/g, '$1:')
  .replaceAll('"', "'")
  .replace(/([\]}\d])\n(\s*\})/g, '$1,\n$2')
  .replace(/\}\n(\s*\})/g, '},\n$1');
writeFileSync(
  new URL('../src/computer/dice/learned.ts', import.meta.url),
  `// Written by \`npm run fit-dice\`.\n\nexport const LEARNED: Record<string, { scale: number; weights: Record<string, number[]> }> = ${table};\n`,
);
