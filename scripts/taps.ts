// Counts the taps that the Move panel takes, over self-play games of each variant.
import { parseArgs } from 'node:util';
import { VARIANTS } from '../src/engine/variants/index.js';
import { AIMS, shareWithin, tapsOfGame } from '../test/support/tap-counts.js';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '10' }, level: { type: 'string', default: '2' } },
});
const [games, level] = [Number(values.games), Number(values.level)];
const MOST_ACTIONS = 200;
const share = (counts, withWarnings: boolean) => `${(100 * shareWithin(counts, withWarnings)).toFixed(1)}%`;

for (const { id, name } of VARIANTS) {
  const all = Array.from({ length: games }, (_, seed) =>
    tapsOfGame(id, seed + 1, level, MOST_ACTIONS),
  ).flat();
  for (const [kind, aim] of Object.entries(AIMS)) {
    const counts = all.filter((each) => each.kind === kind);
    if (counts.length === 0) continue;
    console.log(
      `${name}, ${kind}: ${share(counts, true)} of ${counts.length} within ${aim} taps (${share(counts, false)} leaving out warnings)`,
    );
  }
}
