import { z } from 'zod';
import { color } from '../state-schema.js';
import { upgradeEvents } from './events-1.js';
import type { Unchecked } from './step.js';

const oldDeck = z.array(z.object({ id: z.string(), copies: z.int(), power: z.int() }));
const oldTable = z.looseObject({
  house: z.looseObject({ deck: oldDeck }).nullable(),
  lastMove: z.object({ from: z.string(), to: z.string() }).nullable(),
  pieces: z.array(z.looseObject({ square: z.string(), color })),
});
const oldPost = z.looseObject({ news: z.looseObject({}), view: oldTable });

const powersIn = ({ house }: z.infer<typeof oldTable>): Record<string, number> =>
  Object.fromEntries(house?.deck.flatMap(({ id, power }) => (power > 0 ? [[id, power]] : [])) ?? []);

export function upgradePost(stored: Unchecked): Unchecked {
  const { news, view, ...post } = oldPost.parse(stored);
  const events = news.events && upgradeEvents(news.events, { ...view, powers: powersIn(view) });
  return { ...post, news: { ...news, events }, view };
}
