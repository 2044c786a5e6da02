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
  /** By turn. */
  const fairTimes: number[] = [];
  let game = await read();

  /** A turn is shown once the thread has the first post, and one for each move before it. */
  function shownTurn(): number {
    const posts = discord.postsIn(game?.threadId ?? '');
    const numbers = posts.map(({ components }) => postNumberIn(players.gameId, components));
    return new Set(numbers.filter((number) => number >= 0)).size - 1;
  }
  let lookedAt = Date.now();
  let unheard = 0;
  const stopwatch = setInterval(() => {
    const passed = Date.now() - lookedAt;
    lookedAt += passed;
    const turn = shownTurn();
    if (!game || turn < game.version) return;
    const isHeard =
      discord.gateway.isOnline(players.server.guild.id) && !bot.isFrozen && store.redis.status === 'ready';
    if (isHeard) fairTimes[turn] = (fairTimes[turn] ?? 0) + passed;
    else unheard += passed;
  }, LOOK_EVERY);

  const goesOn = () => !isDone() && !game?.state.table.outcome;
  async function follow(): Promise<void> {
    for (; goesOn(); await sleep(LOOK_EVERY)) game = (await read()) || game;
  }
  async function play(): Promise<void> {
    for (let thought = 0; goesOn(); await sleep(LOOK_EVERY)) {
      if (game && (fairTimes[game.version] ?? -1) < thought) continue;
      const before = game?.version;
      await players.step(false).catch(() => {});
      if (game?.version !== before) thought = random() * LONGEST_THOUGHT;
    }
  }
  await Promise.all([follow(), play()]);
  clearInterval(stopwatch);
  for (let seconds = Math.round(unheard / 1000); seconds > 0; seconds--)
    table.tally('second of outage on a running bank');

  const { moveTime, bank } = CLOCKS[CLOCK];
  const log = game ? await readLog(store, game.id) : [];
  return log.map(({ banked }, turn) => {
    const charged = (log[turn - 2]?.banked ?? moveTime) + bank.increment - banked;
    return charged - (fairTimes[turn] ?? 0);
  });
}

export const isOvercharged = (excess: number): boolean => !(excess <= TOLERANCE);
