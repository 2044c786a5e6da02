import { join } from 'node:path';
import { VARIANTS } from '../src/engine/variants/index.js';
import { saveBackup } from '../src/service/backups/save.js';
import { cleanUp, newFolder } from '../test/support/cli.js';
import { until } from '../test/support/discord.js';
import { bytesOf, finishedGame, packed } from '../test/support/finished-game.js';
import { Knook } from '../test/support/knook.js';
import { copyOldGames, isWalked } from '../test/support/old-games.js';
import { atMost, median, ms, type Row, timeOf } from './measure.js';

const MAX_BYTES = 3000;
const [FEW, MANY] = [1000, 100_000];
const STARTS = 3;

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
  return { knook, server: knook.discord.addServer() };
}

/** From the start to the first answer, on data of format 1. The backup that comes first is the only wait that may grow. */
async function* upgrade(): AsyncGenerator<Row> {
  const { knook, server } = await unwalked(MANY);
  const file = join(newFolder(), 'backup');
  const [starts, backups]: number[][] = [[], []];
  for (let n = 0; n < STARTS; n++) {
    const answer = () => server.people[0].command(server.channel.id, 'games');
    starts.push(await timeOf(() => knook.start().then(answer)));
    await knook.restart([]);
    await knook.store.redis.set(knook.store.fullKey('format'), 1);
    await knook.store.redis.del(knook.store.fullKey('walk:games'));
    backups.push(await timeOf(() => saveBackup(knook.store, file)));
    await knook.service.stop();
  }
  await Promise.all([knook.close(), cleanUp()]);
  yield {
    what: 'The first answer after upgrading 100,000 games, beside a backup of them',
    measured: `${ms(median(starts))} against ${ms(median(backups))}`,
    ...atMost(1.5, median(starts) / median(backups)),
  };
}

async function* packing(): AsyncGenerator<Row> {
  const { knook } = await unwalked(FEW);
  const time = await timeOf(() => knook.start().then(() => until(() => isWalked(knook.store))));
  await knook.close();
  yield { what: 'Packing games of format 1', measured: `${ms(time / FEW)} a game` };
}

export async function* storedGames(): AsyncGenerator<Row> {
  yield* sizes();
  yield* upgrade();
  yield* packing();
}
