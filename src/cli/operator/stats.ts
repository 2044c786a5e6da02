import { latestWeeks } from '../../games/servers/activity.js';
import { say } from '../../service/files.js';
import { withRedis } from '../../service/redis/connect.js';
import { loadSettings } from '../../service/settings.js';
import { storedFormat } from '../../store/format.js';
import { ALL_GUILDS } from '../../store/indexes.js';
import { Store } from '../../store/store.js';

const WEEKS = 52;

const row = (week: string, ...counts: (string | number)[]): string =>
  week.padEnd(10) + counts.map((count) => String(count).padStart(10)).join('');

export async function stats({ json }: { json?: boolean }): Promise<void> {
  const settings = await loadSettings();
  const found = await withRedis(settings, async (redis) => {
    await storedFormat(redis, settings.prefix);
    const store = new Store(redis, settings.prefix);
    const guildIds = await ALL_GUILDS.ids(store);
    return {
      servers: guildIds.length,
      weeks: await latestWeeks({ store, wallTime: Date.now }, guildIds, WEEKS),
    };
  });
  if (json) return say(JSON.stringify(found));
  if (found.servers === 0)
    return say('Nothing has been played here. If Knook runs in another folder, run this there.');
  say(
    row('Week from', 'Players', 'New games', 'Moves'),
    ...found.weeks.map(({ week, players, games, moves }) => row(week, players, games, moves)),
    `Servers: ${found.servers}. A player is counted once in each server where they moved or voted.`,
  );
}
