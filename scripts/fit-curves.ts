// Fits the curves from a score to a winning chance, to the results of self-play.
// Usage: npm run fit-curves -- [--games N] [--seed N] [--only PATTERN]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { winningChance } from '../src/computer/chance.js';
import { CURVES } from '../src/computer/curves.js';
import { searchDiceMove } from '../src/computer/dice/turn.js';
import { LEVELS } from '../src/computer/levels.js';
import { VARIANTS, type Variant } from '../src/engine/variants/index.js';
import { byColor } from '../src/engine/vocabulary.js';
import { computer, mean, type Player, playGame, scoreFor } from './arena/match.js';
import { type SelfPlayed, selfPlay } from './fit/self-play.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '150' },
    seed: { type: 'string', default: '7' },
    only: { type: 'string', default: '' },
  },
});

/** For a move without dice. Such a search is some four turns deep. */
const STEPS = 1000;

/** Level 2 plays, and a sober search of one turn scores every third position. */
async function playWithDice({ id }: Variant, seed: number): Promise<SelfPlayed> {
  const positions: SelfPlayed['positions'] = [];
  const level = { ...LEVELS[1], noise: 0, oversight: 0 };
  const play = computer(2, Number.POSITIVE_INFINITY);
  let asked = 0;
  const player: Player = (view, random, log) => {
    if (view.phase === 'play' && asked++ % 3 === 0) {
      const { score } = searchDiceMove(view, { level, random: () => 0, deadline: Number.POSITIVE_INFINITY });
      positions.push({ score: view.turn === 'white' ? score : -score });
    }
    return play(view, random, log);
  };
  const end = await playGame(
    id,
    byColor(() => player),
    seed,
  );
  return { positions, result: scoreFor(end, 'white') };
}

/** The mean squared error. Every game counts alike, however long it was. */
const errorOf = (variant: Variant, games: SelfPlayed[], scale: number): number =>
  mean(
    games.map(({ positions, result }) =>
      mean(positions.map(({ score }) => (winningChance(variant, score, scale) / 100 - result) ** 2)),
    ),
  );

const SCALES = Array.from({ length: 100 }, (_, step) => 5 * Math.round(12 * 1.045 ** step));
const curves = { ...CURVES };
for (const variant of VARIANTS.filter(({ id }) => new RegExp(values.only).test(id))) {
  const played = await repeat(variant.id, Number(values.games), (game) => {
    const seed = Number(values.seed) * 100_000 + game;
    return variant.battles ? playWithDice(variant, seed) : selfPlay(variant.id, seed, STEPS);
  });
  const games = played.filter(({ positions }) => positions.length > 0);
  const errors = SCALES.map((scale) => errorOf(variant, games, scale));
  const least = Math.min(...errors);
  curves[variant.id] = SCALES[errors.indexOf(least)];
  console.log(
    `${variant.id}: a scale of ${curves[variant.id]}, with a mean squared error of ${least.toFixed(3)}.`,
  );
}
const rows = Object.entries(curves).map(([id, scale]) => `  ${id}: ${scale},\n`);
writeFileSync(
  new URL('../src/computer/curves.ts', import.meta.url),
  '// Written by `npm run fit-curves`: for each variant, the scale of its curve in chance.ts.\n' +
    `export const CURVES: Record<string, number> = {\n${rows.join('')}};\n`,
);
