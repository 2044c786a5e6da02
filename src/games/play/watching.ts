import { isDeepStrictEqual } from 'node:util';
import type { Deed } from '../../engine/record/deeds.js';
import { BrokenLog } from '../../engine/record/history.js';
import { parseFormation } from '../../engine/rules/parse-formation.js';
import { type View, viewFor } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import { variantOf } from '../../engine/variants/index.js';
import { type ChangeListener, listenForChanges } from '../../store/changes.js';
import { readLog } from '../../store/play/game-log.js';
import type { Game, Settings } from '../../store/records.js';
import { type Backend, momentOf } from '../backend.js';
import { Refusal } from '../refusal.js';
import { guildOf } from '../servers/servers.js';
import { colorIn } from './edit.js';
import { readRecorded } from './export.js';
import { type Look, lookOf } from './look.js';
import { NoPast } from './past.js';
import { replayOf, rewind } from './rewind.js';

// A game as the touch board may show it, to people who hold its link. `web/gate.ts` says which of them may see it.

export class NotShown extends Refusal<'watch-no-game' | 'watch-removed' | 'watch-off'> {}

export const NO_SUCH_GAME = 'watch-no-game';

/** One reading of a game, for any number of viewers. */
export interface Showing {
  guildId: string;
  version: number;
  lookOf(userId: string | null, settings: Settings): Look;
  /** One for each action, and none if the log does not replay. Null if they were not asked for. */
  deeds: Deed[] | null;
}

async function shownGame(backend: Backend, id: string): Promise<Game> {
  const game = await backend.store.get('game', id);
  if (!game) throw new NotShown(NO_SUCH_GAME);
  const { linksOff, removed } = await guildOf(backend, game.guildId);
  if (removed) throw new NotShown('watch-removed');
  if (linksOff) throw new NotShown('watch-off');
  return game;
}

const ifBroken =
  <T>(instead: () => T) =>
  (error: unknown): T | Promise<never> =>
    error instanceof BrokenLog ? instead() : Promise.reject(error);

/** Replays the log only if `needsDeeds` says so of the game's version. */
export async function showingOf(
  backend: Backend,
  id: string,
  needsDeeds: (version: number) => boolean = () => false,
): Promise<Showing> {
  const [found, moment] = await Promise.all([shownGame(backend, id), momentOf(backend)]);
  const { game, log } = needsDeeds(found.version)
    ? await readRecorded(backend, id)
    : { game: found, log: null };
  const replay = log && (await replayOf(game.state, log).catch(ifBroken(() => ({ deeds: [] }))));
  return {
    guildId: game.guildId,
    version: game.version,
    lookOf: (userId, settings) => lookOf(game, userId ?? '', settings, moment),
    deeds: replay?.deeds.map(({ mark: _, ...deed }) => deed) ?? null,
  };
}

/** What someone saw after so many actions. */
export async function viewAfter(
  backend: Backend,
  id: string,
  userId: string | null,
  count: number,
): Promise<View> {
  const [game, log] = await Promise.all([shownGame(backend, id), readLog(backend.store, id)]);
  if (count > log.length) throw new Refusal('watch-no-position');
  const state = await rewind(game.state, log.slice(0, count)).catch(ifBroken(() => null));
  if (!state) throw new NoPast();
  return viewFor(state, colorIn(game, userId ?? '') ?? 'spectator');
}

/** Whether the player who looks took just this action, after so many others. An army's place is not known. */
export async function wasTaken(
  { store }: Backend,
  { game, view }: Look,
  action: Action,
  after: number,
): Promise<boolean> {
  const { viewer: color, variant } = view;
  if (color === 'spectator') return false;
  const log = await readLog(store, game.id);
  if (action.type !== 'setup') return isDeepStrictEqual(log[after], { color, action });
  const army = parseFormation(variantOf(variant), color, action.formation);
  return (
    army.ok &&
    log.some((entry) => isDeepStrictEqual(entry, { color, action: { ...action, formation: army.value } }))
  );
}

export async function playersOf({ store }: Backend, id: string): Promise<string[]> {
  const game = await store.getIfSound('game', id);
  return Object.values(game?.seats ?? {}).flatMap(({ userId }) => userId ?? []);
}

export const followChanges = ({ store }: Backend, listener: ChangeListener): (() => void) =>
  listenForChanges(store, listener);
