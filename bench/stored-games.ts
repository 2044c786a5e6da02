import { VARIANTS } from '../src/engine/variants/index.js';
import { until } from '../test/support/discord.js';
import { bytesOf, finishedGame, packed } from '../test/support/finished-game.js';
import { Knook } from '../test/support/knook.js';
import { copyOldGames, isWalked } from '../test/support/old-games.js';
import { atMost, median, ms, type Row, timeOf } from './measure.js';

const MAX_BYTES = 3000;
const [FEW, MANY] = [1000, 100_000];
const STARTS = 9;

async function* sizes(): AsyncGenerator<Row> {
  const knook = await Knook.open();
  for (const { id } of VARIANTS) {
    const game = await finishedGame(knook, id, 80);
    await packed(game);
    const bytes = await bytesOf(game);
    yield {
      what: `Redis bytes for a finished ${id} game of 80 turns`,
      measured: `${bytes} bytes`,
      target: `≤ ${MAX_BYTES}`,
      met: bytes <= MAX_BYTES,
    };
  }
  await knook.close();
}

async function unwalked(count: number) {
  const knook = await Knook.open();
  await knook.restart([]);
  await copyOldGames(knook.store, count);
  // Filling Redis makes it rewrite its file, which would slow whichever start came next.
  const isSettled = async () =>
    (await knook.store.redis.info('persistence')).includes('aof_rewrite_in_progress:0');
  await until(isSettled, 'Redis to settle', 300_000);
  await knook.service.stop();
  return { knook, server: knook.discord.addServer(), times: [] as number[] };
}

/** From the start to the first answer, on data of format 1. The walk begins afresh each time. */
async function* upgrade(): AsyncGenerator<Row> {
  const clubs = [await unwalked(FEW), await unwalked(MANY)];
  for (let n = 0; n < STARTS; n++) {
    for (const { knook, server, times } of clubs) {
      const answer = () => server.people[0].command(server.channel.id, 'games');
      times.push(await timeOf(() => knook.start().then(answer)));
      await knook.restart([]);
      await knook.store.redis.set(knook.store.fullKey('format'), 1);
      await knook.store.redis.del(knook.store.fullKey('walk:games'));
      await knook.service.stop();
    }
  }
  const [few, many] = clubs.map(({ times }) => median(times));
  for (const { knook } of clubs) await knook.close();
  yield {
    what: 'The first answer after an upgrade, 100,000 against 1,000 games',
    measured: `${ms(many)} against ${ms(few)}`,
    ...atMost(1.5, many / few),
  };

  const { knook } = await unwalked(FEW);
  const time = await timeOf(() => knook.start().then(() => until(() => isWalked(knook.store))));
  await knook.close();
  yield { what: 'Packing games of format 1', measured: `${ms(time / FEW)} a game` };
}

export async function* storedGames(): AsyncGenerator<Row> {
  yield* sizes();
  yield* upgrade();
}
