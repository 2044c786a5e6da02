import { randomInt } from 'node:crypto';
import { currentHouse, startGame } from '../engine/rules/start.js';
import { variantOf } from '../engine/variants/index.js';
import { byColor, COLORS, type Color } from '../engine/vocabulary.js';
import { personalIndex } from '../store/indexes.js';
import type { Challenge, Game, Seat } from '../store/records.js';
import type { Actor } from './backend.js';
import type { Change } from './change.js';
import { restartClocks } from './deadlines.js';
import { GameEdit } from './edit.js';
import { editUser, saveNames } from './people.js';
import { Refusal } from './refusal.js';

const MAX_RUNNING_GAMES = 30;

export type Opponent = Pick<Actor, 'id' | 'names'> | { level: number };

export async function requireRoomForGame(
  { backend }: Change,
  guildId: string,
  userId: string,
  who: 'you have' | 'the challenger has',
): Promise<void> {
  if ((await personalIndex('running', guildId, userId).size(backend.store)) >= MAX_RUNNING_GAMES) {
    throw new Refusal(
      `${who} ${MAX_RUNNING_GAMES} games running here, which is the limit; one must end first`,
    );
  }
}

async function seatFor(
  current: Change,
  { guildId, terms }: Challenge,
  player: Opponent,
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
    return { seat: { ...seat, level: player.level, names: [`Knook level ${player.level}`] }, isNew: false };
  let isNew = false;
  const user = await editUser(current, player.id, ({ variantsPlayed }) => {
    isNew = !variantsPlayed.includes(terms.variant);
    if (isNew) variantsPlayed.push(terms.variant);
  });
  await saveNames(current, guildId, player);
  return { seat: { ...seat, userId: player.id, names: player.names, awayUntil: user.vacation.until }, isNew };
}

/** Starts the game that a challenge describes. It takes the challenge's id. */
export async function beginGame(
  current: Change,
  challenge: Challenge,
  opponent: Opponent,
  anchorId: string | null,
): Promise<Game> {
  const { id, guildId, channelId, terms } = challenge;
  const variant = variantOf(terms.variant);
  const started = startGame({
    variant,
    seed: current.backend.newSeed(),
    house: currentHouse(variant, terms.fatigue),
  });
  if (!started.ok) throw new Error(`${variant.name} cannot start: ${started.reason}`);
  const { state, events } = started.value;
  const own = await seatFor(current, challenge, challenge.challenger);
  const other = await seatFor(current, challenge, opponent);
  const ownColor: Color = challenge.color === 'random' ? (randomInt(2) ? 'white' : 'black') : challenge.color;
  const game: Game = {
    id,
    guildId,
    channelId,
    anchorId,
    threadId: null,
    threads: 1,
    wallStartedAt: current.wall,
    terms,
    seats: byColor((color) => (color === ownColor ? own : other).seat),
    state,
    version: 0,
    posts: 0,
    offers: [],
    pause: null,
    rating: null,
    rematchId: null,
  };
  restartClocks(game, current.now);
  const edit = new GameEdit(current, game);
  edit.list('running', true);
  edit.list('games', true);
  edit.post({ kind: 'start', events, intro: own.isNew || other.isNew }, state.table.waitingOn);
  for (const color of COLORS)
    if (terms.moveTime !== null && game.seats[color].awayUntil > current.now)
      edit.post({ kind: 'vacation', color }, []);
  edit.save();
  return game;
}
