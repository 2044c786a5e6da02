import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { momentOf } from '../../src/games/backend.js';
import { DAY, HOUR } from '../../src/games/time.js';
import { cleanUp, newFolder, Process, run } from '../support/cli.js';
import { until } from '../support/discord.js';
import { Knook } from '../support/knook.js';
import { ask } from '../support/redis.js';
import { Event } from '../support/tournament.js';

const knook = await Knook.open();
const { discord } = knook;
const cwd = newFolder();
const cli = (args, options = {}) => run(args.split(' '), { cwd, env: knook.variables, ...options });
const saved = () => readFileSync(join(cwd, 'saved'), 'utf8');
afterAll(() => Promise.all([knook.close(), cleanUp()]));

test('no post that a backup owed is made twice, whether its game was finished, paused or both', async () => {
  // As after a few minutes, Discord remembers no nonce.
  discord.settings.nonceLife = 0;
  const games = [await knook.game(), await knook.game(), await knook.game()];
  const [finished, paused, both] = games;
  for (const game of games) await game.play('f3 e5 g4');
  const arePaused = (wanted) =>
    until(async () =>
      (await Promise.all([paused.record(), both.record()])).every(({ pause }) => !!pause === wanted),
    );
  const deny = (denied) =>
    [paused, both].map(({ server }) => discord.edit('channel', server.channel.id, { denied }));
  deny(['attachFiles']);
  await paused.as(paused.black, 'move', { move: 'a6' });
  await both.as(both.black, 'move', { move: 'Qh4' });
  await arePaused(true);
  await knook.restart(['bot']);
  await finished.black.command(finished.thread, 'move', { move: 'Qh4' });
  await cli('backup saved');

  async function mendAndPost() {
    await knook.restart();
    for (const game of [paused, both]) await game.as(game.white, 'board');
    await arePaused(false);
    await knook.idle();
    return games.map(({ posts }) => posts.length);
  }
  deny([]);
  expect(await mendAndPost()).toEqual([5, 5, 5]);
  await knook.service.stop();
  expect((await cli('restore saved --force')).code).toBe(0);
  expect(await mendAndPost()).toEqual([5, 5, 5]);
  await knook.service.stop();
});

test('a backup is restored from standard input or a pipe, and a cut one changes nothing', async () => {
  const env = { ...knook.variables, KNOOK_REDIS_PREFIX: 'piped' };
  expect((await cli('restore -', { env, input: saved().slice(0, -100) })).stderr).toContain(
    'Nothing was changed',
  );
  expect(await ask(knook.redis.url, 'KEYS', 'piped:*')).toEqual([]);
  expect((await cli('restore -', { env, input: saved() })).stdout).toBe(
    'Restored 3 games from standard input.\n',
  );
  const via = ['bash', '-c', '"$@" <(cat saved)', 'bash'];
  expect((await cli('restore --force', { env, via })).stdout).toMatch(
    /to knook\.replaced-\d+\.\nRestored 3 games/,
  );
  expect(await ask(knook.redis.url, 'KEYS', 'piped:game:*')).toHaveLength(3);
});

test('a thread that was made after the backup is found again, even once it is archived', async () => {
  const { guild, channel, people } = discord.addServer();
  const threads = () => discord.world.channelsOf(guild.id).filter(({ parentId }) => parentId);
  await knook.start(['bot']);
  await people[0].command(channel.id, 'challenge', { level: 1, color: 'white' });
  await cli('backup early');
  await knook.restart();
  await knook.idle();
  await knook.service.stop();
  const [thread] = threads();
  discord.edit('channel', thread.id, { archived: true });
  await cli('restore early --force');
  await knook.start();
  await knook.idle();
  await knook.service.stop();
  expect([threads().length, discord.postsIn(thread.id).length]).toEqual([1, 1]);
});

/** Goes back to this backup, and waits for all that follows. */
async function restore(file) {
  await knook.service.stop();
  await cli(`restore ${file} --force`);
  await knook.start();
  await knook.sweep();
}

test('a result and a tournament’s end that were yet to be owed are not posted twice', async () => {
  await knook.start();
  const event = await Event.start(knook, 2, { format: 'knockout' });
  const { channel } = event.server;
  await event.organiser.command(channel.id, 'admin news', { results: channel.id });
  const [game] = await event.games();
  await game.play('f3 e5 g4');
  await knook.restart(['bot']);
  await game.black.command(game.thread, 'move', { move: 'Qh4' });
  await cli('backup ended');
  await knook.restart();
  await knook.sweep();
  const texts = () => event.posts.map(({ content }) => content);
  const before = texts();
  expect(before.filter((text) => /is over|\) ?.*: .* vs /.test(text)).length).toBeGreaterThanOrEqual(2);
  await restore('ended');
  await knook.service.stop();
  expect(texts()).toEqual(before);
});

