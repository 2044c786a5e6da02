import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { cardOffers, keysOf } from '../../src/engine/rules/card-offers.js';
import { DAY, HOUR } from '../../src/games/time.js';
import { BOT } from '../../src/sandbox/world.js';
import { LIMITS } from '../../src/web/limits.js';
import { labelsOf, until } from '../support/discord.js';
import { Knook } from '../support/knook.js';
import { linkIn, personalLink, publicLink, Visitor, webVariables } from '../support/web.js';

let knook: Knook;
beforeAll(async () => {
  knook = await Knook.open(await webVariables('/club/knook/'));
});
afterAll(() => knook.close());

async function seated(options = { variant: 'chess' }, server = undefined) {
  const game = await knook.game(options, server);
  const [white, black] = await Promise.all(
    [game.white, game.black].map((each) => Visitor.signedIn(game, each)),
  );
  return { game, white, black, stranger: new Visitor(publicLink(game)) };
}
const sans = async (game) => (await game.log()).map(({ action }) => action.move);
const refusal = ({ status, body }) => [status, body.code];
const tokenIn = (link) => link.split('#')[1];

describe('links', () => {
  test('a board has a link for everyone, which no other id opens', async () => {
    const { game, stranger } = await seated();
    expect(labelsOf(game.last)).toEqual(expect.arrayContaining(['Move', 'Touch board']));
    expect(stranger.link).toMatch(new RegExp(`:\\d+/club/knook/g/${game.id}-[a-f\\d]{32}$`));
    expect(await stranger.state()).toMatchObject({
      signedIn: false,
      threadUrl: null,
      view: { viewer: 'spectator' },
    });
    expect((await new Visitor(stranger.link.replace('/club/knook', '')).state()).version).toBe(0);

    const other = await knook.game();
    for (const link of [
      stranger.link.slice(0, -33),
      stranger.link.replace(game.id, other.id),
      `${stranger.link}0`,
    ])
      for (const route of ['state', 'events', 'past?deeds=0', 'next', 'armies'])
        expect(refusal(await new Visitor(link).get(route))).toEqual([404, 'gone']);
    expect(refusal(await stranger.move('e4'))).toEqual([401, 'signed-out']);
  });

  test('a personal link works once, even in a race, and no fetch uses it up', async () => {
    const game = await knook.game();
    const link = await personalLink(game, game.white);
    const browsers = Array.from({ length: 6 }, () => new Visitor(link));
    for (const method of ['GET', 'HEAD']) await browsers[0].send(method, 'state');
    const answers = await Promise.all(browsers.map((each) => each.post('sign-in', { token: tokenIn(link) })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401, 401, 401, 401]);
    const won = answers.findIndex(({ status }) => status === 200);
    expect(answers[won].headers['set-cookie'][0]).toMatch(
      /Max-Age=2592000; Path=\/club\/knook; HttpOnly; SameSite=Strict$/,
    );

    const again = await browsers[won].post('sign-in', { token: tokenIn(link) });
    expect(again.body).toEqual({ code: 'link-spent', message: expect.stringContaining('/board') });
    expect((await browsers[won].state()).view.viewer).toBe('white');

    const stored = readdirSync(knook.redis.dir, { recursive: true })
      .filter((name) => name.endsWith('.aof'))
      .map((name) => readFileSync(join(knook.redis.dir, name), 'latin1'))
      .join();
    expect(stored).toContain('sessions');
    for (const token of [link, browsers[won].cookie])
      expect(stored + knook.logs.join()).not.toContain(token.split('.').at(-1));
  });

  test("a link signs in only its owner, and a link's token is no session", async () => {
    const { game, white } = await seated();
    const watcher = await Visitor.signedIn(game, game.watcher);
    expect(await watcher.state()).toMatchObject({ signedIn: true, view: { viewer: 'spectator' } });
    expect((await watcher.move('e4')).body.message).toContain('not playing in this game');
    const [name, session] = watcher.cookie.split('=');
    const token = tokenIn(linkIn(await game.white.press(game.last, 'Board')));
    for (const forged of [session.replace(game.watcher.id, game.white.id), token]) {
      watcher.cookie = `${name}=${forged}`;
      expect((await watcher.state()).signedIn).toBe(false);
    }
    expect((await watcher.post('sign-in', { token: white.cookie.split('=')[1] })).status).toBe(401);
  });

  test('links and sessions expire, and a person has ten sessions at most', async () => {
    const { game, white } = await seated({ clock: 'none' });
    const link = await personalLink(game, game.white);
    await knook.pass(5 * 60_000, { sweep: false });
    expect((await new Visitor(link).post('sign-in', { token: tokenIn(link) })).status).toBe(401);

    const { cookie } = white;
    await white.post('sign-in', { token: tokenIn(await personalLink(game, game.white)) });
    expect(white.cookie).toBe(cookie);
    const later = [];
    for (let count = 0; count < 10; count++) later.push(await Visitor.signedIn(game, game.white));
    expect([(await white.state()).signedIn, (await later[0].state()).signedIn]).toEqual([false, true]);
    await knook.pass(30 * DAY);
    expect((await later[9].state()).signedIn).toBe(false);
  });

  test.each([
    ['/settings', 'settings', 'Sign out everywhere'],
    ['/forget', 'forget', 'Delete my data'],
  ])('%s ends sessions, open pages and unused links', async (_, command, label) => {
    const { game, white, black } = await seated();
    const link = await personalLink(game, game.white);
    const stream = await white.listen();
    await stream.shows();
    await game.press(game.white, await game.as(game.white, command), label);
    expect((await stream.ended()).code).toBe('signed-out');
    expect(refusal(await white.move('e4'))).toEqual([401, 'signed-out']);
    expect((await white.post('sign-in', { token: tokenIn(link) })).status).toBe(401);
    expect(await knook.store.redis.keys(`*sign-ins:${game.white.id}`)).toEqual([]);
    const seen = await black.state();
    expect(seen.signedIn).toBe(true);
    expect(seen.view.phase).toBe(command === 'forget' ? 'over' : 'play');
  });

  test('signing out, or in as someone else, ends the session itself', async () => {
    const { game, white, black } = await seated();
    const copies = [white, black].map(({ link, cookie }) => Object.assign(new Visitor(link), { cookie }));
    await white.post('sign-out');
    await black.post('sign-in', { token: tokenIn(await personalLink(game, game.watcher)) });
    for (const copy of copies) expect((await copy.state()).signedIn).toBe(false);
  });

  test('/admin links closes pages and drops the buttons, in that server alone', async () => {
    const { game, white, stranger } = await seated();
    const elsewhere = await seated();
    const streams = await Promise.all([white.listen(), stranger.listen()]);
    expect((await game.as(game.white, 'admin links', { allowed: false })).content).toContain('is off');
    for (const stream of streams)
      expect((await stream.ended()).message).toContain('turned the touch board off');
    expect(refusal(await white.move('e4', { version: 0 }))).toEqual([404, 'gone']);
    await game.play('e4');
    expect([linkIn(game.last), await personalLink(game, game.white)]).toEqual([undefined, undefined]);
    expect((await elsewhere.white.move('e4')).status).toBe(200);
    await game.as(game.white, 'admin links', { allowed: true });
    expect((await white.state()).version).toBe(1);
  });

  test('a board goes without its link if Discord will not take that', async () => {
    const game = await knook.game({ variant: 'chess' });
    knook.discord.fault = (request, handle) =>
      JSON.stringify(request.body ?? '').includes(`/g/${game.id}`)
        ? { status: 400, body: { code: 50_035, message: 'Invalid Form Body' } }
        : handle();
    await game.play('e4');
    const board = await game.as(game.white, 'board');
    knook.discord.fault = (_, handle) => handle();
    expect([game.posts.length, linkIn(game.last), linkIn(board)]).toEqual([2, undefined, undefined]);
    expect(board.attachments).toHaveLength(1);
    expect(knook.logs.join()).toContain('check KNOOK_PUBLIC_URL');
  });
});

