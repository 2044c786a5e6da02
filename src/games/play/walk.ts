import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { isBackingUp } from '../../store/backups/snapshot.js';
import { ALL_GUILDS, membersIndex, personalIndex } from '../../store/indexes.js';
import type { Game, Walk } from '../../store/records.js';
import type { Store } from '../../store/store.js';
import type { Backend } from '../backend.js';
import { type Change, change, setDue, setDueNow } from '../change.js';
import { skipUnreadable } from '../servers/servers.js';

// The walk takes each step through every stored game once, in the background. It goes by the indexes in
// order of id, as a SCAN cursor would mean nothing after Redis restarts or a backup is restored.

const ID = 'games';
/** How long one job walks before it notes its place. */
const STRETCH = 1000;

/** Brings older games into line with what today's code does as it writes a game. */
export interface WalkStep {
  /** Stored once every game has been visited. */
  name: string;
  /** Must be safe to repeat. */
  visit(current: Change, game: Game): unknown;
  /** The same, for each person in each server. */
  visitMember?(current: Change, guildId: string, userId: string): Promise<unknown>;
}

type Place = Walk['after'];
const START: Place = { guildId: '', userId: '', gameId: '' };
const blankWalk = (): Walk => ({ done: [], steps: [], after: START });

const from = (ids: string[], first: string): string[] => ids.filter((id) => id >= first).sort();

/** Each player's games in turn. A place with no game marks a player's start. */
async function* placesAfter(store: Store, last: Place): AsyncGenerator<Place> {
  for (const guildId of from(await ALL_GUILDS.ids(store), last.guildId)) {
    const firstUser = guildId === last.guildId ? last.userId : '';
    for (const userId of from(await membersIndex(guildId).ids(store), firstUser)) {
      const gameIds = ['', ...(await personalIndex('games', guildId, userId).ids(store))].sort();
      for (const gameId of gameIds)
        if (userId !== firstUser || gameId > last.gameId) yield { guildId, userId, gameId };
    }
  }
}

async function visit(backend: Backend, { guildId, userId, gameId }: Place, steps: WalkStep[]): Promise<void> {
  for (const step of steps.filter(({ visitMember }) => gameId || visitMember)) {
    await change(backend, null, async (current) => {
      if (!gameId) return void (await step.visitMember?.(current, guildId, userId));
      const game = await current.tx.get('game', gameId);
      // A game is on both players' lists, and is visited from the first.
      if (game && Object.values(game.seats).every((seat) => (seat.userId ?? userId) >= userId))
        await step.visit(current, game);
    }).catch(skipUnreadable);
  }
}

/** Returns where it stopped, or null at the end. */
async function walkStretch(
  backend: Backend,
  after: Place,
  steps: WalkStep[],
  stretch: number,
): Promise<Place | null> {
  const end = performance.now() + stretch;
  for await (const place of placesAfter(backend.store, after)) {
    await visit(backend, place, steps);
    if (performance.now() >= end) return place;
  }
  return null;
}

const undone = (steps: readonly WalkStep[], { done }: Walk): WalkStep[] =>
  steps.filter(({ name }) => !done.includes(name));

/** Owes the walk if any step has not been through the stored games. */
export const oweWalk = (backend: Backend, steps: readonly WalkStep[]): Promise<void> =>
  change(backend, null, async (current) => {
    const walk = await current.tx.getOr('walk', ID, blankWalk());
    if (undone(steps, walk).length > 0 && (await ALL_GUILDS.size(backend.store)) > 0)
      setDueNow(current, 'walk', ID);
  });

/** Walks on for a stretch, and stays owed until every step is done. */
export async function walkOn(backend: Backend, all: readonly WalkStep[], stretch = STRETCH): Promise<void> {
  // A backup ends by reading, in one go, all that changed while it ran.
  if (await isBackingUp(backend.store)) {
    // Knook time stands still while no bot runs, so this wait cannot be left to the sweep.
    await sleep(STRETCH);
    return change(backend, null, async (current) => setDueNow(current, 'walk', ID));
  }
  const walk = (await backend.store.getIfSound('walk', ID)) ?? blankWalk();
  // A step that was added part of the way through waits for a walk of its own.
  const steps =
    walk.steps.length > 0 ? all.filter(({ name }) => walk.steps.includes(name)) : undone(all, walk);
  const names = steps.map(({ name }) => name);
  const after = steps.length > 0 ? await walkStretch(backend, walk.after, steps, stretch) : null;
  const next = after ? { ...walk, steps: names, after } : { ...blankWalk(), done: [...walk.done, ...names] };
  await change(backend, null, async (current) => {
    // If another worker has walked meanwhile, its place stands.
    if (!isDeepStrictEqual(await current.tx.getOr('walk', ID, blankWalk()), walk)) return;
    current.tx.put('walk', ID, next);
    if (undone(all, next).length > 0) setDueNow(current, 'walk', ID);
    else setDue(current, 'walk', ID, null);
  });
}
