import { Index } from '../indexes.js';
import { KEYS } from '../keys.js';
import type { Listing } from '../records.js';
import { script } from '../script.js';
import type { Store } from '../store.js';
import type { Transaction } from '../transaction.js';

// Each channel has lists of its own, and a page merges those of the channels that the asker can see. So hidden
// games are never read. An entry is a time and a game's id, and sorts as text, so it also marks a place in a list.

/** Stands for Knook among a game's players. */
export const COMPUTER = 'computer';
const TIME_DIGITS = 9;

/** The running games, the finished ones, or one player's finished ones. */
export type ListName = 'running' | 'finished' | `finished:${string}`;

/** The place just before the games of this wall time. */
export const placeAt = (wall: number): string => Math.floor(wall).toString(36).padStart(TIME_DIGITS, '0');
export const gameIdOf = (entry: string): string => entry.slice(TIME_DIGITS);

/** The channels that have had a listed game. */
export const gameChannels = (guildId: string): Index => new Index(KEYS.gameChannels(guildId));

function keysOf(guildId: string, { channelId, isOver, players }: Listing): string[] {
  const names = isOver ? ['finished', ...players.map((id) => `finished:${id}`)] : ['running'];
  return names.map((name) => KEYS.gameList(guildId, channelId, name));
}

export function addToLists(tx: Transaction, guildId: string, id: string, listing: Listing): void {
  for (const key of keysOf(guildId, listing)) tx.write('ZADD', key, 0, placeAt(listing.wallAt) + id);
  gameChannels(guildId).add(tx, listing.channelId);
}

export function takeOffLists(tx: Transaction, guildId: string, id: string, listing: Listing): void {
  for (const key of keysOf(guildId, listing)) tx.write('ZREM', key, placeAt(listing.wallAt) + id);
}

/** Deletes these lists in every channel, with any entries of games that cannot be read. */
export async function dropLists(tx: Transaction, guildId: string, names: ListName[]): Promise<void> {
  for (const channelId of await gameChannels(guildId).ids(tx.store))
    for (const name of names) tx.write('DEL', KEYS.gameList(guildId, channelId, name));
}

// ARGV: the newest entry wanted, the bound of those newer, and the size of a page.
const readPages = script(`
local total, newer, entries, earlier = 0, 0, {}, {}
for _, key in ipairs(KEYS) do
  total = total + redis.call('ZCARD', key)
  for _, entry in ipairs(redis.call('ZREVRANGEBYLEX', key, ARGV[1], '-', 'LIMIT', 0, ARGV[3] + 1)) do
    entries[#entries + 1] = entry
  end
  newer = newer + redis.call('ZLEXCOUNT', key, ARGV[2], '+')
  for _, entry in ipairs(redis.call('ZRANGEBYLEX', key, ARGV[2], '+', 'LIMIT', 0, ARGV[3])) do
    earlier[#earlier + 1] = entry
  end
end
return { total, newer, entries, earlier }`);

export interface ListPage {
  /** Newest first. */
  entries: string[];
  total: number;
  /** How many come before this page. */
  skipped: number;
  /** Where the pages on either side start. */
  newer: string | null;
  older: string | null;
}

export interface ListQuery {
  guildId: string;
  channelIds: string[];
  name: ListName;
}

/** A page of these channels' lists as one, from a place or from the newest. */
export async function readPage(
  store: Store,
  { guildId, channelIds, name }: ListQuery,
  from: string | null,
  size: number,
): Promise<ListPage> {
  const keys = channelIds.map((id) => store.fullKey(KEYS.gameList(guildId, id, name)));
  const bounds = from === null ? ['+', '+'] : [`[${from}`, `(${from}`];
  const [total, skipped, entries, earlier] = (await store.ask(KEYS.gameChannels(guildId), (redis) =>
    readPages(redis, keys, [...bounds, size]),
  )) as [number, number, string[], string[]];
  entries.sort().reverse();
  return {
    entries: entries.slice(0, size),
    total,
    skipped,
    newer: earlier.sort().slice(0, size).at(-1) ?? null,
    older: entries[size] ?? null,
  };
}
