import { parseArgs } from 'node:util';
import { LEVELS } from '../src/computer/levels.js';
import { VARIANTS } from '../src/engine/variants/index.js';
import { processorTime } from '../src/service/processor-time.js';
import { randomAction } from '../test/support/random-play.js';
import { computerOf } from './arena/build.js';
import { computer, mean, playGame, scoreFor, withInterval } from './arena/match.js';
import { STOCKFISH, Stockfish } from './arena/stockfish.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '100' },
    scale: { type: 'string' },
    seed: { type: 'string', default: '1' },
    build: { type: 'string' },
    only: { type: 'string', default: '' },
  },
});

const MATCHES = [
  ...VARIANTS.map(({ id, battles }) => ({ id, level: 3, against: 'random', target: battles ? 0.9 : 0.98 })),
  ...[2, 3, 4, 5].map((level) => ({ id: 'chessplus', level, against: `level ${level - 1}`, target: 0.65 })),
  ...VARIANTS.filter(({ battles }) => battles).map(({ id }) => ({
    id,
    level: 5,
    against: 'level 1',
    target: 0.75,
  })),
  { id: 'chess', level: 5, against: 'Stockfish 2000', target: 0.5 },
  ...(values.build ? [{ id: 'chessplus', level: 5, against: 'the other build', target: 0.6 }] : []),
];

const wallTime = performance.now.bind(performance);

console.log(`${values.games} games a match\n`);
console.log(
  '| Variant | Match | Won, drawn, lost | Score (95% interval) | Target | |\n|---|---|---|---|---|---|',
);
for (const { id, level, against, target } of MATCHES) {
  const label = `level ${level} against ${against}`;
  if (!new RegExp(values.only).test(`${id} ${label}`)) continue;
  const isStockfish = against.startsWith('Stockfish');
  if (isStockfish && !STOCKFISH) {
    console.log(`| ${id} | ${label} | not played: install Stockfish | | | |`);
    continue;
  }
  // Stockfish's limited strength hardly depends on its time, so too short a think would handicap our side alone.
  const scale = Number(values.scale ?? (isStockfish ? 0.125 : 0.02));
  const peer = isStockfish ? new Stockfish() : null;
  // Every build reads this clock, so that other work on the machine takes nothing from a think. Stockfish has its own.
  performance.now = isStockfish ? wallTime : processorTime;
  const ours = computer(level, scale);
  const other = against === 'the other build' ? await computerOf(values.build, level, scale) : null;
  const theirs =
    other ??
    peer?.playerAt(2000, Math.round(LEVELS[level - 1].time * scale)) ??
    (against === 'random' ? randomAction : computer(Number(against.slice(-1)), scale));
  const scores = await repeat(`${id}, ${label}`, Number(values.games), async (game) => {
    // Each seed is played twice, once with each colour.
    const seed = Number(values.seed) * 100_000 + (game >> 1);
    const players = game % 2 ? { white: theirs, black: ours } : { white: ours, black: theirs };
    return scoreFor(await playGame(id, players, seed), game % 2 ? 'black' : 'white');
  });
  peer?.close();
  const tally = [1, 0.5, 0].map((result) => scores.filter((score) => score === result).length).join(', ');
  const met = mean(scores) >= target;
  console.log(
    `| ${id} | ${label}, times × ${scale} | ${tally} | ${withInterval(scores)} | ${target * 100}% | ${met ? 'met' : 'missed'} |`,
  );
  if (!met) process.exitCode = 1;
}
