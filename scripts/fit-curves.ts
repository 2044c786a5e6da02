// Fits the curves from a score to a winning chance, to the results of self-play. `fit-dice` fits those with dice.
// Usage: npm run fit-curves -- [--games N] [--seed N] [--only PATTERN]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { winningChance } from '../src/computer/chance.js';
import { CURVES } from '../src/computer/curves.js';
import { VARIANTS, type Variant } from '../src/engine/variants/index.js';
import { mean } from './arena/match.js';
import { type SelfPlayed, selfPlay } from './fit/self-play.js';
import { repeat } from './progress.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '150' },
    seed: { type: 'string', default: '7' },
    only: { type: 'string', default: '' },
  },
});

/** For a move. Such a search is some three turns deep. */
const STEPS = 500;

/** The mean squared error. Every game counts alike, however long it was. */
const errorOf = (variant: Variant, games: SelfPlayed[], scale: number): number =>
  mean(
    games.map(({ positions, result }) =>
      mean(positions.map(({ score }) => (winningChance(variant, score, scale) / 100 - result) ** 2)),
    ),
  );

const SCALES = Array.from({ length: 100 }, (_, step) => 5 * Math.round(12 * 1.045 ** step));
const curves = { ...CURVES };
for (const variant of VARIANTS.filter(({ id, check }) => check && new RegExp(values.only).test(id))) {
  const played = await repeat(variant.id, Number(values.games), (game) => {
    const seed = Number(values.seed) * 100_000 + game;
    return selfPlay(variant.id, seed, STEPS);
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
  '// Written by `npm run fit-curves`: for each variant without dice, the scale of its curve in chance.ts.\n' +
    `export const CURVES: Record<string, number> = {\n${rows.join('')}};\n`,
);
