import { parseArgs } from 'node:util';
import { Games } from './decks/games.js';
import { compareHolding } from './decks/holding.js';
import { compareLives } from './decks/lives.js';
import { compareReadyDecks } from './decks/ready.js';
import { findStrongest } from './decks/strongest.js';

const PARTS = new Map([
  ['ready', compareReadyDecks],
  ['strongest', findStrongest],
  ['holding', compareHolding],
  ['lives', compareLives],
]);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    variant: { type: 'string', default: 'chess2' },
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    keep: { type: 'string' },
  },
});

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const part = PARTS.get(positionals.join()) ?? fail(`Name one of ${[...PARTS.keys()].join(', ')}.`);
if (!/^[1-9]\d+$/.test(values.games)) fail('--games takes a whole number, at least 10.');
if (!['chess2', 'fusion'].includes(values.variant)) fail('--variant is chess2 or fusion.');
await part(new Games(values.variant, values.seed, values.keep), Number(values.games));
