import { setTimeout as sleep } from 'node:timers/promises';
import { CLOCKS } from '../../src/games/clocks/clocks.js';
import { postNumberIn } from '../../src/messages/posts/posts.js';
import { readLog } from '../../src/store/play/game-log.js';
import type { Cluster } from './cluster.js';
import type { Table } from './gestures.js';
import { Players } from './players.js';

const CLOCK = '30m+30s';
const LOOK_EVERY = 50;
/** Long enough for most faults to fall inside a turn. */
const LONGEST_THOUGHT = 8000;
/** The rule holds to the second. */
const TOLERANCE = 1000;

/**
 * Plays a live game slowly through the faults, and times each turn from outside: only while its post is in the
 * thread, and the bot and Redis are there to hear a move. Returns what each turn cost its bank beyond that.
 */
export async function watchBanks(table: Table, { bot }: Cluster, isDone: () => boolean): Promise<number[]> {
  const { discord, store, random } = table;
  const players = new Players(table, { variant: 'chess', clock: CLOCK });
  const read = async () => players.gameId && (await store.get('game', players.gameId).catch(() => null));
  const fairTimes: number[] = [];
  let turn = { version: -1, post: 0, threadId: '', thought: 0 };
  let unheard = 0;

  let lookedAt = Date.now();
  const stopwatch = setInterval(() => {
    const isShown = discord
      .postsIn(turn.threadId)
      .some(({ components }) => postNumberIn(players.gameId, components) >= turn.post);
    const isHeard =
      discord.gateway.isOnline(players.server.guild.id) && !bot.isFrozen && store.redis.status === 'ready';
    const passed = Date.now() - lookedAt;
    lookedAt += passed;
    if (isShown && isHeard) fairTimes[turn.version] = (fairTimes[turn.version] ?? 0) + passed;
    else if (isShown) unheard += passed;
  }, LOOK_EVERY);
  for (; !isDone(); await sleep(LOOK_EVERY)) {
    const game = await read();
    if (game?.state.table.outcome) break;
    if (game?.threadId && game.version !== turn.version) {
      const thought = random() * LONGEST_THOUGHT;
      turn = { version: game.version, post: game.posts - 1, threadId: game.threadId, thought };
    } else if ((fairTimes[turn.version] ?? 0) >= turn.thought) await players.step(false).catch(() => {});
  }
  clearInterval(stopwatch);
  for (let seconds = Math.round(unheard / 1000); seconds > 0; seconds--)
    table.tally('second of outage on a running bank');

  const { moveTime, bank } = CLOCKS[CLOCK];
  const log = await readLog(store, players.gameId);
  return log.map(({ banked }, index) => {
    const charged = (log[index - 2]?.banked ?? moveTime) + bank.increment - banked;
    return charged - (fairTimes[index] ?? 0);
  });
}

export const isOvercharged = (excess: number): boolean => !(excess <= TOLERANCE);
