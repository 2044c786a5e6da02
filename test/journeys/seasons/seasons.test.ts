import { afterAll, expect, test } from 'vitest';
import { advanceTournament } from '../../../src/club/tournaments/advance.js';
import { standingsOf } from '../../../src/club/tournaments/standings.js';
import { change } from '../../../src/games/change.js';
import { editGuild } from '../../../src/games/servers/servers.js';
import { DAY, HOUR } from '../../../src/games/time.js';
import { tournamentMessage } from '../../../src/messages/tournaments/message.js';
import { BOT } from '../../../src/sandbox/world.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { readEntries } from '../../support/presses.js';
import { Event } from '../../support/tournament.js';
import { startVote } from '../../support/votes.js';

const knook = await Knook.open();
const { discord, store } = knook;
afterAll(() => knook.close());

const idsIn = ({ entrants }) => entrants.map(({ userId }) => userId);
const profileOf = async (event, { id }, asker = event.organiser, channel = event.server.channel) =>
  (await asker.command(channel.id, 'profile', { player: id })).content;

test('a season opens the next without those who never moved, which waits quietly for players', async () => {
  const first = await Event.start(knook, ['Ann', 'Bo', 'Cy'], {
    format: 'knockout',
    repeat: true,
    clock: '1h',
  });
  const [semi] = await first.games();
  expect(semi.posts[0].content).toContain('**Chess knockout, season 1**, semi-final');
  await first.decide(semi, 'black');
  await knook.sweep();
  const [final] = await first.games();
  const absent = [final.white, final.black].find((each) => each !== semi.black);
  if (final.black === absent) await final.play('e4');
  await knook.pass(HOUR + 1000);
  await knook.sweep();

  const second = await first.next();
  expect(first.posts.map(({ content }) => content.split('\n')[0])).toEqual([
    '🏆 **Chess knockout, season 1**',
    '🏆 **Chess knockout, season 1**: round 1 has begun.',
    '🏆 **Chess knockout, season 1**: round 2 has begun.',
    expect.stringContaining('is over'),
    '🏆 **Chess knockout, season 2**',
  ]);
  expect(first.posts[2].attachments).toHaveLength(1);
  expect(idsIn(await second.record())).toEqual([semi.black.id, semi.white.id]);
  expect(second.message.content).toMatch(new RegExp(`Still in.*${semi.black.id}.*\n-# Winner of season 1`));
  expect([labelsOf(first.message), labelsOf(second.message)[0]]).toEqual([['Standings', 'PGN'], 'Join']);
  expect(await profileOf(first, semi.black)).toMatch(/Titles: 1\*\*\n- Chess knockout, season 1/);

  await second.press(semi.white, 'Leave');
  await knook.pass(60 * DAY);
  expect([first.posts.length, second.message.content]).toEqual([5, expect.stringContaining('as soon as 2')]);
  await second.press(absent, 'Join');
  expect(await second.games()).toHaveLength(1);

  await semi.black.press(await semi.black.command(first.server.channel.id, 'forget'), 'Delete');
  await knook.sweep();
  const third = await second.next();
  expect(third.message.content).toContain('season 1: Former player');
  expect(JSON.stringify(await readEntries(store, (key) => /^(tournament|member):/.test(key)))).not.toContain(
    semi.black.id,
  );
  await first.organiser.press(await third.press(first.organiser, 'Cancel'), 'Cancel it');
  await knook.pass(4 * DAY);
  expect([(await third.record()).nextId, labelsOf(third.message)]).toEqual([null, ['Run it again']]);
});

test('Run it again opens one, however many press, and a title follows a ruling and keeps a hidden name', async () => {
  const event = await Event.start(knook, 2, { format: 'league', name: 'Staff Cup' });
  const { organiser, server } = event;
  const [game] = await event.games();
  await event.decide(game, 'black');
  await knook.sweep();
  const end = event.posts.at(-1);
  expect((await game.white.press(end, 'Run it again')).content).toContain('Ask someone');
  const answers = await Promise.all(
    [end, event.message].map((each) => organiser.press(each, 'Run it again')),
  );
  expect(answers.filter(({ content }) => content.includes('already been run again'))).toHaveLength(1);
  await knook.sweep();
  const next = await event.next();
  expect([event.posts.length, idsIn(await next.record())]).toEqual([3, [game.black.id, game.white.id]]);

  await organiser.press(
    await organiser.press(await game.as(organiser, 'admin rule', { reason: 'A test' }), 'White wins'),
    'Confirm',
  );
  await knook.sweep();
  expect(await profileOf(event, game.black)).not.toContain('Titles');
  expect(await profileOf(event, game.white)).toContain('- Staff Cup');
  expect(next.message.content).toContain(
    `Winner of season 1: Player ${event.players.indexOf(game.white) + 1}`,
  );

  const lobby = discord.world.addChannel(server.guild.id, 'lobby');
  discord.edit('channel', server.channel.id, {
    overwrites: [
      { id: server.guild.id, deny: ['viewChannel'] },
      { id: BOT.id, allow: ['viewChannel'] },
    ],
  });
  expect(await profileOf(event, game.white, game.black, lobby)).toContain('- Chess league');
  await organiser.press(await next.press(organiser, 'Cancel'), 'Cancel it');
});

