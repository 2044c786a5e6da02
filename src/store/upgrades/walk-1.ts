import { openChallengesIndex, personalIndex } from '../indexes.js';
import { addToLists } from '../lists/game-lists.js';
import type { Game, Listing } from '../records.js';
import type { Transaction } from '../transaction.js';

// What format 1 left undone, and reading alone cannot put right. The walk takes each step through every stored game.

interface Writing {
  tx: Transaction;
  now: number;
}

/** What the steps need of today's rules, which the store does not know. */
export interface Today<C> {
  listingOf(current: C, game: Game): Listing;
  /** Packs a finished game if its last post is made, and tells if it did. */
  compact(current: C, game: Game): Promise<boolean>;
  save(current: C, game: Game): void;
  owePosts(current: C, id: string): void;
}

export const stepsFrom1 = <C extends Writing>(today: Today<C>) => [
  {
    name: 'compaction',
    /** It listed no game, and packed none. */
    async visit(current: C, game: Game) {
      if (game.listing) return;
      game.listing = today.listingOf(current, game);
      // Packing comes first, as a full Redis takes a write that begins by deleting.
      const isPacked = game.listing.isOver && !game.followed && (await today.compact(current, game));
      if (!isPacked) current.tx.put('game', game.id, game);
      addToLists(current.tx, game.guildId, game.id, game.listing);
    },
    /** It kept no list of the challenges that anyone may accept. */
    async visitMember({ tx }: C, guildId: string, userId: string) {
      for (const id of await personalIndex('challenges', guildId, userId).ids(tx.store))
        if ((await tx.get('challenge', id))?.opponentId === null) openChallengesIndex(guildId).add(tx, id);
    },
  },
  {
    name: 'vacations',
    /** It did not note that the end of a vacation is to be told. */
    visit(current: C, game: Game) {
      const away = Object.values(game.seats).filter(
        ({ awayUntil, returning }) => awayUntil > current.now && !returning,
      );
      if (game.state.table.phase === 'over' || away.length === 0) return;
      for (const seat of away) seat.returning = true;
      today.save(current, game);
    },
  },
  {
    name: 'refusals',
    /** It stopped posting at a refusal of unknown cause, and left the game until a player came. */
    visit(current: C, game: Game) {
      if (game.pause?.obstacle === 'refused') today.owePosts(current, game.id);
    },
  },
];
