import { currentHouse, startGame } from '../../engine/rules/start.js';
import { variantOf } from '../../engine/variants/index.js';
import { type ByColor, byColor, COLORS, type Color, recordedComputer } from '../../engine/vocabulary.js';
import { personalIndex } from '../../store/indexes.js';
import type { Game, Seat } from '../../store/records.js';
import type { Crowd } from '../../store/votes/vote-schema.js';
import type { Actor, Backend } from '../backend.js';
import type { Change } from '../change.js';
import { awayUntilIn, restartClocks } from '../clocks/deadlines.js';
import { deckToPlay } from '../decks/decks.js';
import { editUser, saveNames } from '../people/people.js';
import { GameEdit } from '../play/edit.js';
import { Refusal, RuleRefusal } from '../refusal.js';
import { countThisWeek } from '../servers/activity.js';

const MAX_RUNNING_GAMES = 30;

export type Player =
  Pick<Actor, 'id' | 'names' | 'locale'> | { level: number } | { crowd: Crowd; names: string[] };

/** All that a game begins from. A challenge is one way to make it. */
export interface Pairing
  extends Pick<Game, 'id' | 'guildId' | 'channelId' | 'terms'>,
    Partial<Pick<Game, 'anchorId' | 'origin' | 'announcements' | 'isSought'>> {
  players: ByColor<Player>;
  /** The position to start from, if not the variant's own. */
  fen?: string;
  /** Who does not know yet that the game begins. The first post pings them, as well as whoever it waits on. */
  absent?: readonly Color[];
}

export const hasRoomForGame = async ({ store }: Backend, guildId: string, userId: string): Promise<boolean> =>
  (await personalIndex('running', guildId, userId).size(store)) < MAX_RUNNING_GAMES;

export async function requireRoomForGame(
  { backend }: Change,
  guildId: string,
  userId: string,
  whenFull: 'challenge-you-full' | 'challenge-challenger-full' = 'challenge-you-full',
): Promise<void> {
  if (!(await hasRoomForGame(backend, guildId, userId))) {
    throw new Refusal(whenFull, { most: MAX_RUNNING_GAMES });
  }
}

async function seatFor(
  current: Change,
  { guildId, terms }: Pairing,
  player: Player,
): Promise<{ seat: Seat; isNew: boolean }> {
  const seat: Seat = {
    userId: null,
    names: [],
    level: null,
    deadline: null,
    reminded: false,
    awayUntil: 0,
    premoves: [],
  };
  if ('level' in player)
    return { seat: { ...seat, level: player.level, names: [recordedComputer(player.level)] }, isNew: false };
  if ('crowd' in player) return { seat: { ...seat, ...player }, isNew: true };
  let isNew = false;
  const user = await editUser(current, { id: player.id, guildId }, ({ variantsPlayed }) => {
    isNew = !variantsPlayed.includes(terms.variant);
    if (isNew) variantsPlayed.push(terms.variant);
  });
  await saveNames(current, guildId, player);
  return {
    seat: { ...seat, userId: player.id, names: player.names, awayUntil: awayUntilIn(terms, user) },
    isNew,
  };
}

async function ownDecksOf(current: Change, { players }: Pairing) {
  const deckOf = (player: Player) => deckToPlay(current, 'id' in player ? player.id : null);
  return { white: await deckOf(players.white), black: await deckOf(players.black) };
}

/** Starts a game. One change may start many, in turn. The limit on running games is for the caller to check. */
export async function beginGame(current: Change, pairing: Pairing): Promise<Game> {
  const {
    id,
    guildId,
    channelId,
    terms,
    players,
    fen,
    anchorId = null,
    origin = null,
    absent = [],
  } = pairing;
  if (await current.tx.get('game', id)) throw new Refusal('challenge-game-begun');
  const variant = variantOf(terms.variant);
  const decks = terms.decks === 'own' ? await ownDecksOf(current, pairing) : null;
  const started = startGame({
    variant,
    seed: current.backend.newSeed(),
    house: currentHouse(variant, terms.fatigue, terms.lives),
    ...(decks && { ownDecks: byColor((color) => decks[color].cards) }),
    ...(fen !== undefined && { fen }),
  });
  if (!started.ok) throw new RuleRefusal({ code: 'impossible-opening', why: started.reason });
  const { state, events } = started.value;
  if (state.table.outcome) throw new Refusal('challenge-game-over');
  const seated = {
    white: await seatFor(current, pairing, players.white),
    black: await seatFor(current, pairing, players.black),
  };
  const game: Game = {
    id,
    guildId,
    channelId,
    anchorId,
    announcements: pairing.announcements,
    threadId: null,
    threads: 1,
    wallStartedAt: current.wall,
    terms,
    seats: byColor((color) => seated[color].seat),
    state,
    version: 0,
    posts: 0,
    offers: [],
    pause: null,
    rating: null,
    rematchId: null,
    origin,
    isSought: pairing.isSought,
    followed: null,
  };
  restartClocks(game, current.now);
  const edit = new GameEdit(current, game);
  edit.list('running', true);
  edit.list('games', true);
  countThisWeek(current, guildId, 'games');
  const called = COLORS.filter((color) => state.table.waitingOn.includes(color) || absent.includes(color));
  const intro = seated.white.isNew || seated.black.isNew;
  const standIns = COLORS.filter((color) => decks?.[color].isStandIn);
  edit.post({ kind: 'start', events, intro, ...(standIns.length > 0 && { standIns }) }, called);
  for (const color of COLORS)
    if (terms.moveTime !== null && game.seats[color].awayUntil > current.now)
      edit.post({ kind: 'vacation', color }, []);
  edit.save();
  return game;
}
