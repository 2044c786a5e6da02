import type { Outcome } from '../../engine/state/events.js';
import type { Actor, Backend } from '../../games/backend.js';
import { type Summary, summaryOf } from '../../games/play/look.js';
import type { Sight } from '../../games/servers/sight.js';
import {
  gameChannels,
  gameIdOf,
  type ListPage,
  type ListQuery,
  readPage,
} from '../../store/lists/game-lists.js';
import type { Game } from '../../store/records.js';

export { COMPUTER } from '../../store/lists/game-lists.js';

const PAGE = 8;
export const MAX_EXPORTED = 1000;

/** The server's running games, or its finished ones: all, or those of a person or of `COMPUTER`. */
export type Shelf = { kind: 'running' } | { kind: 'finished'; playerId: string | null };

/** A game as those outside its thread are told of it. */
export interface Glance {
  game: Summary;
  outcome: Outcome | null;
  /** Null before the first move can be made. */
  moveNumber: number | null;
}

export function glanceAt(game: Game): Glance {
  const { outcome, moveNumber, phase } = game.state.table;
  return {
    game: summaryOf(game),
    outcome,
    moveNumber: phase === 'setup' || phase === 'order' ? null : moveNumber,
  };
}

export async function gamesOf({ store }: Backend, entries: string[]): Promise<Game[]> {
  const games = await Promise.all(entries.map((entry) => store.getIfSound('game', gameIdOf(entry))));
  return games.flatMap((game) => game ?? []);
}

export const channelsWithGames = ({ store }: Backend, guildId: string): Promise<string[]> =>
  gameChannels(guildId).ids(store);

async function queryFor({ store }: Backend, actor: Actor, sight: Sight, shelf: Shelf): Promise<ListQuery> {
  const playerId = shelf.kind === 'finished' ? shelf.playerId : null;
  // Players must not lose their own games with a channel.
  const channelIds = (await gameChannels(actor.guildId).ids(store)).filter(
    (id) => sight.sees(id) || (playerId === actor.id && sight.isLost(id)),
  );
  return { guildId: actor.guildId, channelIds, name: playerId ? `finished:${playerId}` : shelf.kind };
}

export interface ShelfPage extends ListPage {
  glances: Glance[];
}

/** A page of the games that the actor can see. `from` is one of an earlier page's places. */
export async function browse(
  backend: Backend,
  actor: Actor,
  sight: Sight,
  shelf: Shelf,
  from: string | null,
): Promise<ShelfPage> {
  const query = await queryFor(backend, actor, sight, shelf);
  const asked = await readPage(backend.store, query, from, PAGE);
  const page = from && asked.entries.length === 0 ? await readPage(backend.store, query, null, PAGE) : asked;
  return { ...page, glances: (await gamesOf(backend, page.entries)).map(glanceAt) };
}

/** As many of the games from this place on as one file takes. */
export async function gamesToExport(
  backend: Backend,
  actor: Actor,
  sight: Sight,
  shelf: Shelf,
  from: string | null,
): Promise<ListPage & { gameIds: string[] }> {
  const page = await readPage(
    backend.store,
    await queryFor(backend, actor, sight, shelf),
    from,
    MAX_EXPORTED,
  );
  return { ...page, gameIds: page.entries.map(gameIdOf) };
}
