import { afterAll, expect, test } from 'vitest';
import { cardOffers } from '../../../src/engine/rules/card-offers.js';
import { moveOffers } from '../../../src/engine/rules/moves.js';
import { momentOf } from '../../../src/games/backend.js';
import { DAY, HOUR } from '../../../src/games/time.js';
import { personalIndex } from '../../../src/store/indexes.js';
import { CHROMIUM } from '../../support/browser.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { launch, Touch } from '../../support/touch.js';
import { personalLink, webVariables } from '../../support/web.js';

const knook = await Knook.open(await webVariables());
afterAll(() => knook.close());

const END = 'End my vacation';
const leave = (person, { channel }, days = 5) => person.command(channel.id, 'vacation', { days });
const isAway = async ({ id }) =>
  (await knook.store.get('user', id)).vacation.until > (await momentOf(knook.backend)).now;
const hoursLeft = async (game) =>
  Math.round(((await game.record()).seats.white.deadline - (await momentOf(knook.backend)).now) / HOUR);

test('a vacation stops only long clocks, and a move in any game ends it, after asking', async () => {
  const short = await knook.game({ variant: 'chess', clock: '12h' });
  const { white, server } = short;
  const long = await knook.game({ variant: 'chess', clock: '1d' }, server);
  expect((await leave(white, server, 30)).content).toContain('1 game with a shorter clock');
  expect([await hoursLeft(short), await hoursLeft(long)]).toEqual([12, 31 * 24]);
  expect(labelsOf(await short.as(white, 'move', { move: 'e5' }))).not.toContain(END);

  const older = await short.as(white, 'move', { move: 'd4' });
  const asked = await short.as(white, 'move', { move: 'e4' });
  expect((await white.press(older, END)).content).toContain('no longer open');
  expect([await short.log(), await isAway(white)]).toEqual([[], true]);
  expect((await short.press(white, asked, END)).content).toContain('vacation has ended.\nYou played **e4**');
  expect(await hoursLeft(long)).toBe(24);
  expect(long.last).toMatchObject({ content: expect.stringContaining('back from'), pinged: [white.id] });
  expect((await short.as(white, 'vacation')).content).toContain('30 days left');
});

test('a short clock that was already stopped stays so, for no longer than was promised', async () => {
  const game = await knook.game({ variant: 'chess', clock: '1h' });
  await leave(game.white, game.server, 3);
  const { until } = (await knook.store.get('user', game.white.id)).vacation;
  await game.rig(({ seats }) => Object.assign(seats.white, { awayUntil: until, deadline: until + HOUR }));
  await leave(game.white, game.server, 30);
  expect(await hoursLeft(game)).toBe(73);
  await knook.pass(DAY);
  await leave(game.white, game.server, 0);
  expect(await hoursLeft(game)).toBe(1);
});

test('an army, the choice of order, a tapped move and a card each ask first', async () => {
  const game = await knook.game({ variant: 'chess2' });
  async function whileAway(person, deed) {
    await leave(person, game.server);
    const before = (await game.log()).length;
    const asked = await deed();
    expect(await game.log()).toHaveLength(before);
    await game.press(person, asked, END);
    expect([(await game.log()).length, await isAway(person)]).toEqual([before + 1, false]);
  }
  for (const person of [game.white, game.black])
    await whileAway(person, async () => person.press(await game.as(person, 'move'), 'Use this army'));
  const first = (await game.next()).viewer;
  const post = game.posts.findLast((each) => labelsOf(each).includes('Go first'));
  await whileAway(game[first], () => game[first].press(post, 'Go first'));
  const view = await game.next();
  const { type, card, plays } = cardOffers(view).find((offer) => offer.plays.length > 0);
  await whileAway(game[first], () =>
    game.attempt(first, { type, card, targets: plays[0].map(({ key }) => key) }),
  );
  await game[first].press(await game.as(game[first], 'settings'), 'Confirm moves');
  const [{ san }] = moveOffers(await game.next());
  await whileAway(game[first], async () =>
    game[first].press(await game.as(game[first], 'move', { move: san }), 'Play'),
  );
});

test('every way to start a game asks first, and staying away changes nothing', async () => {
  const game = await knook.game({ variant: 'chess' });
  const { white, black, server } = game;
  await game.press(white, await game.as(white, 'resign'), 'Abort');
  const use = (person, command, options) => person.command(server.channel.id, command, options);
  const size = (index) => personalIndex(index, server.guild.id, white.id).size(knook.store);
  const count = async () => (await size('running')) + (await size('challenges'));
  await use(black, 'challenge', { variant: 'fusion' });
  const offered = await use(white, 'challenge', { variant: 'fusion' });
  const lessons = await white.press(await use(white, 'learn', { variant: 'chess' }), 'Lessons');
  for (const start of [
    () => use(white, 'challenge', { level: 1, color: 'white', clock: 'none' }),
    async () => white.press(await use(black, 'challenge', { opponent: white.id }), 'Accept'),
    () => white.press(game.last, 'Rematch'),
    () => white.press(offered, 'Post mine anyway'),
    () => white.press(lessons, 'Play Chess'),
  ]) {
    await leave(white, server);
    const before = await count();
    const asked = await start();
    expect([await count(), await isAway(white)]).toEqual([before, true]);
    await Promise.all([white.press(asked, END), white.press(asked, END)]);
    expect([await count(), await isAway(white)]).toEqual([before + 1, false]);
  }
});

test.runIf(CHROMIUM || process.env.CI)('the touch board asks too', async () => {
  const game = await knook.game({ variant: 'chess' });
  await leave(game.white, game.server);
  const browser = await launch();
  try {
    const touch = await Touch.open(browser, await personalLink(game, game.white));
    await touch.see('Your move');
    await touch.tap('d2', 'd4');
    await touch.press('Stay on vacation');
    await touch.holds('d2', 'pawn');
    expect([await game.log(), await isAway(game.white)]).toEqual([[], true]);
    await touch.tap('e2', 'e4');
    await touch.press(END);
    await touch.see('e4 was played');
    expect([(await game.log()).length, await isAway(game.white), touch.errors]).toEqual([1, false, []]);
  } finally {
    await browser.close();
  }
});
