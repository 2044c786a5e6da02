import { VARIANTS } from '../engine/variants/index.js';
import { opposite } from '../engine/vocabulary.js';
import { INDEXES, KEYS, memberId, rivalryId } from '../store/keys.js';
import type { Game } from '../store/records.js';
import type { Backend } from './backend.js';
import { dropChallenge } from './challenges.js';
import { type Change, change, setDue } from './change.js';
import { isAbortable } from './deadlines.js';
import { colorIn, editGame } from './edit.js';
import { giveUp } from './endings.js';
import { keepAllowance } from './ratings.js';
import { guildOf, skipUnreadable } from './servers.js';

// Each step here is one small write and safe to repeat. The indexes go last, so a cut run can be finished.

function dropRivalry({ tx }: Change, { guildId, seats: { white, black } }: Game): void {
  if (white.userId && black.userId) tx.remove('rivalry', rivalryId(guildId, white.userId, black.userId));
}

async function eraseMember(
  backend: Backend,
  guildId: string,
  userId: string,
  eraseGame: (id: string) => Promise<unknown>,
): Promise<void> {
  const idsIn = (index: (typeof INDEXES)[number]) =>
    backend.store.members(KEYS.index(index, guildId, userId));
  for (const id of [...(await idsIn('challenges')), ...(await idsIn('invitations'))])
    await dropChallenge(backend, id).catch(skipUnreadable);
  for (const id of await idsIn('games')) await eraseGame(id).catch(skipUnreadable);
  await change(backend, null, async ({ tx }) => {
    tx.remove('member', memberId(guildId, userId));
    for (const { id } of VARIANTS) tx.write('ZREM', KEYS.ladder(guildId, id), userId);
    for (const index of INDEXES) tx.write('DEL', KEYS.index(index, guildId, userId));
    tx.write('SREM', KEYS.members(guildId), userId);
    tx.write('SREM', KEYS.guildsOf(userId), guildId);
    // Settings serve every server, so they go with the last.
    if ((await backend.store.members(KEYS.guildsOf(userId))).every((id) => id === guildId))
      tx.remove('user', userId);
  });
}

/** Deletes what is stored about a person. Their games stay for their opponents, with an empty seat, or go if they have none. */
export async function forgetPerson(backend: Backend, userId: string): Promise<void> {
  const leaveGame = async (id: string) => {
    const isEmpty = await editGame(backend, id, async (edit) => {
      const { game } = edit;
      const color = colorIn(game, userId);
      if (!color) return false;
      if (!edit.isOver) await giveUp(edit, color, isAbortable(game.state.table));
      const stayerId = game.seats[opposite(color)].userId;
      if (stayerId) await keepAllowance(edit.change, game.guildId, stayerId, userId);
      dropRivalry(edit.change, game);
      Object.assign(game.seats[color], { userId: null, names: [], awayUntil: 0 });
      return !game.seats.white.userId && !game.seats.black.userId;
    });
    if (isEmpty) await deleteGame(backend, id);
  };
  for (const guildId of await backend.store.members(KEYS.guildsOf(userId)))
    await eraseMember(backend, guildId, userId, leaveGame);
  await change(backend, null, async ({ tx }) => tx.remove('user', userId));
}

const deleteGame = (backend: Backend, id: string): Promise<void> =>
  change(backend, null, async (current) => {
    const { tx } = current;
    const game = await tx.get('game', id).catch(skipUnreadable);
    if (game) dropRivalry(current, game);
    if (game?.threadId) tx.write('DEL', KEYS.thread(game.threadId));
    tx.remove('game', id);
    tx.remove('delivery', id);
    for (const key of [KEYS.log(id), KEYS.outbox(id)]) tx.write('DEL', key);
    for (const debt of ['posts', 'computer'] as const) tx.write('ZREM', KEYS.owed(debt), id);
    setDue(current, 'game', id, null);
  });

/** Deletes all of a server's data, unless the bot has been added back. */
export async function purgeGuild(backend: Backend, guildId: string): Promise<void> {
  if (!(await guildOf(backend, guildId)).removed)
    return change(backend, null, async (current) => setDue(current, 'guild', guildId, null));
  for (const userId of await backend.store.members(KEYS.members(guildId)))
    await eraseMember(backend, guildId, userId, (id) => deleteGame(backend, id));
  await change(backend, null, async (current) => {
    current.tx.remove('guild', guildId);
    current.tx.write('SREM', KEYS.guilds, guildId);
    setDue(current, 'guild', guildId, null);
  });
}
