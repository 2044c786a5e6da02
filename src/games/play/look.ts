import { seedHash } from '../../engine/dice/stream.js';
import { deckHashesOf } from '../../engine/record/deck-hashes.js';
import { type View, type Viewer, viewFor } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import type { GameEvent } from '../../engine/state/events.js';
import { type ByColor, byColor, type Color } from '../../engine/vocabulary.js';
import { personalIndex } from '../../store/indexes.js';
import { gameInThread } from '../../store/play/threads.js';
import type { Game, Seat, Settings } from '../../store/records.js';
import { type Actor, type Backend, momentOf } from '../backend.js';
import { deadlineAsOf } from '../clocks/deadlines.js';
import { settingsOf } from '../people/people.js';
import type { PremoveLine } from '../premove-list.js';
import type { Moment } from '../time.js';
import { colorIn, requireGame } from './edit.js';

/** What anyone may know of a game beside its board. */
export interface Summary extends Omit<Game, 'state' | 'seats'> {
  seats: ByColor<Omit<Seat, 'premoves'>>;
  seedHash: string;
  /** Null unless each player has their own deck. */
  deckHashes: ByColor<string> | null;
  /** Null until the game is over. A reopened game has several, with spaces between. */
  seed: string | null;
}

export function summaryOf({ state, seats, ...rest }: Game): Summary {
  const { seed, reseeds = [] } = state.secrets;
  return {
    ...rest,
    seats: byColor((color) => {
      const { premoves: _, ...seat } = seats[color];
      return seat;
    }),
    seedHash: seedHash(seed),
    deckHashes: deckHashesOf(state),
    seed: state.table.phase === 'over' ? [seed, ...reseeds.map((later) => later.seed)].join(' ') : null,
  };
}

/** A game as one person sees it now. */
export interface Look {
  game: Summary;
  view: View;
  /** What has happened this turn that the thread does not show yet. */
  unposted: GameEvent[];
  /** The viewer's own. */
  premoves: PremoveLine[];
  settings: Settings;
  moment: Moment;
  /** In a vote game: their side, what it sees, and the cards that they have chosen for a proposal so far. */
  voter?: { color: Color; view: View; draft: Action[] };
  /** In a vote game: why they are on neither side. */
  excluded?: 'no-role' | 'both-roles' | 'other-side' | 'full';
}

export function lookOf(game: Game, userId: string, settings: Settings, moment: Moment): Look {
  const viewer: Viewer = colorIn(game, userId) ?? 'spectator';
  const premoves = viewer === 'spectator' ? [] : game.seats[viewer].premoves;
  const unposted = game.unposted?.events ?? [];
  return { game: summaryOf(game), view: viewFor(game.state, viewer), unposted, premoves, settings, moment };
}

export async function lookAt(backend: Backend, actor: Actor, gameId: string): Promise<Look> {
  const [game, settings, moment] = await Promise.all([
    backend.store.get('game', gameId),
    settingsOf(backend, actor.id),
    momentOf(backend),
  ]);
  return lookOf(requireGame(game, actor), actor.id, settings, moment);
}

/** Whose clock a viewer is told of: their own if the game waits on them, and else those that it does wait on. */
export function clocksShown({ waitingOn, viewer }: View): readonly Color[] {
  const own = waitingOn.filter((color) => color === viewer);
  return own.length > 0 ? own : waitingOn;
}

export const gameIdIn = (backend: Backend, threadId: string): Promise<string | null> =>
  gameInThread(backend.store, threadId);

/** A person's games in one server that are running, or whose end could not be posted: those waiting on them first, then by deadline. */
export async function runningGames(
  backend: Backend,
  actor: Pick<Actor, 'id' | 'guildId'>,
): Promise<{ looks: Look[]; unreadable: number }> {
  const { store } = backend;
  const [running, paused, settings, moment] = await Promise.all([
    personalIndex('running', actor.guildId, actor.id).ids(store),
    personalIndex('paused', actor.guildId, actor.id).ids(store),
    settingsOf(backend, actor.id),
    momentOf(backend),
  ]);
  const ids = [...new Set([...running, ...paused])];
  const games = await Promise.all(ids.map((id) => store.getIfSound('game', id)));
  const looks = games.flatMap((game) => (game ? lookOf(game, actor.id, settings, moment) : []));
  const mine = ({ view }: Look) => Number(view.waitingOn.some((color) => color === view.viewer));
  const deadline = ({ game, view }: Look) =>
    clocksShown(view).map((color) => deadlineAsOf(game, game.seats[color], moment.now))[0] ?? 0;
  return {
    looks: looks.sort((a, b) => mine(b) - mine(a) || deadline(a) - deadline(b)),
    unreadable: ids.length - looks.length,
  };
}

/** The games in which this person can act now, but for the one that they are at. */
export const waitingGames = async (
  backend: Backend,
  actor: Pick<Actor, 'id' | 'guildId'>,
  exceptId: string,
): Promise<Look[]> =>
  (await runningGames(backend, actor)).looks.filter(
    ({ game, view }) =>
      game.id !== exceptId &&
      game.threadId &&
      !game.pause &&
      view.waitingOn.some((color) => color === view.viewer),
  );
