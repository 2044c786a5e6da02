import { setTimeout as sleep } from 'node:timers/promises';
import { roundOf } from '../../src/club/votes/count.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { runningVotesIndex, votesIndex } from '../../src/store/indexes.js';
import { readLog } from '../../src/store/play/game-log.js';
import { firstPosts } from '../../src/store/posts/outbox.js';
import { ballotsOf } from '../../src/store/votes/ballots.js';
import { bringDeadline, turnouts } from '../../test/support/votes.js';
import { send, type Table } from './gestures.js';

/** An odd number, so that two proposals never tie and every vote but the first closes early. */
const VOTERS = 7;
const PAUSE = 1500;

/** A server votes against Knook, and some change their minds. Returns what counts the faults. */
export async function runVotes(table: Table, isCalm: () => boolean) {
  const { discord, store, random } = table;
  const { guild, channel, people } = discord.addServer(
    Array.from({ length: VOTERS }, (_, n) => `Voter ${n}`),
  );
  /** Each game, round and person that Knook said it had counted. */
  const confirmed = new Set<string>();
  let lost = 0;

  async function step(person): Promise<void> {
    const [id] = (await runningVotesIndex(guild.id).ids(store)).sort();
    if (!id) {
      const options = { variant: 'chess', color: 'white', level: 1 };
      if (person === people[0]) await send(table, person, channel.id, { command: 'vote start', options });
      return;
    }
    // The ballots come first: if the game is still in their round afterwards, they had not been counted and cleared.
    const ballots = await ballotsOf(id, 'white').all(store);
    const { state, threadId } = await store.get('game', id);
    if (!threadId || !state.table.waitingOn.includes('white')) return;
    const round = roundOf(state.table);
    const mark = `${id} ${round} ${person.id}`;
    if (confirmed.has(mark) && !ballots.has(person.id)) lost++;
    if (ballots.size === VOTERS) await bringDeadline(store, id);
    if (confirmed.has(mark) && random() < 0.7) return;
    const move = moveOffers(viewFor(state, 'white')).at(random() < 0.6 ? 0 : -1).san;
    const answer = await send(table, person, threadId, { command: 'move', options: { move } });
    if (answer.includes('Your vote is counted')) confirmed.add(mark);
  }

  await Promise.all(
    people.map(async (person) => {
      // Redis may be down just now.
      for (; !isCalm(); await sleep(2 * PAUSE * random())) await step(person).catch(() => {});
    }),
  );

  return async () => {
    const found = { lost, miscounted: 0, turns: 0 };
    for (const id of await votesIndex(guild.id).ids(store)) {
      const { threadId } = await store.get('game', id);
      const turns = (await readLog(store, id)).filter(({ color }) => color === 'white').length;
      const told = turnouts(discord.postsIn(threadId));
      // The run may stop between a count and its post.
      const owed = (await firstPosts(store, id, 10)).filter(({ tally }) => tally).length;
      const isToldOnce = told.length <= turns && told.length + owed >= turns;
      found.miscounted += Number(!isToldOnce) + told.filter((voters) => voters !== VOTERS).length;
      found.turns += turns;
    }
    return found;
  };
}
