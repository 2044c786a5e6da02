// Plays matches: each opening twice, with the colours swapped and the same dice.
// Usage: npm run arena -- [--only PATTERN]                 the standard matches, with their targets
//        npm run arena -- --variant ID --against RIVAL     one match
//   RIVAL            random, a level, stockfish:ELO, or the folder of another build, which plays at our level
//   --level N        ours (5)
//   --ours FOLDER    another build plays our side
//   --time MS        level 5's processor time for a move (40). Other levels keep their share of it
//   --steps N        the same in steps of search, which repeats exactly. Any think takes 4,096 steps or so
//   --test LOW,HIGH  stop once a sequential test can tell a lead of LOW Elo from one of HIGH
//   --games N        at most (100)
//   --seed N         which openings (1)
import { parseArgs } from 'node:util';
import { LEVELS } from '../src/computer/levels.js';
import { VARIANTS, variantOf } from '../src/engine/variants/index.js';
import { byColor, COLORS } from '../src/engine/vocabulary.js';
import { randomAction } from '../test/support/random-play.js';
import { type Build, buildIn, stepClock } from './arena/build.js';
import { luckIn } from './arena/luck.js';
import { mean, type Player, playGame, scoreFor } from './arena/match.js';
import { eloOf, intervalOf, sequentialTest } from './arena/pairs.js';
import { processorTime } from './arena/processor-time.js';
import { Stockfish } from './arena/stockfish.js';

const { values } = parseArgs({
  options: {
    variant: { type: 'string', default: 'chessplus' },
    against: { type: 'string' },
    level: { type: 'string', default: '5' },
    ours: { type: 'string' },
    time: { type: 'string' },
    steps: { type: 'string' },
    test: { type: 'string' },
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
  },
});

interface Match {
  id: string;
  level: number;
  against: string;
  time?: number;
  target?: number;
}

const STANDARD: Match[] = [
  ...VARIANTS.flatMap(({ id, battles }) => [
    { id, level: 3, against: 'random', target: battles ? 0.9 : 0.98 },
    ...[2, 3, 4, 5].map((level) => ({ id, level, against: `${level - 1}`, target: battles ? 0.6 : 0.65 })),
  ]),
  { id: 'chess', level: 5, against: 'stockfish:2400', time: 100, target: 0.5 },
];

const isFolder = (rival = 'random'): boolean => !/^(random|\d|stockfish:\d+)$/.test(rival);
const ourBuild = await buildIn(values.ours);
const theirBuild = isFolder(values.against) ? await buildIn(values.against) : ourBuild;
// Every build reads this clock, so that other work on the machine takes nothing from a think.
performance.now = values.steps ? stepClock([ourBuild, theirBuild]) : processorTime;

const percent = (score: number): string => (100 * score).toFixed(1);

async function play({ id, level, against, time: usual = 40, target }: Match): Promise<void> {
  const time = Number(values.time ?? usual);
  const timeScale = Number(values.steps ?? time) / LEVELS[4].time;
  const computer =
    ({ chooseAction }: Build, level: number): Player =>
    (view, random) =>
      chooseAction(view, { level, random, timeScale });
  const [, elo] = against.split('stockfish:');
  const peer = elo ? new Stockfish() : null;
  const ours = computer(ourBuild, level);
  const theirs =
    peer?.playerAt(Number(elo), time) ??
    (against === 'random' ? randomAction : computer(theirBuild, isFolder(against) ? level : Number(against)));

  const [low, high] = values.test?.split(',').map(Number) ?? [];
  const scores: number[] = [];
  const pairs: number[] = [];
  /** The same with the battles' luck taken out, which keeps the mean and halves the variance. */
  const fairPairs: number[] = [];
  const figureOf = (results: number[]) =>
    `${percent(mean(results))}% (${intervalOf(results).map(percent).join('–')})`;
  let verdict: string | null = null;
  const summary = () =>
    [
      `${id}, level ${level} against ${against}, ${values.steps ? `${values.steps} steps` : `${time} ms`}:`,
      ...[1, 0.5, 0].map((result, n) => '+=-'[n] + scores.filter((score) => score === result).length),
      `${figureOf(pairs)},`,
      `${eloOf(mean(pairs)).toFixed(0)} Elo`,
      ...(variantOf(id).battles ? [`or ${figureOf(fairPairs)} less luck`] : []),
    ].join(' ');
  while (!verdict && scores.length < Number(values.games)) {
    const seed = Number(values.seed) * 100_000 + pairs.length;
    let luck = 0;
    for (const color of COLORS) {
      const players = byColor((each) => (each === color ? ours : theirs));
      const end = await playGame(id, players, seed, (_, action, __, before, events) => {
        luck += (color === 'white' ? 1 : -1) * luckIn(before, action, events);
      });
      scores.push(scoreFor(end, color));
    }
    pairs.push(mean(scores.slice(-2)));
    fairPairs.push(mean(scores.slice(-2)) - luck / 2);
    if (values.test) verdict = sequentialTest(fairPairs, low, high);
    if (pairs.length % 5 === 0) console.error(`  so far: ${summary()}`);
  }
  peer?.close();
  const missed = target !== undefined && mean(pairs) < target;
  const notes = [
    values.test && `the test ${verdict ?? 'is undecided'}`,
    target && `${missed ? 'missed' : 'met'} ${100 * target}%`,
  ];
  console.log([summary(), ...notes.filter(Boolean)].join('; '));
  if (missed || verdict === 'failed') process.exitCode = 1;
}

const { variant, level, against, only } = values;
const matches = against
  ? [{ id: variant, level: Number(level), against }]
  : STANDARD.filter((match) => new RegExp(only).test(`${match.id} ${match.level} against ${match.against}`));
for (const match of matches) await play(match);
