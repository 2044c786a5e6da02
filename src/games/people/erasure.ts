import { VARIANTS } from '../../engine/variants/index.js';
import { opposite } from '../../engine/vocabulary.js';
import { noteErasure } from '../../store/backups/upkeep.js';
import { dropShares } from '../../store/boards/shares.js';
import { dropStudies } from '../../store/boards/studies.js';
import { memberId, rivalryId } from '../../store/ids.js';
import {
  ALL_GUILDS,
  guildsIndex,
  membersIndex,
  openChallengesIndex,
  PERSONAL_INDEXES,
  type PersonalIndex,
  personalIndex,
  runningVotesIndex,
  votesIndex,
} from '../../store/indexes.js';
import { COMPUTER, dropLists, gameChannels } from '../../store/lists/game-lists.js';
import { clearOwed } from '../../store/owed.js';
import { dropSignIns } from '../../store/people/sign-ins.js';
import { cutLog } from '../../store/play/game-log.js';
import { unlinkThread } from '../../store/play/threads.js';
import { dropAllPosts } from '../../store/posts/outbox.js';
import { takeOffLadder } from '../../store/ratings/ladder.js';
import type { Game } from '../../store/records.js';
import { dropReview } from '../../store/reviews/reviews.js';
import { dropReasons } from '../../store/rulings/reasons.js';
import { unlistedUsers } from '../../store/scan.js';
import { dropActivity } from '../../store/servers/activity.js';
import type { Transaction } from '../../store/transaction.js';
import { dropBallots } from '../../store/votes/ballots.js';
import type { Backend } from '../backend.js';
import { dropChallenge } from '../challenges/challenges.js';
import { type Change, change, setDue } from '../change.js';
import { mayAbort } from '../clocks/deadlines.js';
import { colorIn, editGame, type GameEdit } from '../play/edit.js';
import { giveUp } from '../play/endings.js';
import { unlist } from '../play/listing.js';
import { keepAllowance } from '../ratings/ratings.js';
import { dropPool, forgetSeeks } from '../seeks/pool.js';
import { guildOf, skipUnreadable } from '../servers/servers.js';

// Each step here is one small write and safe to repeat. The indexes go last, so a cut run can be finished.

function dropRivalry({ tx }: Change, { guildId, seats: { white, black } }: Game): void {
  if (white.userId && black.userId) tx.remove('rivalry', rivalryId(guildId, white.userId, black.userId));
}

const unsignRulings = (backend: Backend, gameId: string, managerId: string): Promise<unknown> =>
  editGame(backend, gameId, ({ game }) => {
    for (const ruling of game.rulings ?? [])
      if (ruling.by === managerId) Object.assign(ruling, { by: null, reason: null });
  });

function dropUser(tx: Transaction, userId: string): void {
  for (const kind of ['user', 'solver'] as const) tx.remove(kind, userId);
  dropSignIns(tx, userId);
}

async function eraseMember(
  backend: Backend,
  guildId: string,
  userId: string,
  eraseGame: (id: string) => Promise<unknown>,
): Promise<void> {
  const idsIn = (index: PersonalIndex) => personalIndex(index, guildId, userId).ids(backend.store);
  // First so that they get no new game, and last as a game that ended meanwhile may have named them again.
  const leavePool = () => change(backend, null, (current) => forgetSeeks(current, guildId, userId));
  await leavePool();
  for (const id of [...(await idsIn('challenges')), ...(await idsIn('invitations'))])
    await dropChallenge(backend, id).catch(skipUnreadable);
  for (const id of await idsIn('games')) await eraseGame(id).catch(skipUnreadable);
  for (const id of await idsIn('rulings')) await unsignRulings(backend, id, userId).catch(skipUnreadable);
  await leavePool();
  await change(backend, null, async ({ tx }) => {
    tx.remove('member', memberId(guildId, userId));
    for (const { id } of VARIANTS) takeOffLadder(tx, guildId, id, userId);
    for (const index of PERSONAL_INDEXES) personalIndex(index, guildId, userId).clear(tx);
    await dropLists(tx, guildId, [`finished:${userId}`]);
    dropStudies(tx, userId);
    membersIndex(guildId).remove(tx, userId);
    guildsIndex(userId).remove(tx, guildId);
    // Settings serve every server, so they go with the last.
    if ((await guildsIndex(userId).ids(backend.store)).every((id) => id === guildId)) dropUser(tx, userId);
  });
}

