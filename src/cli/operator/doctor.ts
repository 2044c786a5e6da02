import { fingerprintOf } from '../../games/play/links.js';
import { inviteLink } from '../../messages/servers/invite.js';
import { discordTrouble, fetchAccount } from '../../service/discord-account.js';
import { say } from '../../service/files.js';
import { messageOf } from '../../service/host-error.js';
import { withRedis } from '../../service/redis/connect.js';
import { type Finding, inspectRedis } from '../../service/redis/inspect.js';
import { loadSettings, requireToken, type Settings } from '../../service/settings.js';
import { storedFormat } from '../../store/format.js';
import { Store } from '../../store/store.js';
import { checkBackups } from './backup-check.js';

const ok = (text: string): Finding => ({ verdict: 'ok', text });
const failures = (error: unknown): Finding[] =>
  messageOf(error)
    .split('\n')
    .map((text) => ({ verdict: 'fail', text }));

async function checkToken(settings: Settings): Promise<Finding[]> {
  const access = { ...settings, token: requireToken(settings) };
  const { id, username } = await fetchAccount(access).catch((error) => Promise.reject(discordTrouble(error)));
  return [ok(`Discord accepts the token of ${username}. Its invite link is ${inviteLink(id)}`)];
}

const checkRedis = (settings: Settings): Promise<Finding[]> =>
  withRedis(settings, async (redis) => {
    const stored = storedFormat(redis, settings.prefix).then(async (format) => [
      ok(format === null ? 'Redis holds no games yet.' : `The stored data has format ${format}.`),
      ...(await checkBackups(settings, new Store(redis, settings.prefix), format === null).catch(failures)),
    ]);
    const place = settings.redisUrl ? new URL(settings.redisUrl).host : `Knook's own, in ${settings.dataDir}`;
    const data = await stored.catch(failures);
    return [ok(`Redis answers: ${place}.`), ...(await inspectRedis(redis)), ...data];
  });

async function checkTouchBoard(settings: Settings): Promise<Finding[]> {
  const { web, prefix } = settings;
  if (!web) return [];
  const { addressWarnings, checkWeb } = await import('./web-check.js');
  const fingerprint = await withRedis(settings, (redis) =>
    fingerprintOf({ store: new Store(redis, prefix) }),
  ).catch(() => null);
  return [await checkWeb(web, fingerprint), ...addressWarnings(web.publicUrl)];
}

async function checkPictures(): Promise<Finding[]> {
  try {
    const { ratingPicture } = await import('../../render/rating-chart.js');
    const { makePng } = await import('../../render/raster/png.js');
    const { widthOf } = await import('../../render/art/text.js');
    const { loadImage } = await import('@napi-rs/canvas');
    await loadImage(makePng(ratingPicture('Knook', [1500, 1600])));
    if (widthOf('Knook', 20) === 0) throw new Error('the font did not load');
    return [ok('Rendering works: pictures can be drawn.')];
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    return failures(`Rendering fails (${cause}). Delete node_modules and install again, on this machine.`);
  }
}

export async function doctor({ channel }: { channel?: string }): Promise<void> {
  const print = (findings: Finding[]) => {
    for (const { verdict, text } of findings) say(`${verdict.padEnd(5)}${text}`);
    if (findings.some(({ verdict }) => verdict === 'fail')) process.exitCode = 1;
  };
  const settings = await loadSettings().catch((error) => print(failures(error)));
  const token = settings ? await checkToken(settings).catch(failures) : [];
  if (settings) {
    print([ok('The settings are sound.')]);
    print(token);
    print(await checkRedis(settings).catch(failures));
    print(await checkTouchBoard(settings));
  }
  const pictures = await checkPictures();
  print(pictures);
  if (!channel) return;
  if (!settings || [...token, ...pictures].some(({ verdict }) => verdict === 'fail'))
    return print(failures('The channel was not tried. Fix the failures above first.'));
  const { ChannelCheck } = await import('./channel-check.js');
  const access = { ...settings, token: requireToken(settings) };
  await new ChannelCheck(access, channel, (finding) => print([finding])).run();
}
