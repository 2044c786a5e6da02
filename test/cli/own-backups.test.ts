import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '../../src/games/time.js';
import { FORMAT_VERSION } from '../../src/store/format.js';
import { cleanUp, newFolder, Process, run } from '../support/cli.js';
import { until } from '../support/discord.js';
import { Frozen, fixtureFolder } from '../support/frozen.js';
import { Knook } from '../support/knook.js';
import { ask, freePort, startRedis } from '../support/redis.js';

afterAll(cleanUp);

async function open(variables = {}, roles = undefined) {
  const knook = await Knook.open(variables, roles);
  onTestFinished(() => knook.close());
  return knook;
}

/** A backup's format, and what its keys hold. Redis gives a set or a hash in any order. */
function contentsOf(file) {
  const [{ format }, ...lines] = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const entries = lines.filter(({ key }) => key).map(({ key, value }) => [key, value.toSorted()]);
  return { format, ...Object.fromEntries(entries.filter(([, value]) => value.length > 0)) };
}

test('older data is upgraded only after one backup of it, and restoring that puts it back as it was', async () => {
  const original = new Frozen(fixtureFolder('format-2-club')).file('backup');
  const knook = await open({ KNOOK_REDIS_PREFIX: 'blank' }, []);
  const cwd = newFolder();
  const options = { cwd, env: { ...knook.variables, KNOOK_REDIS_PREFIX: 'knook', KNOOK_BACKUP_DIR: '' } };
  const stamp = () => ask(knook.redis.url, 'GET', 'knook:format');
  await run(['restore', original], options);

  writeFileSync(join(cwd, 'backups'), '');
  const refused = await run(['start'], options);
  expect([refused.code, await stamp()]).toEqual([1, '2']);
  expect(refused.stderr).toMatch(/Nothing was changed.*KNOOK_BACKUP_DIR/);
  rmSync(join(cwd, 'backups'));

  const all = await Promise.all(
    ['bot', 'worker', 'worker'].map((role) => new Process([role], options).ready()),
  );
  await Promise.all(all.map((each) => each.end()));
  const names = readdirSync(join(cwd, 'backups')).filter((name) => name.includes('format-2'));
  expect([names.length, await stamp()]).toEqual([1, String(FORMAT_VERSION)]);
  const file = join(cwd, 'backups', names[0]);
  expect(all.map(({ stderr }) => stderr).join()).toContain(file);
  expect(contentsOf(file)).toEqual(contentsOf(original));

  await run(['restore', '--force', file], options);
  await run(['backup', 'again'], options);
  expect(contentsOf(join(cwd, 'again'))).toEqual(contentsOf(original));
});

test("a day's backup is private, and replaces only its own prefix's dailies of over a week", async () => {
  const knook = await open();
  const folder = knook.variables.KNOOK_BACKUP_DIR;
  const saved = () => knook.logs.filter((line) => line.includes('daily backup is saved')).length;
  await until(saved);
  await knook.game();
  await knook.restart();
  await knook.service.stop();
  const [first, ...others] = readdirSync(folder);
  expect([others, statSync(folder).mode & 0o077, statSync(join(folder, first)).mode & 0o077]).toEqual([
    [],
    0,
    0,
  ]);

  const aged = (age) =>
    first.replace(/[\d-]+T\d+Z/, new Date(Date.now() - age).toISOString().replace(/:|\.\d+/g, ''));
  const [yesterday, old] = [aged(DAY + HOUR), aged(7 * DAY + HOUR)];
  const kept = [aged(6 * DAY), old.replace('knook', 'knook.b'), old.replace('daily', 'format-2'), 'mine'];
  const neighbours = [first.replace('knook', 'other'), first.replace(/\w+\.backup$/, '000000.backup')];
  renameSync(join(folder, first), join(folder, yesterday));
  for (const name of [old, `${old}.0123abcd.part`, ...kept, ...neighbours])
    writeFileSync(join(folder, name), '');
  await knook.start();
  await until(() => !readdirSync(folder).includes(old));
  const { file } = JSON.parse(knook.logs.findLast((line) => line.includes('daily backup is saved')));
  expect(
    readdirSync(folder)
      .map((name) => join(folder, name))
      .sort(),
  ).toEqual([file, ...[yesterday, ...kept, ...neighbours].map((name) => join(folder, name))].sort());
  expect(Object.keys(contentsOf(file)).filter((key) => key.startsWith('game:'))).toHaveLength(1);
});

test('a failed backup shows in the log, /health and doctor, until one is made', async () => {
  const [blocked, port] = [join(newFolder(), 'backups'), await freePort()];
  writeFileSync(blocked, '');
  const knook = await open({ KNOOK_BACKUP_DIR: blocked, KNOOK_MONITOR_PORT: String(port) });
  const health = async () => (await fetch(`http://127.0.0.1:${port}/health`)).json();
  await until(async () => (await health()).backup === false);
  expect(knook.logs.join()).toMatch(/KNOOK_BACKUP_DIR.*The daily backup failed/);
  // As on another machine, where the folder is sound.
  const { code, stdout } = await run(['doctor'], { env: { ...knook.variables, KNOOK_BACKUP_DIR: '' } });
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^fail The last daily backup failed/m)]);
  rmSync(blocked);
  await knook.restart();
  await until(async () => !('backup' in (await health())));
  expect(readdirSync(blocked)).toHaveLength(1);
});

test("/forget clears a name out of Redis's file within a minute, and then at most hourly", async () => {
  const knook = await open();
  const { redis } = knook;
  await ask(redis.url, 'CONFIG', 'SET', 'rdbcompression', 'no');
  const isOnDisk = ({ id }) =>
    readdirSync(redis.dir, { recursive: true })
      .filter((name) => /\.aof\b/.test(name))
      .some((name) => readFileSync(join(redis.dir, name), { flag: 'a+' }).includes(`:user:${id}`));
  const rewrittenAt = () => ask(redis.url, 'HGET', 'knook:tmp:rewrite', 'rewrittenAt');
  const game = await knook.game();
  async function forget(person) {
    const { id } = game.server.channel;
    const { content } = await person.press(await person.command(id, 'forget'), 'Delete my data');
    expect(content).toContain('Daily backups keep a copy for 7 more days');
    expect(isOnDisk(person)).toBe(true);
    await knook.idle();
    await knook.pass(20_000);
  }
  await forget(game.white);
  const first = await until(rewrittenAt);
  await until(() => !isOnDisk(game.white));

  await forget(game.black);
  // A worker looks as it starts, and a stop waits for that look.
  await knook.restart();
  await knook.service.stop();
  expect([await rewrittenAt(), isOnDisk(game.black)]).toEqual([first, true]);
  knook.skew += HOUR;
  await knook.start();
  await until(() => !isOnDisk(game.black));
});

test('doctor passes a managed Redis that has no append-only file, with a warning', async () => {
  const knook = await open({}, []);
  const managed = await startRedis(['--appendonly', 'no', '--rename-command', 'CONFIG', '']);
  const { code, stdout } = await run(['doctor'], { env: { ...knook.variables, REDIS_URL: managed.url } });
  await managed.stop();
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^warn Redis has no append-only file/m)]);
});
