import { cpus } from 'node:os';
import { fairness } from './fairness.js';
import { generation } from './generation.js';
import { longGame } from './long-game.js';
import { manyGames } from './many-games.js';
import { pairing } from './pairing.js';
import { pictures } from './pictures.js';
import { storedGames } from './stored-games.js';
import { oneProcess, traffic } from './traffic.js';
import { votes } from './votes.js';
import { web } from './web.js';

const PARTS = {
  generation,
  pictures,
  traffic,
  'one-process': oneProcess,
  fairness,
  pairing,
  'long-game': longGame,
  'many-games': manyGames,
  'stored-games': storedGames,
  web,
  votes,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Name any of: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| What | Measured | Ratio | Target | |\n|---|---|---|---|---|');
for (const name of wanted) {
  for await (const { what, measured, result = '', target = '', met } of PARTS[name]()) {
    console.log(
      `| ${what} | ${measured} | ${result} | ${target} | ${met === undefined ? '' : met ? 'met' : 'missed'} |`,
    );
    if (met === false) process.exitCode = 1;
  }
}
process.exit();
