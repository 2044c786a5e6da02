import { setTimeout as sleep } from 'node:timers/promises';
import { CLOUDFLARE_BLOCK, rateLimited } from '../../src/sandbox/faults.js';
import { timeOf } from '../../src/sandbox/world.js';
import { transact } from '../../src/store/transaction.js';
import type { Weather } from './faults.js';
import type { Table } from './gestures.js';
import { Players } from './players.js';

/** A time for a move, or a bank, that really runs out during the run. */
const CLOCK = 10_000;
const TROUBLE_LASTS = 16_000;

export const TROUBLES = [
  'nothing',
  'a long 429',
  'a block by Cloudflare (40333)',
  "a server's outage",
  'a deleted parent channel',
  'a deleted parent channel, unheard of',
] as const;

/** Plays a game in which Black never answers while something is wrong, and judges how their clock ran. */
export async function sleepThrough(
  trouble: (typeof TROUBLES)[number],
  table: Table,
  weather: Weather,
  isLate: () => boolean,
): Promise<'fair' | 'unfair' | 'stuck'> {
  const { discord, store } = table;
  const players = new Players(table, { variant: 'chess' });
  const { guild, channel } = players.server;
  const read = async () => players.gameId && (await store.get('game', players.gameId).catch(() => null));
  async function until(find, step: () => Promise<unknown> = async () => {}) {
    for (; !isLate(); await sleep(200)) {
      const found = await find();
      if (found) return found;
      await step().catch(() => {});
    }
  }

  const threadId = await until(
    async () => (await read())?.threadId,
    async () => players.gameId ?? players.step(false, 'nobody'),
  );
  const bank = table.random() < 0.5 ? null : { increment: 1000, cap: null };
  const shorten = () =>
    transact(store, null, async (tx) => {
      const game = await tx.get('game', players.gameId);
      tx.put('game', game.id, { ...game, terms: { ...game.terms, moveTime: CLOCK, bank } });
    });
  await until(() => discord.postsIn(threadId).length > 0);
  await until(async () => (await read())?.terms.moveTime === CLOCK, shorten);

  if (trouble === 'a long 429')
    weather.besiege(threadId, TROUBLE_LASTS, (left) => rateLimited(Math.ceil(left / 1000), 'shared'));
  if (trouble === 'a block by Cloudflare (40333)')
    weather.besiege(threadId, TROUBLE_LASTS, () => CLOUDFLARE_BLOCK);
  await until(
    async () => (await read())?.version > 0,
    () => players.step(false, 'white'),
  );

  let earliestEnd = Number.POSITIVE_INFINITY;
  const watchThread = async () => {
    const shown = await until(() => discord.postsIn(threadId)[1]);
    if (!shown) return;
    if (trouble === 'a deleted parent channel') discord.edit('channel', channel.id, { deleted: true });
    else if (trouble === 'a deleted parent channel, unheard of')
      discord.world.channels.get(channel.id).deleted = true;
    else if (trouble === "a server's outage") {
      discord.edit('guild', guild.id, { unavailable: true });
      await sleep(TROUBLE_LASTS);
      discord.edit('guild', guild.id, { unavailable: false });
      earliestEnd = Date.now();
    } else earliestEnd = timeOf(shown.id) + CLOCK;
  };
  const watchGame = () =>
    until(async () => {
      const game = await read();
      if (game?.state.table.outcome) return Date.now() >= earliestEnd ? 'fair' : 'unfair';
      return game?.pause?.obstacle === 'deleted' && 'fair';
    });
  const [verdict] = await Promise.all([watchGame(), watchThread()]);
  table.tally(`${bank ? 'bank' : 'deadline'} with ${trouble}`);
  return verdict ?? 'stuck';
}