describe('actions', () => {
  test('a move is posted to the thread, and each side reaches the other without asking', async () => {
    const { game, white, stranger } = await seated();
    const [mine, theirs] = await Promise.all([white.listen(), stranger.listen()]);
    await Promise.all([mine.shows(), theirs.shows()]);
    expect((await white.move('e4')).body).toEqual({ repeated: false });
    await knook.idle();
    expect(game.last.content).toContain('e4');
    await game.play('e5');
    const state = await mine.shows(({ version, clocksRun }) => version === 2 && clocksRun);
    expect(state.players.white.timeLeft).toBeGreaterThan(3 * DAY - HOUR);
    expect(state.players.black).toEqual({ name: 'Black', timeLeft: null });
    expect(state.threadUrl).toContain(game.thread);
    await theirs.shows(({ version }) => version === 2);
    expect(theirs.states.flatMap(({ deeds }) => deeds.added).map(({ color }) => color)).toEqual([
      'white',
      'black',
    ]);
    expect((await game.record()).seats.white.names[0]).toBe('White');

    await game.as(game.black, 'draw');
    await mine.shows(({ offers }) => offers[0]?.by === 'black');
    await game.white.choose(await game.as(game.white, 'settings'), 'night');
    await mine.shows(({ settings }) => settings.theme === 'night');
    for (const stream of [mine, theirs]) stream.close();
  });

  test('an id is applied once, however often and however close together it comes', async () => {
    const { game, white, black } = await seated();
    const once = { id: randomUUID(), version: 0 };
    const answers = await Promise.all(Array.from({ length: 8 }, () => white.move('e4', once)));
    expect(answers.map(({ body }) => body.repeated).sort()).toEqual([false, ...Array(7).fill(true)]);
    expect((await black.move('e5', { id: once.id })).body).toEqual({ repeated: false });
    expect((await white.move('e4', once)).body).toEqual({ repeated: true });
    expect(refusal(await white.move('Nf3', { version: 0 }))).toEqual([409, 'stale']);
    expect(refusal(await white.move('Ke3'))).toEqual([422, 'refused']);
    expect((await black.move('Nf6')).body.message).toMatch(/not your turn/i);
    expect(await sans(game)).toEqual(['e4', 'e5']);
  });

  test('a repeat whose id is forgotten counts as applied only if the game holds just that action', async () => {
    const { game, white } = await seated({ variant: 'chess2' });
    const army = (formation) => ({ type: 'setup', formation });
    await game.act('black', army('NRMBQKBMRN'));
    await game.act('white', army('RNMBQKBMNR'));
    const repeat = async (action, after) => (await white.act(action, { version: 0, after })).status;
    expect([await repeat(army('RNMBQKBMNR'), 0), await repeat(army('NRMBQKBMRN'), 0)]).toEqual([200, 422]);

    const { viewer } = await game.next();
    await game.act(viewer, { type: 'order', first: viewer === 'white' });
    await game.rig(({ state }) => state.secrets.hands.white.push({ id: 'whetstone', owner: 'white' }));
    const { plays } = cardOffers(await game.next()).find(({ card }) => card === 'whetstone');
    const [played, other] = plays.map((play) => ({ type: 'card', card: 'whetstone', targets: keysOf(play) }));
    await white.act(played);
    expect([await repeat(played, 3), await repeat(other, 3), await repeat(played, 2)]).toEqual([
      200, 409, 409,
    ]);
  });

  test('a move after the deadline is never reported as played', async () => {
    const { game, white } = await seated();
    await game.play('e4 e5');
    await game.rig(({ seats }) => Object.assign(seats.white, { deadline: 1 }));
    const once = { id: randomUUID(), version: 2 };
    expect((await white.move('Nf3', once)).body.message).toContain('deadline had already passed');
    expect((await white.move('Nf3', once)).status).not.toBe(200);
    expect(await sans(game)).toEqual(['e4', 'e5']);
  });

  test('premoves are saved, played and cleared, and the opponent is sent nothing for them', async () => {
    const { game, white, black } = await seated();
    const stream = await white.listen();
    await stream.shows(({ clocksRun }) => clocksRun);
    const save = (moves) => black.post('premove', { id: randomUUID(), version: 0, moves });
    expect([(await save(['e4'])).status, (await save(['e4', 'e4'])).status]).toEqual([400, 422]);
    await save(['d4', 'd5']);
    await black.post('clear-premoves', { id: randomUUID() });
    await save(['e4', 'c5', 'Nf3', 'a6']);
    expect((await black.state()).premoves).toEqual([['e4', 'c5', 'Nf3', 'a6']]);
    const sent = stream.states.length;
    await white.move('e4');
    await stream.shows(({ version }) => version === 2);
    expect(stream.states[sent].version).toBe(2);
    expect(await sans(game)).toEqual(['e4', 'c5']);
    expect(white.received).not.toMatch(/"(d5|a6)"/);
    stream.close();
  });

  test('the computer answers, and the next waiting game is named', async () => {
    const { game, white } = await seated();
    const { channel } = game.server;
    await game.white.command(channel.id, 'challenge', {
      opponent: BOT.id,
      variant: 'chess',
      color: 'white',
    });
    await knook.idle();
    const { next } = (await white.get('next')).body;
    expect(next).toMatchObject({ variant: 'chess', more: 0 });
    white.link = new URL(next.id, white.link).href;
    const stream = await white.listen();
    await white.move('e4');
    await stream.shows(({ version }) => version === 2);
    expect((await white.get('next')).body.next.opponent).toBe('Black');
    stream.close();
  });

  test('deeds are sent once, and afresh after a takeback', async () => {
    const { game, white } = await seated();
    await game.play('e4 e5 Nf3');
    const { cursor } = await white.state();
    await game.play('Nc6');
    expect((await white.get(`state?have=${cursor}`)).body.deeds).toMatchObject({
      from: 3,
      added: [{ number: 2 }],
    });
    await game.as(game.white, 'takeback');
    await game.press(game.black, game.last, 'Accept');
    await game.play('Nc3 Nc6');
    const stream = await white.listen(`?have=${cursor}`);
    expect((await stream.shows()).deeds).toMatchObject({ from: 0, added: { length: 4 } });
    expect((await white.get('past?deeds=1')).body.view.lastMove).toEqual({ from: 'e2', to: 'e4' });
    expect([(await white.get('past?deeds=5')).status, (await white.get('past?deeds=-1')).status]).toEqual([
      422, 400,
    ]);
    stream.close();
  });

  test('a paused game takes moves, and one whose server has removed Knook does not', async () => {
    const { game, white, black } = await seated();
    const stream = await black.listen();
    knook.discord.edit('channel', game.thread, { locked: true });
    await stream.shows(({ pause, clocksRun }) => pause === 'thread' && !clocksRun);
    expect((await white.move('e4')).status).toBe(200);
    knook.discord.edit('guild', game.server.guild.id, { hasBot: false });
    await stream.ended();
    await until(async () => (await black.state()).message?.includes('removed'));
    expect(refusal(await black.move('e5', { version: 1 }))).toEqual([404, 'gone']);
    await knook.pass(31 * DAY);
    await until(async () => (await knook.store.redis.keys(`*sign-ins:${game.black.id}`)).length === 0);
  });
});

