// Makes scored positions for `npm run fit-network`, a file for each seed. A run that is stopped goes on where it was.
// Usage: npm run fit-games -- --out FOLDER [--seed N] [--files N] [--games N]         chess, scored by Stockfish
//        npm run fit-games -- --out FOLDER --variant ID [--steps N] [--network FILE]  self-play
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { useNetwork } from '../src/computer/network/network.js';
import { variantOf } from '../src/engine/variants/index.js';
import { labelGames } from './fit/label.js';
import { fillFolder } from './fit/samples.js';
import { learnFromGames } from './fit/self-play.js';

const { values } = parseArgs({
  options: {
    out: { type: 'string' },
    seed: { type: 'string', default: '1' },
    files: { type: 'string', default: '40' },
    games: { type: 'string', default: '3000' },
    variant: { type: 'string' },
    steps: { type: 'string', default: '1000' },
    network: { type: 'string' },
  },
});
const { out, variant, network } = values;
if (!out) throw new Error('Give --out FOLDER.');
if (variant && network) useNetwork(variantOf(variant), readFileSync(network));

const games = Number(values.games);
const seeds = Array.from({ length: Number(values.files) }, (_, n) => Number(values.seed) + n);
await fillFolder(out, seeds, (seed) =>
  variant ? learnFromGames(variant, games, seed, Number(values.steps)) : labelGames(games, seed),
);
