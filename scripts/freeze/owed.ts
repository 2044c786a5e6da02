import { CLOUDFLARE_BLOCK } from '../../src/sandbox/faults.js';
import { until } from '../../test/support/discord.js';
import { Event } from '../../test/support/tournament.js';

/** Leaves a result, an announcement, a tournament's end and a daily puzzle waiting for their channels. */
async function blockNews(club) {
  const { knook } = club;
  const { discord, store } = knook;
  const game = await club.game('owed result', { variant: 'chess' });
  await game.play('e4 e5');
  const [final] = await (await Event.start(knook, 2, { format: 'knockout' })).games();
  await final.play('f3 e5 g4');
  const { channel, people } = discord.addServer(['Owner']);

  discord.fault = (request, handle) => {
    const place = discord.world.channels.get(request.path.split('/')[2]);
    return place && !place.parentId && request.method !== 'GET' ? CLOUDFLARE_BLOCK : handle();
  };
  await club.resign(game);
  await final.black.command(final.thread, 'move', { move: 'Qh4#' });
  await people[0].command(channel.id, 'admin puzzle', { channel: channel.id });
  await until(async () => {
    const keys = await store.redis.keys('*:bulletin:*');
    const owed = (await Promise.all(keys.map((key) => store.redis.hget(key, 'json')))).join();
    return ['result', 'announcement', 'end', 'daily-puzzle'].every((kind) =>
      owed.includes(`"kind":"${kind}"`),
    );
  }, 'the owed news');
}

/** Stops the worker, so that the work of the last deeds stays owed. */
export async function leaveOwed(club) {
  await blockNews(club);
  await club.knook.restart(['bot']);
  for (const deed of club.lastDeeds) await deed();
  // What was refused is then due to be tried again.
  await club.knook.pass(60_000, { sweep: false });
}
