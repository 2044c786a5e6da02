import { writeDue } from '../../src/store/due.js';
import { transact } from '../../src/store/transaction.js';
import { ballotsOf } from '../../src/store/votes/ballots.js';
import { labelsOf } from './discord.js';

/** Starts a vote game as the server's first person, and waits for its first post. */
export async function startVote(knook, server, options = {}) {
  const index = knook.store.fullKey(`votes:${server.guild.id}`);
  const before = await knook.store.redis.smembers(index);
  const answer = await server.people[0].command(server.channel.id, 'vote start', options);
  const id = (await knook.store.redis.smembers(index)).find((each) => !before.includes(each));
  if (!id) throw new Error(answer.content);
  return knook.follow(id, server);
}

/** Votes by `/move`, whatever it risks. */
export async function voteMove(game, person, move) {
  const answer = await person.command(game.thread, 'move', { move });
  return labelsOf(answer).includes('Play anyway') ? person.press(answer, 'Play anyway') : answer;
}

export const ballotsIn = (game, color) => ballotsOf(game.id, color).all(game.knook.store);

/** Lets time pass, and waits for the look at the thread and then the count that a deadline brings. */
export async function passAndCount(knook, time) {
  await knook.pass(time);
  await knook.sweep();
}

/** For a Knook whose time cannot be moved: makes the deadline of White's first vote pass. */
export const bringDeadline = (store, gameId) =>
  transact(store, null, async (tx) => {
    const game = await tx.get('game', gameId);
    if (game.unshownSince !== undefined || game.overdue || game.state.table.turns.white > 0) return;
    game.seats.white.deadline = 1;
    tx.put('game', gameId, game);
    writeDue(tx, 'game', gameId, 1);
  });

/** How many voters each post that tells of a vote says there were. */
export const turnouts = (posts) =>
  posts.flatMap(({ content }) => /choice had \d+ of (\d+) vote/.exec(content)?.[1] ?? []).map(Number);