/** Takes a person out of a finished game. */
export async function vacateSeat({ game, change }: GameEdit, userId: string): Promise<void> {
  const color = colorIn(game, userId);
  if (!color) return;
  const stayerId = game.seats[opposite(color)].userId;
  if (stayerId) await keepAllowance(change, game.guildId, stayerId, userId);
  dropRivalry(change, game);
  Object.assign(game.seats[color], { userId: null, names: [], awayUntil: 0 });
  // A reason may name them.
  for (const ruling of game.rulings ?? []) ruling.reason = null;
}

/** Deletes what is stored about a person. Their games stay for their opponents, with an empty seat, or go if they have none. */
export async function forgetPerson(backend: Backend, userId: string): Promise<void> {
  const leaveGame = async (id: string) => {
    const isEmpty = await editGame(backend, id, async (edit) => {
      const { game } = edit;
      const color = colorIn(game, userId);
      if (color && !edit.isOver) await giveUp(edit, color, mayAbort(game, game.state.table));
      await vacateSeat(edit, userId);
      return !game.seats.white.userId && !game.seats.black.userId;
    });
    if (isEmpty) await deleteGame(backend, id);
  };
  for (const guildId of await guildsIndex(userId).ids(backend.store))
    await eraseMember(backend, guildId, userId, leaveGame);
  await change(backend, null, async ({ tx }) => {
    noteErasure(tx, backend.wallTime());
    dropUser(tx, userId);
    dropStudies(tx, userId);
    dropShares(tx, userId);
    dropReasons(tx, userId);
  });
}

const deleteGame = (backend: Backend, id: string): Promise<void> =>
  change(backend, null, async (current) => {
    const { tx } = current;
    const game = await tx.get('game', id).catch(skipUnreadable);
    if (game) dropRivalry(current, game);
    if (game) unlist(current, game);
    if (game?.threadId) unlinkThread(tx, game.threadId);
    tx.remove('game', id);
    tx.remove('delivery', id);
    cutLog(tx, id, 0);
    dropAllPosts(tx, id);
    dropReview(tx, id);
    tx.remove('vote', id);
    dropBallots(tx, id);
    for (const debt of ['posts', 'computer'] as const) clearOwed(tx, debt, id);
    for (const kind of ['game', 'finished', 'vote'] as const) setDue(current, kind, id, null);
  });

/** Nothing says which server such a person is in, so only the last to go is sure to be their last. */
async function eraseUnlisted(backend: Backend): Promise<void> {
  for await (const userId of unlistedUsers(backend.store))
    await change(backend, null, async ({ tx }) => {
      await tx.get('user', userId).catch(skipUnreadable);
      if ((await guildsIndex(userId).size(backend.store)) === 0) dropUser(tx, userId);
    });
}

/** Deletes all of a server's data, unless the bot has been added back. */
export async function purgeGuild(backend: Backend, guildId: string): Promise<void> {
  if (!(await guildOf(backend, guildId)).removed)
    return change(backend, null, async (current) => setDue(current, 'guild', guildId, null));
  for (const id of await votesIndex(guildId).ids(backend.store)) await deleteGame(backend, id);
  for (const userId of await membersIndex(guildId).ids(backend.store))
    await eraseMember(backend, guildId, userId, (id) => deleteGame(backend, id));
  await change(backend, null, async (current) => {
    await dropLists(current.tx, guildId, ['running', 'finished', `finished:${COMPUTER}`]);
    for (const index of [gameChannels, votesIndex, runningVotesIndex, openChallengesIndex])
      index(guildId).clear(current.tx);
    for (const kind of ['guild', 'daily'] as const) current.tx.remove(kind, guildId);
    dropPool(current, guildId);
    dropActivity(current.tx, guildId);
    ALL_GUILDS.remove(current.tx, guildId);
    noteErasure(current.tx, backend.wallTime());
    for (const kind of ['guild', 'daily', 'digest'] as const) setDue(current, kind, guildId, null);
  });
  if ((await ALL_GUILDS.size(backend.store)) === 0) await eraseUnlisted(backend);
}