test('a season that is opened again after a restore finds its message', async () => {
  const event = await Event.start(knook, 2, { format: 'league', repeat: true });
  const [game] = await event.games();
  await event.decide(game, 'black', true);
  await knook.sweep();
  const [next, made] = [await event.next(), await event.record()];
  const { post } = await next.record();
  await store.redis.del(store.fullKey(`tournament:${next.id}`));
  await store.redis.hset(
    store.fullKey(`tournament:${event.id}`),
    'json',
    JSON.stringify({ format: 3, ...made, nextId: null }),
  );
  await store.redis.set(store.fullKey('tmp:restored'), Date.now() - DAY);
  await Promise.all([1, 2].map(() => advanceTournament(knook.backend, event.id)));
  await knook.sweep();
  await store.redis.del(store.fullKey('tmp:restored'));
  expect([event.posts.length, (await next.record()).post]).toEqual([3, post]);

  const entrants = Array.from({ length: 128 }, (_, n) => ({
    userId: String(10n ** 18n + BigInt(n)),
    names: ['*'.repeat(32)],
    isCarried: true,
  }));
  const largest = { ...(await next.record()), name: '*'.repeat(50), system: 'swiss', entrants };
  expect(tournamentMessage(largest, [made, made, made]).content.length).toBeLessThanOrEqual(2000);
});

test('a league of nine plays in two divisions, between which players go up and down', async () => {
  const top = await Event.start(knook, 9, { format: 'league', repeat: true, clock: '14d' });
  const { organiser, server } = top;
  const news = discord.world.addChannel(server.guild.id, 'news');
  await organiser.command(news.id, 'admin news', { digest: news.id });
  const lower = await top.follow((await top.record()).division.ids[1]);
  expect(lower.message.content).toMatch(/season 1, division 2.*The winner goes up/s);
  const [strangerId] = idsIn(await lower.record());
  const stranger = server.people.find(({ id }) => id === strangerId);
  expect((await top.press(stranger, 'Leave')).content).toContain('division 2');
  await startVote(knook, server, { variant: 'chess', color: 'white', clock: '14d' });
  await knook.pass(7 * DAY);
  expect(discord.postsIn(news.id).map(({ content }) => content)).toEqual([
    expect.stringMatching(
      /No game finished.\n\d+ games are being played.*playing by vote.*division 1.*division 2/s,
    ),
  ]);

  // The better seed wins each game, and no game is a forfeit.
  for (const division of [top, lower]) {
    expect((await top.record()).nextId).toBeNull();
    await division.settle(({ white, black }) => (white < black ? 'white' : 'black'));
  }
  const [above, below] = await Promise.all([top.record(), lower.record()]);
  expect(standingsOf(above).map(({ points }) => points)).toEqual([4, 3, 2, 1, 0]);
  expect(top.posts.filter(({ content }) => /\*\* is over:.*\nGoing (up|down)/.test(content))).toHaveLength(2);
  const next = await top.next();
  await knook.pass(3 * DAY);
  const divisions = await Promise.all(
    (await next.record()).division.ids.map((id) => store.get('tournament', id)),
  );
  const [one, two] = [idsIn(above), idsIn(below)];
  expect(divisions.map((each) => idsIn(each).sort())).toEqual([
    [...one.slice(0, 4), two[0]].sort(),
    [one[4], ...two.slice(1)].sort(),
  ]);
  const question = await organiser.press(await top.show(organiser), 'Cancel tournament');
  await organiser.press(question, 'Cancel it');
  for (const { id } of divisions) expect((await store.get('tournament', id)).phase).toBe('cancelled');
});

test('someone who played and then vanished is not carried over', async () => {
  const first = await Event.start(knook, 4, { format: 'league', repeat: true });
  const { entrants } = await first.record();
  const played = (await first.record()).fixtures.at(-1);
  const [game, gone] = [await first.gameOf(played), played.white];
  await game.play('e4 e5');
  // It is of the last round, but began before their others.
  await game.rig((record) => Object.assign(record, { wallStartedAt: record.wallStartedAt - 1 }));
  await first.settle(
    ({ white }) => (white === gone ? 'black' : 'white'),
    ({ round, white, black }) => (round < played.round && [white, black].includes(gone) ? 'no-show' : 'play'),
  );
  expect(idsIn(await (await first.next()).record()).toSorted()).toEqual(
    idsIn({ entrants: entrants.filter((_, player) => player !== gone) }).toSorted(),
  );
});

test('a series pauses while its channel is excluded, and then goes on by itself', async () => {
  const event = await Event.start(knook, 2, { format: 'league', repeat: true });
  const allowIn = (...channels) =>
    change(knook.backend, null, (current) => editGuild(current, event.server.guild.id, () => ({ channels })));
  await allowIn('1');
  await event.settle(() => 'white');
  await knook.pass(DAY);
  expect((await event.record()).nextId).toBe(null);
  await allowIn();
  await knook.pass(HOUR + 1000);
  expect((await event.record()).nextId).not.toBe(null);
});
