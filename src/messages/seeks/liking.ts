import { isDeepStrictEqual } from 'node:util';
import { type Liking, MAX_GAMES } from '../../club/seeks/seeking.js';
import { VARIANTS } from '../../engine/variants/index.js';
import { CLOCKS, type Clock, clockOf } from '../../games/clocks/clocks.js';
import { Refusal } from '../../games/refusal.js';
import { variantNoun } from '../../phrases/nouns.js';
import { clockPhrase } from '../../phrases/times.js';
import { say } from '../../words/say.js';
import { type Button, button, type Id, type Style } from '../controls.js';

// What someone is choosing travels in the ids of the controls, so nothing is stored until they start.

export const GAME_COUNTS = Array.from({ length: MAX_GAMES }, (_, index) => index + 1);

/** The value of the `clock` option. */
export const clockValueOf = (clock: Clock): string =>
  Object.keys(CLOCKS).find((value) => isDeepStrictEqual(CLOCKS[value], clockOf(clock))) ?? 'none';

export function clockNamed(value: string): Clock {
  const clock = Object.hasOwn(CLOCKS, value) ? CLOCKS[value] : undefined;
  if (!clock) throw new Refusal('trouble-unknown-control');
  return clock;
}

/** Those that exist, in their usual order. */
export const variantsAmong = (ids: readonly string[]): string[] =>
  VARIANTS.flatMap(({ id }) => (ids.includes(id) ? id : []));

export const likingId = (name: string, liking: Liking): Id => [
  name,
  liking.variants.join('&') || '-',
  clockValueOf(liking),
  liking.games,
];

export const likingIn = ([variants = '', clock = '', games]: string[]): Liking => ({
  variants: variantsAmong(variants.split('&')),
  ...clockNamed(clock),
  games: GAME_COUNTS.find((count) => String(count) === games) ?? 1,
});

export const likingValues = (liking: Liking) => ({
  variants: liking.variants.map(variantNoun),
  clock: clockPhrase(liking),
});

/** Shows the presser their seek, or if they have none proposes this one. */
export const seekButton = (proposed?: Liking, style?: Style): Button =>
  button(say('seek-open'), proposed ? likingId('seek', proposed) : ['seek'], style);

export const stopSeekingButton = (): Button => button(say('seek-stop'), ['seek-stop']);