test('a winner and the games that a restore has undone are no longer left looking true', async () => {
  await knook.start();
  const kept = await knook.game({ variant: 'chess' });
  const event = await Event.start(knook, 2, { format: 'league', double: true });
  const [first] = await event.games();
  await cli('backup halfway');
  await event.decide(first, 'white');
  await knook.sweep();
  const [second] = await event.games();
  await event.decide(second, 'black');
  const [open, archived] = [await knook.game({ variant: 'chess' }), await knook.game({}, kept.server)];
  const later = await Event.start(knook, 2, { format: 'knockout' });
  await later.playRound(() => 0);
  discord.edit('channel', archived.thread, { archived: true });
  expect(event.posts.at(-1).content).toContain(`<@${first.white.id}>) wins`);

  await restore('halfway');
  const notices = ({ posts }) => posts.filter(({ content }) => content.includes('no longer exists')).length;
  await until(() => [second, open, archived].every(notices) && notices(later) === 2);
  await until(() => event.posts.at(-1).content.includes('no longer counts'));
  await event.decide(first, 'black');
  await knook.sweep();
  await event.playRound(() => 0);
  await knook.restart();
  await knook.sweep();
  await knook.service.stop();
  expect([kept, first, second, open, archived].map(notices)).toEqual([0, 0, 1, 1, 1]);
  expect(event.posts.slice(1).map(({ content }) => content)).toEqual([
    expect.stringContaining('games have begun'),
    expect.stringContaining('games have begun'),
    expect.stringContaining('no longer counts'),
    expect.stringContaining(`<@${first.black.id}>) wins`),
  ]);
});

test('whoever must play or set up again is told, and has time for it', async () => {
  await knook.start();
  const [moved, placed] = [await knook.game({ variant: 'chess' }), await knook.game({ variant: 'chess2' })];
  const { now } = await momentOf(knook.backend);
  await moved.rig(({ seats }) => Object.assign(seats.white, { deadline: now + HOUR, reminded: true }));
  await cli('backup late');
  await moved.play('e4');
  await restore('late');
  const { deadline } = (await moved.record()).seats.white;
  await knook.service.stop();
  expect(deadline).toBeGreaterThan(now + (3 * DAY) / 4);
  expect(moved.last.content).toContain('restored from a backup');
  expect(Number(/<t:(\d+)/.exec(moved.last.content)[1]) * 1000).toBeGreaterThan(Date.now() + DAY / 2);
  expect(placed.last.content).toContain('If you had set up');
});

test('an interrupted backup leaves no part behind, and clears the part of one that was killed', async () => {
  const folder = newFolder();
  writeFileSync(join(folder, 'saved.0123abcd.part'), '');
  // Redis holds back the backup's first write, so it is caught half way.
  await ask(knook.redis.url, 'CLIENT', 'PAUSE', 50_000, 'WRITE');
  const backup = new Process(['backup', 'saved'], { cwd: folder, env: knook.variables });
  await until(() => readdirSync(folder).some((name) => !name.includes('0123abcd')));
  const { code, stderr } = await backup.end('SIGINT');
  await ask(knook.redis.url, 'CLIENT', 'UNPAUSE');
  expect([code, stderr, readdirSync(folder)]).toEqual([
    1,
    'It was interrupted, so saved was not written.\n',
    [],
  ]);
});

test.each([
  ['brackets', '['.repeat(1e7) + ']'.repeat(1e7)],
  ['numbers', `{"key":"a","type":"list","value":[${'0,'.repeat(1e7)}0]}`],
])('a line of 20 MB of %s is refused within a small heap', async (_, line) => {
  const input = `${saved().split('\n')[0]}\n${line}\n`;
  const { stderr } = await cli('restore -', { input, nodeArgs: ['--max-old-space-size=100'] });
  expect(stderr).toMatch(/^Line 2 of the backup is damaged/);
});

test('a restore forgets again whoever asked since the backup, but not one who had come back before it', async () => {
  await knook.service.stop();
  await knook.start();
  const forget = async (person, { server }) =>
    person.press(await person.command(server.channel.id, 'forget'), 'Delete my data');
  const game = await knook.game({ variant: 'chess' });
  await game.play('e4 e5');
  await forget(game.white, game);
  await knook.pass(HOUR);
  const again = await knook.game({ variant: 'chess' }, game.server);
  await again.play('e4 e5');
  const event = await Event.start(knook, 3, { format: 'league' });
  const [{ white: entrant }] = await event.games();
  await cli('backup remembering');
  await forget(game.black, game);
  await forget(entrant, event);
  await restore('remembering');
  await cli('backup after');
  const stored = readFileSync(join(cwd, 'after'), 'utf8');
  expect([game.white, game.black, entrant].map(({ id }) => stored.includes(id))).toEqual([
    true,
    false,
    false,
  ]);

  const marks = () =>
    readdirSync(knook.variables.KNOOK_BACKUP_DIR).filter((name) => name.includes('.forgotten.'));
  await forget(game.white, game);
  await until(() => marks().length === 4);
  await knook.service.stop();
  await ask(knook.redis.url, 'FLUSHALL');
  await cli('restore remembering');
  await cli('backup anew');
  const anew = readFileSync(join(cwd, 'anew'), 'utf8');
  expect([game.white, game.black, entrant].filter(({ id }) => anew.includes(id))).toEqual([]);
  expect(anew).toContain(event.organiser.id);
});
