import { randomInt } from 'node:crypto';
import { byColor, type Color } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../../games/backend.js';
import { requireNotBarred } from '../../games/challenges/may-pair.js';
import { beginGame, type Player } from '../../games/challenges/new-game.js';
import { type Change, change } from '../../games/change.js';
import { newId } from '../../games/ids.js';
import { enrol } from '../../games/people/people.js';
import { GameEdit, isVoteGame, needsMending, requireGame } from '../../games/play/edit.js';
import { type Summary, summaryOf } from '../../games/play/look.js';
import { rehouse, resume } from '../../games/posts/pauses.js';
import { Refusal } from '../../games/refusal.js';
import { editGuild, guildOf, requireAllowed } from '../../games/servers/servers.js';
import type { Sight } from '../../games/servers/sight.js';
import { DAY } from '../../games/time.js';
import { runningVotesIndex } from '../../store/indexes.js';
import type { Game, Terms } from '../../store/records.js';
import { type Glance, glanceAt } from '../lists/game-lists.js';

const MAX_RUNNING = 10;
export const DEFAULT_TURN_TIME = DAY;

export interface VoteWish {
  channelId: string;
  /** The server's own, unless given. */
  variant?: string | undefined;
  turnTime: number;
  /** That of `side`. */
  color: Color | 'random';
  side: Player;
  opponent: Player;
}

async function begin(current: Change, actor: Actor, wish: VoteWish): Promise<Game> {
  const { backend } = current;
  const { guildId } = actor;
  await requireNotBarred(backend, actor);
  // Rewriting the server makes its limit hold against a race.
  const guild = await editGuild(current, guildId, () => ({}));
  requireAllowed(guild, wish.channelId);
  if ((await runningVotesIndex(guildId).size(backend.store)) >= MAX_RUNNING)
    throw new Refusal('vote-too-many', { most: MAX_RUNNING });
  const terms: Terms = {
    variant: wish.variant ?? guild.variant,
    moveTime: wish.turnTime,
    bank: null,
    rated: false,
    fatigue: false,
    decks: 'standard',
    lives: 1,
  };
  const drawn = randomInt(2) ? 'white' : 'black';
  const own = wish.color === 'random' ? drawn : wish.color;
  const players = byColor((color) => (color === own ? wish.side : wish.opponent));
  enrol(current, guildId, actor.id);
  return beginGame(current, { id: newId(), guildId, channelId: wish.channelId, terms, players });
}

export const startVote = (backend: Backend, actor: Actor, wish: VoteWish): Promise<Summary> =>
  change(backend, actor, async (current) => summaryOf(await begin(current, actor, wish)));

function playerIn({ seats }: Game, color: Color): Player {
  const { crowd, names, level } = seats[color];
  return crowd ? { crowd, names } : { level: level ?? 1 };
}

async function requireVoteGame({ tx }: Change, actor: Actor, gameId: string): Promise<Game> {
  const game = requireGame(await tx.get('game', gameId), actor);
  if (!isVoteGame(game)) throw new Refusal('vote-not-here');
  return game;
}

/** Starts the one game that follows a finished one, with colours swapped. */
export const playAgain = (backend: Backend, actor: Actor, gameId: string): Promise<Summary> =>
  change(backend, actor, async (current) => {
    const game = await requireVoteGame(current, actor, gameId);
    if (game.rematchId || game.state.table.phase !== 'over') throw new Refusal('vote-again-begun');
    const next = await begin(current, actor, {
      channelId: game.channelId,
      variant: game.terms.variant,
      turnTime: game.terms.moveTime ?? DEFAULT_TURN_TIME,
      color: 'black',
      side: playerIn(game, 'white'),
      opponent: playerIn(game, 'black'),
    });
    game.rematchId = next.id;
    new GameEdit(current, game).save();
    return summaryOf(next);
  });

/** A server's running vote games, oldest first. */
export async function runningVotes({ store }: Backend, guildId: string): Promise<Glance[]> {
  const ids = await runningVotesIndex(guildId).ids(store);
  const games = await Promise.all(ids.map((id) => store.getIfSound('game', id)));
  return games
    .flatMap((game) => (game ? glanceAt(game) : []))
    .sort((a, b) => a.game.wallStartedAt - b.game.wallStartedAt);
}

/** A game whose channel is gone is anyone's to move, or it would wait for ever. */
export const isInSight = (sight: Sight, { channelId }: Pick<Summary, 'channelId'>): boolean =>
  sight.sees(channelId) || sight.isDeleted(channelId);

const editPaused = (
  backend: Backend,
  actor: Actor,
  sight: Sight,
  gameId: string,
  work: (edit: GameEdit) => unknown,
): Promise<void> =>
  change(backend, actor, async (current) => {
    const edit = new GameEdit(current, await requireVoteGame(current, actor, gameId));
    if (!isInSight(sight, edit.game)) throw new Refusal('game-out-of-sight');
    if (!needsMending(edit.game)) throw new Refusal('game-has-thread');
    await work(edit);
    edit.save();
  });

export const retryVote = (backend: Backend, actor: Actor, sight: Sight, gameId: string): Promise<void> =>
  editPaused(backend, actor, sight, gameId, resume);

/** Gives a paused vote game a new thread. It keeps to its channel, and so to its readers, unless that is gone. */
export const rehouseVote = (
  backend: Backend,
  actor: Actor,
  sight: Sight,
  gameId: string,
  homeId: string,
): Promise<void> =>
  editPaused(backend, actor, sight, gameId, async (edit) => {
    const isGone = sight.isDeleted(edit.game.channelId);
    if (isGone) requireAllowed(await guildOf(backend, actor.guildId), homeId);
    rehouse(edit, isGone ? homeId : edit.game.channelId);
  });