describe('files', () => {
  const at = (path) => new Visitor(`${knook.backend.publicUrl}/${path}`);

  test('a script is compressed and tagged, and not sent again while its tag holds', async () => {
    const gzip = { 'accept-encoding': 'gzip' };
    const { headers } = await at('assets/page.js').send('GET', '', undefined, gzip);
    expect(headers).toMatchObject({ 'content-encoding': 'gzip', 'cache-control': 'no-cache' });
    const again = await at('assets/page.js').send('GET', '', undefined, {
      ...gzip,
      'if-none-match': headers.etag,
    });
    expect([again.status, again.text]).toEqual([304, '']);
  });

  test.each(['', 'g', 'g/cut-short', 'g/a/b/c', 'assets/none.js', 'assets/..%2Froutes.js'])(
    'the wrong address /%s gets a page',
    async (path) => {
      const { status, headers, text } = await at(path).get();
      expect([status, headers['content-type']]).toEqual([404, expect.stringContaining('text/html')]);
      expect(text).toContain('<title>Knook</title>');
    },
  );
});

describe('guards', () => {
  test("a post from anywhere but Knook's own page does nothing", async () => {
    const { game, white } = await seated();
    const body = { id: randomUUID(), version: 0, action: { type: 'move', move: 'e4' } };
    const others = [
      { origin: 'https://elsewhere.example' },
      { origin: 'https://elsewhere.example', 'sec-fetch-site': 'same-origin' },
      { origin: 'http://127.0.0.1:1', 'sec-fetch-site': 'same-site' },
      { origin: 'null' },
      { origin: '' },
    ];
    for (const headers of others)
      for (const route of ['act', 'sign-in', 'sign-out'])
        expect((await white.post(route, body, headers)).status).toBe(403);
    expect(await sans(game)).toEqual([]);
    expect((await white.post('act', body, { origin: 'null', 'sec-fetch-site': 'same-origin' })).status).toBe(
      200,
    );
  });

  test('every answer has the protective headers, and a large body is refused', async () => {
    const { white } = await seated();
    const large = 'x'.repeat(LIMITS.bodyBytes + 1);
    const events = await white.begin('GET', 'events');
    events.destroy();
    const answers = [
      await white.post('act', large),
      await white.post('sign-in', large, { 'transfer-encoding': 'chunked' }),
      await white.get('nothing'),
      await white.send('HEAD', 'events'),
      await white.get('state'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([413, 413, 404, 400, 200]);
    for (const { headers } of [...answers, events, await white.get()])
      expect(headers).toMatchObject({
        'content-security-policy': expect.stringMatching(
          /^default-src 'self';(?!.*unsafe).*frame-ancestors 'none'/,
        ),
        'referrer-policy': 'no-referrer',
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
      });
  });

  test('a stranger who floods cannot keep a player at the same address from signing in or moving', async () => {
    const game = await knook.game({ variant: 'chess' });
    const headers = { 'x-forwarded-for': '192.0.2.1' };
    const stranger = Object.assign(new Visitor(publicLink(game)), { headers });
    const link = await personalLink(game, game.white);
    const limits = structuredClone(LIMITS);
    Object.assign(LIMITS, {
      rate: { ...limits.rate, address: 0.5 },
      pages: { ...limits.pages, address: 2, person: 2 },
    });
    try {
      const streams = [await stranger.listen(), await stranger.listen(), await stranger.listen()];
      expect(streams.map(({ status }) => status)).toEqual([200, 200, 429]);
      const flood = await Promise.all(Array.from({ length: 30 }, () => stranger.get('next')));
      expect(flood.find(({ status }) => status === 429).headers['retry-after']).toBe('2');
      stranger.headers = { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' };
      expect((await stranger.get('state')).status).toBe(200);

      const player = Object.assign(new Visitor(link), { headers });
      await player.post('sign-in', { token: tokenIn(link) });
      const own = [await player.listen(), await player.listen(), await player.listen()];
      expect((await own[0].ended()).code).toBe('busy');
      expect((await player.move('e4')).status).toBe(200);
      await own[2].shows(({ version }) => version === 1);
      for (const stream of [...streams, ...own]) stream.close();
    } finally {
      Object.assign(LIMITS, limits);
    }
  });
});
