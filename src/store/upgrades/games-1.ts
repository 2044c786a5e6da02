import { z } from 'zod';
import { color } from '../play/state-schema.js';
import { upgradeEvents } from './events-1.js';
import type { Unchecked } from './step.js';

const oldDeck = z.array(z.object({ id: z.string(), copies: z.int().min(0).max(99), power: z.int() }));
const oldTable = z.looseObject({
  house: z.looseObject({ deck: oldDeck }).nullable(),
  lastMove: z.object({ from: z.string(), to: z.string() }).nullable(),
  pieces: z.array(z.looseObject({ square: z.string(), color })),
});
const oldGame = z.looseObject({ state: z.object({ table: oldTable, secrets: z.looseObject({}) }) });
const oldPost = z.looseObject({ news: z.looseObject({}), view: oldTable });

const powersIn = ({ house }: z.infer<typeof oldTable>): Record<string, number> =>
  Object.fromEntries(house?.deck.flatMap(({ id, power }) => (power > 0 ? [[id, power]] : [])) ?? []);

function upgradeTable(old: z.infer<typeof oldTable>): Unchecked {
  const { house } = old;
  return {
    ...old,
    opening: { fen: null, ownDecks: false, rules: 1 },
    house: house && { dice: house.dice, powers: powersIn(old), fatigue: house.fatigue },
  };
}

/** Both players had the one deck that the table listed. */
export function upgradeGame(stored: Unchecked): Unchecked {
  const { state, ...game } = oldGame.parse(stored);
  const deck = state.table.house?.deck.flatMap(({ id, copies }) => Array<string>(copies).fill(id)) ?? [];
  const secrets = { ...state.secrets, deckLists: { white: deck, black: deck } };
  return { ...game, state: { table: upgradeTable(state.table), secrets } };
}

export function upgradePost(stored: Unchecked): Unchecked {
  const { news, view, ...post } = oldPost.parse(stored);
  const events = news.events && upgradeEvents(news.events, { ...view, powers: powersIn(view) });
  return { ...post, news: { ...news, events }, view: upgradeTable(view) };
}

/** Format 1 did, and its games are known by having no `listing` until they are next written. */
export const postedEveryAction = ({ listing }: { listing?: unknown }): boolean => !listing;
