// Trains a network on the positions that `npm run fit-games` made. A run that is stopped goes on from its last round.
// Usage: npm run fit-network -- --out FILE [--from FILE] [--rounds N] [--rate N] [--seed N] FOLDER[:SHARE]...
//   --from    a network to adapt
//   --rounds  of 250,000 positions each, drawn from the folders by their shares
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '../src/computer/levels.js';
import { Learner } from './fit/learner.js';
import { COMBINES, readFolder, SAMPLE_BYTES, writeWhole } from './fit/samples.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string' },
    from: { type: 'string' },
    rounds: { type: 'string', default: '20' },
    rate: { type: 'string', default: '0.0025' },
    seed: { type: 'string', default: '1' },
  },
});
if (!values.out || positionals.length === 0) throw new Error('Give --out FILE and a folder of positions.');

const [BATCH, BATCHES] = [2000, 125];
/** The last positions of each folder are only tested. They are whole games, as one game's positions are much alike. */
const HELD_OUT = 0.03;
const rounds = Number(values.rounds);

const sources = positionals.map((argument) => {
  const [folder, share = 1] = argument.split(':');
  const samples = readFolder(folder);
  const count = samples.length / SAMPLE_BYTES;
  return { folder, samples, count, studied: Math.floor(count * (1 - HELD_OUT)), share: Number(share) };
});
const shares = sources.reduce((total, { share }) => total + share, 0);

const learner = new Learner();
const checkpoint = `${values.out}.checkpoint`;
let done = 0;
if (existsSync(checkpoint)) {
  const saved = readFileSync(checkpoint);
  done = saved.readInt32LE(0);
  learner.state.set(saved.subarray(4));
} else if (values.from) learner.load(readFileSync(values.from));
else learner.randomize(seededRandom(Number(values.seed)));

function errorOn(samples: Buffer, from: number, to: number): string {
  let total = 0;
  for (let n = from; n < to; n++) total += learner.study(samples, n * SAMPLE_BYTES, false);
  return (total / (to - from)).toFixed(5);
}

function report(when: string): void {
  for (const { folder, samples, count, studied } of sources) {
    const [seen, unseen] = [errorOn(samples, 2 * studied - count, studied), errorOn(samples, studied, count)];
    console.log(`${when}, ${folder} has a squared error of ${seen}, and ${unseen} where held out.`);
  }
}

if (values.from) report('Before');
for (let round = done; round < rounds; round++) {
  const random = seededRandom(Number(values.seed) * 100_000 + round);
  for (let batch = 0; batch < BATCHES; batch++) {
    for (const { samples, studied, share } of sources)
      for (let left = (BATCH * share) / shares; left > 0; left--)
        learner.study(samples, Math.floor(random() * studied) * SAMPLE_BYTES, true);
    // The rate rises while Adam's means settle, and then falls to nothing.
    const steps = round * BATCHES + batch;
    const rate = Number(values.rate) * Math.min(steps / 100, 1 - steps / (rounds * BATCHES));
    learner.step(rate, values.from !== undefined);
  }
  writeWhole(checkpoint, Buffer.concat([new Uint8Array(Int32Array.of(round + 1).buffer), learner.state]));
}
report('After');
writeWhole(values.out, learner.save(sources.some(({ samples }) => samples[COMBINES] === 1)));
rmSync(checkpoint, { force: true });
