import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { latestWeeks } from '../../src/games/servers/activity.js';
import { DAY } from '../../src/games/time.js';
import { startHeartbeat } from '../../src/service/heartbeat.js';
import { parseSettings } from '../../src/service/settings.js';
import { weekOf } from '../../src/store/servers/activity.js';
import { cleanUp, newFolder, run } from '../support/cli.js';
import { until } from '../support/discord.js';
import { Knook } from '../support/knook.js';

const beats = [];
const uptime = createServer(({ url }, response) => {
  beats.push(url);
  response.writeHead(url.includes('gone') ? 404 : 200).end();
});
await once(uptime.listen(0, '127.0.0.1'), 'listening');
const uptimeUrl = `http://127.0.0.1:${uptime.address().port}`;
const knook = await Knook.open({ KNOOK_HEARTBEAT_URL: `${uptimeUrl}/ping?key=1` });
afterAll(() => Promise.all([knook.close(), cleanUp(), uptime.close().closeAllConnections()]));

/** A folder with a `.env`, and a home whose only `systemctl` and `loginctl` note what they are asked. */
function machine(settings, home = newFolder()) {
  const [cwd, bin, log] = [join(newFolder(), 'my 100% "bot"'), join(home, 'bin'), join(home, 'asked')];
  for (const folder of [cwd, bin]) mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(cwd, '.env'),
    Object.entries(settings)
      .map((pair) => pair.join('='))
      .join('\n'),
  );
  writeFileSync(log, '');
  const script = `#!/bin/sh
echo "$*" >> "${log}"
case "$*" in
  *restart*) : > started;;
  *is-active*) test -f started;;
esac`;
  for (const name of ['systemctl', 'loginctl']) writeFileSync(join(bin, name), script, { mode: 0o755 });
  return {
    home,
    service: (args = [], env = {}) =>
      run(['service', ...args], { cwd, env: { PATH: bin, HOME: home, ...env } }),
    unit: join(home, '.config/systemd/user/knook.service'),
    asked: () => readFileSync(log, 'utf8'),
  };
}
const idle = { ...knook.variables, KNOOK_REDIS_PREFIX: 'idle' };

test('the heartbeat comes while Knook is healthy, and its address is never logged', async () => {
  await until(() => beats.length > 0);
  expect(beats[0]).toBe('/ping?key=1');
  const warnings = [];
  const log = { logger: { warn: (...words) => warnings.push(JSON.stringify(words)) } };
  const noWorker = { ...knook.backend, wallTime: () => Date.now() + DAY };
  const stops = [
    startHeartbeat(`${uptimeUrl}/ill`, knook.backend, async () => ({ redis: true, gateway: false }), log),
    startHeartbeat(`${uptimeUrl}/still`, noWorker, async () => ({ redis: true }), log),
    startHeartbeat(`${uptimeUrl}/gone`, knook.backend, async () => ({ redis: true }), log),
  ];
  await until(() => warnings.length > 0);
  for (const stop of stops) stop();
  expect(beats.filter((url) => !url.startsWith('/ping'))).toEqual(['/gone']);
  expect(warnings).toEqual([expect.stringMatching(/^(?!.*gone).*404/)]);
  for (const address of ['hunter2', 'https://me:hunter2@example.org'])
    expect(() => parseSettings({ KNOOK_HEARTBEAT_URL: address })).toThrow(
      /^KNOOK_HEARTBEAT_URL(?!.*hunter2)/s,
    );
});

test('the service is installed for this folder, with no secret, and never in place of another folder’s', async () => {
  const first = machine(idle);
  const printed = await first.service(['--print']);
  expect([first.asked(), existsSync(first.unit)]).toEqual(['', false]);
  expect(printed.stdout).not.toContain(knook.discord.token);
  expect(DAY / 1000 / Number(/RestartSec=(\d+)/.exec(printed.stdout)[1])).toBeLessThan(1000);
  const installing = first.service();
  await until(() => first.asked().includes('restart'));
  expect(first.asked()).toMatch(
    /--user daemon-reload\n--user enable knook.service\n--user restart knook.service/,
  );
  const second = await machine(idle, first.home).service();
  expect([(await installing).code, readFileSync(first.unit, 'utf8')]).toEqual([0, printed.stdout]);
  expect(second.stdout).toMatch(/stop knook-\w{6}\n/);

  const checked = spawnSync('systemd-analyze', ['verify', first.unit], { encoding: 'utf8' });
  if (!checked.error) expect([checked.status, checked.stderr.match(/.*knook.service.*/g)]).toEqual([0, null]);
});

test.each([
  [
    'a setting that only the terminal has',
    idle,
    { KNOOK_DATA_DIR: 'elsewhere' },
    'KNOOK_DATA_DIR. Put that in .env',
  ],
  ['a Knook that is running already', knook.variables, {}, 'already running'],
])('no service is installed with %s', async (_, settings, env, cause) => {
  const { service, unit } = machine(settings);
  expect(await service([], env)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  expect(existsSync(unit)).toBe(false);
});

test('stats count each week’s players once, and each server sees only its own', async () => {
  expect(['2027-01-03T23:59Z', '2027-01-04T00:00Z'].map((time) => weekOf(Date.parse(time)))).toEqual([
    '2026-12-28',
    '2027-01-04',
  ]);
  const options = { variant: 'chess', clock: 'none' };
  const [game, other] = [await knook.game(options), await knook.game(options)];
  await game.play('e4 e5 Nf3');
  await other.play('f3 e5 g4 Qh4#');
  const { servers, weeks } = JSON.parse((await run(['stats', '--json'], { env: knook.variables })).stdout);
  expect([servers, weeks]).toEqual([2, [{ week: weekOf(Date.now()), players: 4, games: 2, moves: 7 }]]);
  await knook.pass(14 * DAY);
  await game.play('Nc6');
  expect(
    (await latestWeeks(knook.backend, [game.server.guild.id], 8)).map(({ week, ...counts }) =>
      Object.values(counts),
    ),
  ).toEqual([
    [1, 0, 1],
    [0, 0, 0],
    [2, 1, 3],
  ]);
  expect((await game.as(game.white, 'admin stats')).content).toContain(
    '**2** players, **1** new game, **3** moves',
  );
});
