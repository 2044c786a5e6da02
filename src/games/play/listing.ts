import { isDeepStrictEqual } from 'node:util';
import { addToLists, COMPUTER, takeOffLists } from '../../store/lists/game-lists.js';
import type { Game, Listing } from '../../store/records.js';
import type { Change } from '../change.js';

/** A game keeps the time of its first ending, whatever is ruled later. If that was not noted, its start stands for it. */
function listedAt({ listing, followed, wallStartedAt }: Game, isOver: boolean, wall: number): number {
  if (!isOver) return wallStartedAt;
  if (listing?.isOver) return listing.wallAt;
  return listing || followed ? wall : wallStartedAt;
}

export function listingOf({ wall }: Change, game: Game): Listing {
  const isOver = game.state.table.phase === 'over';
  return {
    channelId: game.channelId,
    isOver,
    wallAt: listedAt(game, isOver, wall),
    players: isOver
      ? Object.values(game.seats).flatMap(({ userId, level }) => userId ?? (level === null ? [] : COMPUTER))
      : [],
  };
}

export function unlist({ tx }: Change, { id, guildId, listing }: Game): void {
  if (listing) takeOffLists(tx, guildId, id, listing);
}

/** Moves a game to the lists in which it belongs. It must then be written. */
export function relist(current: Change, game: Game): void {
  const listing = listingOf(current, game);
  if (isDeepStrictEqual(listing, game.listing)) return;
  unlist(current, game);
  addToLists(current.tx, game.guildId, game.id, listing);
  game.listing = listing;
}
