import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { variantOf } from '../src/engine/variants/index.js';
import { STOCKFISH, Stockfish } from './arena/stockfish.js';
import { mineAttacks } from './mine-puzzles/attacks.js';
import { solveAgain } from './mine-puzzles/check.js';
import { disputes } from './mine-puzzles/dispute.js';
import { type Dispute, mineLines } from './mine-puzzles/lines.js';
import { MINED_VARIANTS, Shelf } from './mine-puzzles/shelf.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: {
    variant: { type: 'string', multiple: true, default: MINED_VARIANTS },
    games: { type: 'string', default: '2000' },
    check: { type: 'string', multiple: true, default: [] },
    out: { type: 'string', default: 'assets/puzzles' },
  },
});

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

if (!/^\d+$/.test(values.games)) fail('--games takes a whole number.');
if (values.variant.some((id) => !MINED_VARIANTS.includes(id)))
  fail(`--variant is one of ${MINED_VARIANTS.join(', ')}.`);
if (values.check.some((goal) => !['mate', 'gain', 'attack'].includes(goal)))
  fail('--check is mate, gain or attack.');
if (values.variant.includes('chess') && !STOCKFISH)
  fail('Chess puzzles are checked against Stockfish: install it.');

mkdirSync(values.out, { recursive: true });
for (const variant of values.variant) {
  const shelf = new Shelf(variant, values.out);
  const stockfish = variant === 'chess' ? new Stockfish() : null;
  let disputed = 0;
  const isDisputed: Dispute = async (setting, line) => {
    const is = stockfish !== null && (await disputes(stockfish, setting, line));
    disputed += Number(is);
    return is;
  };
  const checked = shelf.puzzles.filter(({ goal }) => values.check.includes(goal));
  await repeat(`checking ${variant}`, checked.length, async (index) =>
    shelf.revise(checked[index].id, await solveAgain(checked[index], isDisputed)),
  );
  const first = shelf.nextGame;
  await repeat(variant, Number(values.games), async (index) => {
    if (!shelf.wants()) return;
    await (variantOf(variant).battles
      ? mineAttacks(shelf, first + index)
      : mineLines(shelf, first + index, isDisputed));
  });
  stockfish?.close();
  console.log(shelf.tally() + (stockfish ? `; Stockfish disputed ${disputed} more` : ''));
}
