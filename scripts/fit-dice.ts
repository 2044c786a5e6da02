// Trains the network of the variants with dice by self-play: each round plays games, and learns from the recent ones.
// Usage: npm run fit-dice -- --keep FOLDER [--rounds N] [--seed N]
// The folder keeps each round, about 12 MB, so a run that was stopped goes on. A round takes five to ten seconds.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { NETWORK, useWeights } from '../src/computer/dice/survey.js';
import { seededRandom } from '../src/computer/levels.js';
import { VARIANTS } from '../src/engine/variants/index.js';
import { placesIn, Samples } from './dice/samples.js';
import { selfPlay } from './dice/self-play.js';
import { Student } from './dice/student.js';
import { writeWhole } from './fit/samples.js';

const { values } = parseArgs({
  options: {
    keep: { type: 'string' },
    rounds: { type: 'string', default: '200' },
    seed: { type: 'string', default: '7' },
  },
});
const { keep } = values;
if (!keep) throw new Error('Give a folder with --keep.');
mkdirSync(keep, { recursive: true });
const [rounds, seed] = [Number(values.rounds), Number(values.seed) * 10_000_000];

/** A round's games of each variant, and how often a sample is studied on average. */
const [GAMES, STUDIES] = [5, 4];
const [BATCH, RATE] = [512, 0.001];
/** Earlier rounds were played by too poor a judge. */
const firstKept = (round: number): number => Math.max(0, round - Math.min(100, 3 + Math.floor(0.4 * round)));

const student = new Student(seededRandom(seed));
const state = new Uint8Array(student.state.buffer, 0, student.state.byteLength);
const stateFile = join(keep, 'state');
const fileOf = (round: number, kind: 'samples' | 'network') => join(keep, `${round}.${kind}`);
const read = (round: number, kind: 'samples' | 'network') =>
  new Int16Array(new Uint8Array(readFileSync(fileOf(round, kind))).buffer);
const lessonOf = (samples: Int16Array) => ({ samples, places: placesIn(samples) });
const lessons: ReturnType<typeof lessonOf>[] = [];

function study(count: number, random: () => number): void {
  for (let n = 1; n <= count; n++) {
    const { samples, places } = lessons[Math.floor(random() * lessons.length)];
    student.study(samples, places[Math.floor(random() * places.length)], n % 2 === 0);
    if (n % BATCH === 0) student.step(RATE);
  }
}

let round = 0;
if (existsSync(stateFile)) {
  const file = readFileSync(stateFile);
  round = file.readInt32LE(0);
  state.set(file.subarray(4));
  for (let old = firstKept(round); old < round; old++) lessons.push(lessonOf(read(old, 'samples')));
}

for (; round < rounds; round++) {
  useWeights(student.save());
  const fresh = new Samples();
  const ids = VARIANTS.flatMap(({ id, battles }) => (battles ? id : []));
  for (let game = 0; game < GAMES * ids.length; game++)
    selfPlay(ids[game % ids.length], seed + 1000 * round + game, fresh);
  const lesson = lessonOf(fresh.all);
  writeFileSync(fileOf(round, 'samples'), lesson.samples);
  lessons.push(lesson);
  lessons.splice(0, lessons.length - (round + 1 - firstKept(round + 1)));
  study(STUDIES * lesson.places.length, seededRandom(seed + round));
  writeFileSync(fileOf(round, 'network'), student.save());
  writeWhole(stateFile, Buffer.concat([new Uint8Array(Int32Array.of(round + 1).buffer), state]));
  console.log(`Round ${round + 1}: ${lesson.places.length} new positions.`);
}

// The weights keep drifting, and their mean over many rounds plays better than any one of them.
const networks = Array.from({ length: Math.ceil(round / 2) }, (_, back) => read(round - 1 - back, 'network'));
const meanAt = (place: number) => networks.reduce((total, each) => total + each[place], 0) / networks.length;
writeFileSync(
  NETWORK,
  networks[0].map((_, place) => Math.round(meanAt(place))),
);
