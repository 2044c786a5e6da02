import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { oweResults } from '../../../src/club/lists/results.js';
import { purgeGuild } from '../../../src/games/people/erasure.js';
import { editGame } from '../../../src/games/play/edit.js';
import { DAY } from '../../../src/games/time.js';
import { CHANNEL_TYPES } from '../../../src/sandbox/model.js';
import { BOT } from '../../../src/sandbox/world.js';
import { transact } from '../../../src/store/transaction.js';
import { controlsOf, labelsOf, optionsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
const { world } = discord;
afterAll(() => knook.close());
afterEach(() => {
  discord.fault = (_, handle) => handle();
});

const CHESS = { variant: 'chess' };
const ENDGAME = '4k3/8/8/8/8/8/4P3/4K2R b K - 0 40';
const SHUT = { deny: ['viewChannel'] };

/** The owner sees every channel, so the others play. */
function club(names = ['Ann', 'Bob', 'Cy']) {
  const server = discord.addServer(['Owner', ...names]);
  const [owner, ...people] = server.people;
  return { ...server, owner, people };
}

const room = (server, overwrites = []) => ({
  ...server,
  channel: world.addChannel(server.guild.id, 'room', { overwrites }),
});
const privateRoom = (server, people = server.people.slice(0, 2)) =>
  room(server, [
    { id: server.guild.id, ...SHUT },
    ...people.map(({ id }) => ({ id, allow: ['viewChannel'] })),
  ]);

const idOf = (challenge) => controlsOf(challenge)[0].custom_id.split(':')[1];
const live = ({ id }) => world.messages.get(id);
const textsIn = ({ id }) => discord.postsIn(id).map(({ content }) => content);
const says = (message, text) => until(() => live(message).content.includes(text), `"${text}"`);
const lines = ({ content }) => content.split('\n').filter((line) => line.startsWith('- '));
const settled = ({ id }) =>
  until(async () => (await knook.store.get('game', id)).followed === null).then(() => knook.idle());

async function end(game, outcome = { winner: 'white', ending: 'resignation' }) {
  await editGame(knook.backend, game.id, (edit) => edit.end(outcome, []));
  await until(async () => (await knook.store.get('game', game.id)).followed?.includes('results') ?? true);
  await knook.idle();
  return game;
}
const finished = async (server) => end(await knook.game(CHESS, server));

async function rated(server) {
  const game = await knook.game(CHESS, server);
  await game.rig(({ state }) => Object.assign(state.table.turns, { white: 9, black: 9 }));
  return end(game);
}

async function againstKnook(server, options = {}) {
  const [person] = server.people;
  const post = await person.command(server.channel.id, 'challenge', {
    ...CHESS,
    level: 1,
    color: 'white',
    ...options,
  });
  const [id] = await knook.store.redis.smembers(
    knook.store.fullKey(`running:${server.guild.id}:${person.id}`),
  );
  return { post, game: await knook.follow(id, server) };
}

const shelf = async (person, { channel }, label) =>
  person.press(await person.command(channel.id, 'games'), label);
const pgnIn = ({ attachments }) => String(world.journal.upload(attachments[0].id));

describe('lists', () => {
  test('who sees a game follows roles and overwrites, and so do the count and the PGN', async () => {
    const server = club(['Ann', 'Bob', 'Member', 'Both', 'Barred', 'Guest', 'Admin', 'Plain']);
    const [ann, bob, member, both, barred, guest, admin, plain] = server.people;
    const [inside, outside, admins] = [world.newId(), world.newId(), world.newId()];
    const roles = [
      { id: inside, members: [ann, bob, member, both, barred].map(({ id }) => id) },
      { id: outside, members: [both.id] },
      { id: admins, members: [admin.id], isAdministrator: true },
    ];
    discord.edit('guild', server.guild.id, { roles });
    const hidden = room(server, [
      { id: server.guild.id, ...SHUT },
      { id: inside, isRole: true, allow: ['viewChannel'] },
      { id: outside, isRole: true, ...SHUT },
      { id: barred.id, ...SHUT },
      { id: guest.id, allow: ['viewChannel'] },
    ]);
    expect(() => plain.begin(hidden.channel.id, { command: 'games' })).toThrow('cannot see');
    const [running, over] = [await knook.game(CHESS, hidden), await finished(hidden)];
    await finished(server);
    for (const person of [server.owner, member, both, barred, guest, admin, plain]) {
      const sees = person !== barred && person !== plain;
      expect((await shelf(person, server, 'Watch')).content.includes(running.thread)).toBe(sees);
      const { content } = await person.command(server.channel.id, 'games', { player: ann.id });
      expect([content.includes(over.thread), content.includes('2 in all')]).toEqual([sees, sees]);
    }
    const list = await shelf(member, server, 'All finished');
    discord.edit('guild', server.guild.id, { roles: roles.map((role) => ({ ...role, members: [] })) });
    const file = await member.press(list, 'PGN');
    await until(() => live(file).attachments.length > 0);
    expect(pgnIn(live(file)).match(/\[Event /g)).toHaveLength(1);

    discord.edit('channel', hidden.channel.id, { deleted: true });
    expect(lines(await shelf(ann, server, 'My finished'))).toHaveLength(2);
    expect(lines(await shelf(server.owner, server, 'All finished'))).toHaveLength(1);
  });

  test('pages merge channels newest first, both ways, and the longest names fit', async () => {
    const server = club(['*'.repeat(32), '_'.repeat(32), 'Cy']);
    const [ann, , cy] = server.people;
    const places = [server, room(server)];
    const games = [];
    for (let n = 0; n < 10; n++) games.push(await knook.game({ variant: 'chessplus' }, places[n % 2]));
    const own = await ann.command(server.channel.id, 'games');
    expect(lines(own).filter((line) => /due <t:\d+:R>$/.test(line))).toHaveLength(10);
    expect(new Set(optionsOf(own).map(({ label }) => label)).size).toBe(10);
    for (const game of games) await end(game);
    const threadsIn = (page) => lines(page).map((line) => /\/(\d+)\)/.exec(line)[1]);
    const first = await shelf(cy, server, 'All finished');
    expect(first.content).toMatch(/1 to 8 of 10.*first\.$/);
    const second = await cy.press(first, 'Older');
    expect([...threadsIn(first), ...threadsIn(second)]).toEqual(games.map(({ thread }) => thread).reverse());
    expect(labelsOf(second)).not.toContain('Older');
    expect((await cy.press(second, 'Newer')).content).toBe(first.content);
    expect((await shelf(cy, server, 'Watch')).content).toContain('There are none');
  });

  test('computer games are listed, and /forget takes a person out of every list', async () => {
    const server = club();
    const [ann, bob] = server.people;
    await end((await againstKnook(server)).game);
    await settled(await finished(server));
    const listOf = async (player) => lines(await bob.command(server.channel.id, 'games', { player }));
    expect(await listOf(BOT.id)).toEqual([expect.stringContaining('**Ann** 1–0 Knook level 1')]);
    expect(await listOf(ann.id)).toHaveLength(2);
    await ann.press(await ann.command(server.channel.id, 'forget'), 'Delete');
    expect([await listOf(ann.id), await listOf(BOT.id)]).toEqual([[], []]);
    expect(await listOf(bob.id)).toEqual([expect.stringContaining('**White** 1–0 Bob')]);
    expect(await knook.store.redis.keys(`*${ann.id}*`)).toEqual([]);
  });

  test('a challenge can be accepted or declined from /games in another channel', async () => {
    const server = club();
    const [ann, bob] = server.people;
    const posts = [];
    for (let n = 0; n < 2; n++)
      posts.push(await ann.command(server.channel.id, 'challenge', { ...CHESS, opponent: bob.id }));
    await until(async () => (await knook.store.get('challenge', idOf(posts[1]))).post);
    const elsewhere = room(server).channel;
    const answer = async (post, label) =>
      bob.press(await bob.choose(await bob.command(elsewhere.id, 'games'), idOf(post)), label);
    expect(lines(await bob.command(elsewhere.id, 'games'))[0]).toBe(
      '- **Challenge** · Chess from Ann · 3 days a move',
    );
    await answer(posts[0], 'Accept');
    await says(posts[0], `Play in <#${posts[0].id}>`);
    await answer(posts[1], 'Decline');
    await knook.idle();
    expect(live(posts[1])).toMatchObject({ content: expect.stringContaining('declined'), components: [] });
    expect(discord.postsIn(server.channel.id).at(-1).pinged).toEqual([ann.id]);
    expect(textsIn(elsewhere)).toEqual([]);
  });
});

describe('challenges', () => {
  test('a like challenge is offered first, and one’s own can be posted once anyway', async () => {
    const server = club();
    const [ann, bob, cy] = server.people;
    const waiting = await ann.command(server.channel.id, 'challenge', { ...CHESS, fen: ENDGAME });
    const offer = await bob.command(server.channel.id, 'challenge', {
      ...CHESS,
      fen: ENDGAME,
      min_rating: 1200,
    });
    expect([offer.visibleTo, idOf(offer), offer.attachments.length]).toEqual([bob.id, idOf(waiting), 1]);
    expect((await bob.press(offer, 'Post mine')).content).toMatch(/anyone rated 1200 or more.*4K2R/s);
    expect((await bob.press(offer, 'Post mine')).content).toContain('already been posted');
    await cy.press(
      await cy.command(room(server).channel.id, 'challenge', { ...CHESS, fen: ENDGAME }),
      'Accept',
    );
    await says(waiting, `Play in <#${waiting.id}>`);
    expect(live(waiting)).toMatchObject({ components: [], attachments: [] });
  });

  test.each([
    ['on another clock', { clock: '1h' }, {}],
    ['for the same colour', { color: 'white' }, { color: 'white' }],
    ['that tosses for the colour asked for', {}, { color: 'white' }],
    ['for a higher rating', { min_rating: 1501 }, {}],
    ['from below the range asked for', {}, { min_rating: 1501 }],
    ['in a hidden channel', {}, {}, SHUT],
    ['where the asker cannot write', {}, {}, { deny: ['sendInThreads'] }],
  ])('a challenge %s is not offered', async (_, theirs, own, overwrite = {}) => {
    const server = club();
    const [ann, bob] = server.people;
    await ann.command(room(server, [{ id: bob.id, ...overwrite }]).channel.id, 'challenge', theirs);
    expect(labelsOf(await bob.command(server.channel.id, 'challenge', own))).toEqual([
      'Accept',
      'Cancel',
      'Block',
    ]);
  });

  test('a range lets in only its ratings, ends included', async () => {
    const server = club();
    const [ann, bob, cy] = server.people;
    await rated(server);
    const post = await cy.command(server.channel.id, 'challenge', {
      ...CHESS,
      min_rating: 1400,
      max_rating: 1662,
    });
    expect((await bob.press(post, 'Accept')).content).toContain('1400 to 1662, and yours counts as 1338');
    expect((await ann.press(post, 'Accept')).content).toContain('has White');
  });

  test.each([
    [{ min_rating: 1600, max_rating: 1500 }, 'Swap the two'],
    [{ max_rating: 1500, level: 1 }, 'only for a challenge to anyone'],
    [{ fen: '8/8/8/8/8/8/8/4K3 w - - 0 1' }, 'Black has no king'],
    [{ fen: '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1' }, 'stalemate'],
    [{ fen: '7k/6Q1/6K1/8/8/8/8/8 b - - 0 1' }, 'checkmate'],
    [{ fen: '7k/8/6K1/8/8/8/8/8 b - - 0 1' }, 'enough left to mate'],
    [{ fen: ENDGAME, variant: 'chess2' }, 'has 10'],
    [{ fen: ENDGAME, casual: false }, 'always casual'],
  ])('%o is refused', async (options, cause) => {
    const { channel, owner } = club();
    expect((await owner.command(channel.id, 'challenge', { ...CHESS, ...options })).content).toContain(cause);
    expect(textsIn(channel)).toEqual([]);
  });

  test('a set position is pictured, casual and kept by a rematch, whose posts show its result', async () => {
    const server = club();
    const [ann, bob] = server.people;
    const post = await ann.command(server.channel.id, 'challenge', {
      ...CHESS,
      fen: ENDGAME,
      color: 'white',
    });
    await until(() => live(post).attachments.length > 0);
    expect(live(post).attachments[0].description).toContain('Black to move');
    await bob.press(post, 'Accept');
    const game = await end(await knook.follow(idOf(post), server));
    await says(post, '**Ann wins**');
    const { last } = game;
    const offer = await ann.press(last, 'Rematch');
    await until(() => live(offer).attachments.length > 0);
    const begun = await bob.press(last, 'Rematch');
    const again = await knook.follow(idOf(offer), server);
    const { terms, state } = await again.record();
    expect([terms.rated, state.table.opening.fen]).toEqual([false, ENDGAME]);
    await says(begun, 'Play in');
    await end(again);
    for (const message of [offer, begun]) await says(message, '**Bob wins**');
  });
});

describe('results', () => {
  async function withNews() {
    const server = club();
    const [results, digest] = [room(server).channel, room(server).channel];
    await server.owner.command(server.channel.id, 'admin news', { results: results.id, digest: digest.id });
    return { ...server, results, digest };
  }

  async function rule(game, label) {
    const { owner } = game.server;
    const question = await owner.press(await game.as(owner, 'admin rule', { reason: 'A test' }), label);
    await game.press(owner, question, 'Confirm');
    await knook.sweep();
  }

  test("a computer game's post shows its result", async () => {
    const { post, game } = await againstKnook(club());
    await says(post, 'Play in');
    await end(game, { winner: 'black', ending: 'resignation' });
    await says(post, '**Knook level 1 wins**');
  });

  test('a channel is checked as it is named', async () => {
    const { owner, guild, channel } = club();
    const name = async (details) =>
      (
        await owner.command(channel.id, 'admin news', {
          digest: world.addChannel(guild.id, 'news', details).id,
        })
      ).content;
    expect(await name({ denied: ['sendMessages'] })).toMatch(
      /need the \*\*Send Messages\*\* permission in <#/,
    );
    expect(await name({ type: CHANNEL_TYPES.forum })).toContain('only post that in a text channel');
    expect((await owner.command(channel.id, 'admin news')).content).toMatch(/are off.*is off/s);
  });

  test('a result is posted once though the answer is lost, and both posts follow a change of result', async () => {
    const server = await withNews();
    discord.fault = ({ method, path }, handle) => {
      const reply = handle();
      if (method !== 'POST' || !path.includes(server.results.id)) return reply;
      discord.nonces.clear();
      discord.fault = (_, next) => next();
      return 'close';
    };
    const game = await rated(server);
    expect(textsIn(server.results)).toEqual([
      expect.stringMatching(/Ann vs Bob\n\*\*Ann wins.*Ann 1662 \(\+162\)/s),
    ]);
    await rule(game, 'Black wins');
    expect(textsIn(server.results)).toEqual([expect.stringMatching(/\*\*Bob wins.*Bob 1662 \(\+162\)/s)]);
    expect(textsIn(server.channel)).toEqual([expect.stringContaining('**Bob wins')]);
    await rule(game, 'Void');
    for (const channel of [server.results, server.channel])
      expect(textsIn(channel)).toEqual([expect.not.stringMatching(/wins|1662/)]);
  });

  test('a reopened game loses its result everywhere, until it ends again', async () => {
    const server = await withNews();
    const game = await knook.game(CHESS, server);
    await game.play('e4 e5');
    await end(game, { winner: 'black', ending: 'timeout' });
    await rule(game, 'Reopen');
    expect(textsIn(server.results)).toEqual([expect.stringContaining('no result yet')]);
    expect(textsIn(server.channel)).toEqual([expect.stringContaining('Play in')]);
    expect(lines(await shelf(server.owner, server, 'Watch'))).toHaveLength(1);
    expect(lines(await shelf(server.owner, server, 'All finished'))).toEqual([]);
    await end(game);
    for (const channel of [server.results, server.channel])
      expect(textsIn(channel)).toEqual([expect.stringContaining('**Ann wins')]);
  });

  test('nothing is told of a game that ended earlier, was aborted, or that not everyone can see', async () => {
    const server = club();
    const earlier = await finished(server);
    const news = room(server).channel;
    const settings = await server.owner.command(news.id, 'admin news', { results: news.id, digest: news.id });
    await editGame(knook.backend, earlier.id, oweResults);
    await end(await knook.game(CHESS, server), { winner: null, ending: 'aborted' });
    await finished(privateRoom(server));
    await finished(room(server, [{ id: server.people[2].id, ...SHUT }]));
    await knook.pass(7 * DAY);
    discord.edit('guild', server.guild.id, { withheld: ['viewChannel'] });
    await finished(
      room(
        server,
        server.people.map(({ id }) => ({ id, allow: ['viewChannel'] })),
      ),
    );
    discord.edit('guild', server.guild.id, { withheld: [] });
    await server.owner.press(settings, 'Stop results');
    await finished(server);
    expect(textsIn(news)).toEqual([]);
  });

  test('a private channel is told of games in those that let in the same people, and no others', async () => {
    const server = club();
    const news = privateRoom(server, server.people).channel;
    await server.owner.command(news.id, 'admin news', { results: news.id });
    await finished(privateRoom(server));
    const told = await finished(privateRoom(server, server.people));
    await until(() => textsIn(news).length > 0);
    expect(textsIn(news)).toEqual([expect.stringContaining(told.thread)]);
  });

  test('a digest tells its own week once, and skips an empty one', async () => {
    const server = await withNews();
    const [ann, bob] = server.people;
    await rated(server);
    await knook.pass(7 * DAY);
    await rated({ ...server, people: [bob, ann] });
    await rated(privateRoom(server));
    await end((await againstKnook(server)).game);
    await knook.pass(6 * DAY);
    expect(textsIn(server.digest)).toEqual([
      expect.stringMatching(/1 game finished.*Ann \*\*\+162\*\* in Chess.*Bob \*\*−162\*\* in Chess\n-#/s),
    ]);
    await knook.pass(DAY);
    await knook.pass(7 * DAY);
    expect(textsIn(server.digest).slice(1)).toEqual([
      expect.stringMatching(
        /2 games finished: all of Chess\. Knook played in 1\..*Bob beat Ann, who was rated 324 higher\n-#/s,
      ),
    ]);
  });

  test.each([
    ['an outage', [3], 4],
    ['a clock that jumped ahead and was corrected', [30, -30], 7],
    ['a clock that jumped back and was corrected', [-30, 30], 7],
  ])('%s does not delay a digest', async (_, jumps, daysLeft) => {
    const server = await withNews();
    for (const days of jumps) {
      await knook.service.stop();
      knook.skew += days * DAY;
      await knook.start();
      await knook.pass(DAY / 72);
    }
    await rated(server);
    await knook.pass((daysLeft - 1) * DAY);
    expect(textsIn(server.digest)).toEqual([]);
    await knook.pass(DAY);
    expect(textsIn(server.digest)).toEqual([expect.stringContaining('1 game finished')]);
  });

  test("a purge leaves none of a server's lists, even with a game that cannot be read", async () => {
    const server = await withNews();
    const game = await finished(server);
    await settled(game);
    await server.people[0].command(server.channel.id, 'challenge');
    await transact(knook.store, null, async (tx) => tx.putText(`game:${game.id}`, '{'));
    const lists = async () =>
      (await knook.store.redis.keys(`*${server.guild.id}*`)).filter((key) =>
        /:(list|game-channels|open-challenges):/.test(key),
      );
    expect(await lists()).toHaveLength(5);
    await transact(knook.store, null, async (tx) =>
      tx.put('guild', server.guild.id, { ...(await tx.get('guild', server.guild.id)), removed: true }),
    );
    await purgeGuild(knook.backend, server.guild.id);
    expect(await lists()).toEqual([]);
    expect(
      await knook.store.redis.zscore(knook.store.fullKey('owed:due'), `digest.${server.guild.id}`),
    ).toBeNull();
  });
});

describe('plain messages', () => {
  test("the leaderboard and a profile follow the thread's variant, and count alike", async () => {
    const server = club();
    const [ann] = server.people;
    const game = await rated(server);
    await finished(server);
    const [board, profile] = [await game.as(ann, 'leaderboard'), await game.as(ann, 'profile')];
    for (const { content } of [board, profile])
      expect(content).toMatch(/1662\?\*\* · 1 rated game.*Knook are not counted/s);
    expect(profile.content).toContain('2 won, 0 drawn, 0 lost, with 1 unrated');
    const other = await (await knook.game({ variant: 'skirmish' }, server)).as(ann, 'profile');
    expect([lines(other)[0], other.attachments]).toEqual(['- Skirmish: no games yet', []]);
  });

  test('taking the last channel off the list asks before it opens them all', async () => {
    const server = club();
    const { owner, channel } = server;
    const other = room(server).channel;
    await owner.command(channel.id, 'admin channel', { channel: channel.id });
    const question = await owner.command(channel.id, 'admin channel', {
      channel: channel.id,
      allowed: false,
    });
    expect((await owner.command(other.id, 'challenge')).content).toContain('played only in');
    await owner.press(question, 'Allow every channel');
    expect((await owner.command(other.id, 'challenge')).content).toContain('challenges anyone');
  });
});
