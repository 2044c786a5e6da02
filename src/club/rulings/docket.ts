import type { Outcome } from '../../engine/state/events.js';
import type { Actor, Backend } from '../../games/backend.js';
import { gameIdIn, type Summary, summaryOf } from '../../games/play/look.js';
import type { Sight } from '../../games/servers/sight.js';
import { personalIndex } from '../../store/indexes.js';
import { gameChannels, gameIdOf, type ListName, readPage } from '../../store/lists/game-lists.js';

/** What one menu holds. */
const PAGE = 25;

export interface Case {
  game: Summary;
  outcome: Outcome | null;
  moveNumber: number;
}

/** Games that a manager can choose from, away from their threads. */
export interface Docket {
  running: Case[];
  finished: Case[];
  /** Where the pages of finished games on either side start. */
  newer: string | null;
  older: string | null;
}

/** A game whose channel is lost to Knook is hidden from nobody who manages the server. */
export const isInReach = (sight: Sight, channelId: string): boolean =>
  sight.sees(channelId) || sight.isLost(channelId);

/** One player's games, or with null the server's latest. */
export async function docketOf(
  { store }: Backend,
  { guildId }: Actor,
  sight: Sight,
  playerId: string | null,
  from: string | null,
): Promise<Docket> {
  const channelIds = (await gameChannels(guildId).ids(store)).filter((id) => isInReach(sight, id));
  const pageOf = (name: ListName, start: string | null) =>
    readPage(store, { guildId, channelIds, name }, start, PAGE);
  async function casesOf(ids: string[]): Promise<Case[]> {
    const games = await Promise.all(ids.map((id) => store.getIfSound('game', id)));
    return games.flatMap((game) => {
      if (!game || !isInReach(sight, game.channelId)) return [];
      const { outcome, moveNumber } = game.state.table;
      return { game: summaryOf(game), outcome, moveNumber };
    });
  }
  const running = playerId
    ? (await personalIndex('running', guildId, playerId).ids(store)).slice(0, 3 * PAGE)
    : (await pageOf('running', null)).entries.map(gameIdOf);
  const { entries, newer, older } = await pageOf(playerId ? `finished:${playerId}` : 'finished', from);
  return { running: await casesOf(running), finished: await casesOf(entries.map(gameIdOf)), newer, older };
}

/** The game that a link to its thread, the thread's id or its own id names. */
export async function gameIdFrom(backend: Backend, text: string): Promise<string | null> {
  for (const threadId of text.match(/\d{17,20}/g)?.slice(0, 3) ?? []) {
    const id = await gameIdIn(backend, threadId);
    if (id) return id;
  }
  return /^\s*(?:knook-)?([a-z\d]{10})(?:\.pgn|\.gif)?\s*$/.exec(text)?.[1] ?? null;
}
