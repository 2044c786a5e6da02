import { describe, expect, test } from 'vitest';
import { cardOffers, keysOf } from '../../src/engine/rules/card-offers.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { isKing } from '../../src/engine/state/table.js';
import { THEME_IDS } from '../../src/engine/themes.js';
import { fileOf, rankOf } from '../../src/engine/vocabulary.js';
import { themeOf } from '../../src/render/theme.js';
import { CHROMIUM } from '../support/browser.js';
import { labelsOf, until } from '../support/discord.js';
import { CHESSPLUS_GAME } from '../support/games.js';
import { movesOf, usePages } from '../support/pages.js';
import { tapOut } from '../support/taps.js';
import { DESKTOP, PHONE } from '../support/touch.js';
import { personalLink, publicLink } from '../support/web.js';

describe.runIf(CHROMIUM || process.env.CI)('the touch board in a browser', () => {
  const pages = usePages();
  const { open } = pages;

  async function byButtons(game, view, action) {
    const person = game[view.viewer];
    if (action.type === 'order') return game.act(view.viewer, action);
    const post = game.posts.findLast((each) => labelsOf(each).includes('Move'));
    const answer = await tapOut(person, await person.press(post, 'Move'), view, action);
    if (labelsOf(answer).includes('Play anyway')) await person.press(answer, 'Play anyway');
  }

  /** White is on the page, tapping and dragging by turns, and Black presses Discord's buttons. */
  async function playOut(game, touch, choose) {
    for (let view = await game.next(); view; view = await game.next()) {
      const { length } = await game.log();
      const action = await choose(view);
      if (view.viewer === 'white') {
        await touch.see(/Your move|Discard|Who moves first/);
        await touch.act(view, action, length % 4 < 2);
      } else await byButtons(game, view, action);
      await until(async () => (await game.log()).length > length, `${JSON.stringify(action)} in the log`);
      expect((await game.log()).at(-1)).toMatchObject({ color: view.viewer, action });
      await pages.knook.idle();
    }
    expect(game.posts).toHaveLength(await game.postsDue());
  }

  test('Chessplus is played to checkmate on a phone, against buttons, and a spectator follows it', async () => {
    const game = await pages.knook.game(
      { variant: 'chessplus' },
      pages.knook.discord.addServer(['<b>**Ann**', 'Bo']),
    );
    const [touch, watcher] = [await open(game, game.white), await open(game, null, DESKTOP)];
    expect(touch.page.url()).toBe(publicLink(game));
    await watcher.see('/board in its thread signs you in');
    await watcher.tap('e2', 'e4');
    await watcher.see('Waiting for <b>**Ann** to move');

    // Undo is pressed as it appears, since a busy machine could miss its moment.
    await touch.page.evaluate(() => {
      const undo = () =>
        [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Undo');
      const watch = new MutationObserver(() => undo() && [undo().click(), watch.disconnect()]);
      watch.observe(document.body, { childList: true, subtree: true });
    });
    await touch.tap('b1', 'd2');
    await touch.see('Your move');
    expect(await movesOf(game)).toEqual([]);
    const moves = [...CHESSPLUS_GAME];
    await playOut(game, touch, () => ({ type: 'move', move: moves.shift() }));
    for (const each of [touch, watcher]) await each.see('<b>**Ann** wins by checkmate');
    await watcher.see('QPxe5#', '[role=log]');
    expect(await touch.findings()).toEqual([]);

    await watcher.press('First position');
    await watcher.holds('a1', 'white rook');
    await watcher.page.keyboard.press('ArrowRight');
    await watcher.holds('a2', 'white Roawn');
    await watcher.see('An earlier position', 'header');
    await watcher.press('Try a line');
    await watcher.drag('h7', 'h5');
    await watcher.holds('h5', 'black pawn');
    await watcher.see('Not the real game', 'header');
    expect(await watcher.findings()).toEqual([]);
    await watcher.press('Back to the game');
    await watcher.holds('e7', 'black king, in check');
    expect(await movesOf(game)).toEqual(CHESSPLUS_GAME);
  });

  /** Plays every card, and makes a pair once. White hunts the king, which comes to meet it. */
  function hasten(view) {
    if (view.phase === 'order') return { type: 'order', first: true };
    if (view.discardsDue > 0) return { type: 'discard', card: view.hand[0].id };
    const offer = cardOffers(view).find(({ type, plays }) => type === 'card' && plays.length > 0);
    if (offer) return { type: 'card', card: offer.card, targets: keysOf(offer.plays[0]) };
    const king = view.pieces.find((piece) => piece.color === 'black' && isKing(piece)).square;
    const apart = (one, other) => Math.hypot(fileOf(one) - fileOf(other), rankOf(one) - rankOf(other));
    const worth = ({ piece, to, kind, splits }) =>
      view.turn === 'white'
        ? 50 * Number(piece.includes('queen')) +
          20 * Number(kind === 'combine' && view.turns.white === 0) -
          apart(to, king) -
          Number(splits)
        : 50 * Number(piece.includes('king')) - apart(to, 'e7');
    return { type: 'move', move: moveOffers(view).toSorted((a, b) => worth(b) - worth(a))[0].san };
  }

  test('Fusion is set up by dragging and played to the end with cards and dice, against buttons', async () => {
    const game = await pages.knook.game({ variant: 'fusion' });
    const touch = await open(game, game.white);
    await touch.drag('a1', 'a2');
    await touch.see('must stand on different colours', '.warning');
    await touch.drag('a1', 'b2');
    await game.black.press(await game.black.press(game.last, 'Set up'), 'Use this army');
    await touch.see('Ready', '.table');
    await touch.tap('c1', 'a1');
    expect(await touch.findings()).toEqual([]);
    await touch.press('Use this army');
    await touch.see('Roll-off', '.story');
    await pages.knook.idle();
    expect((await game.log())[1].action.formation).toBe('MN.BQKBMNR/.R........');
    expect(await touch.findings()).toEqual([]);

    let hasSeenOdds = false;
    await playOut(game, touch, async (view) => {
      const attack =
        view.turn === 'white' && !view.discardsDue && moveOffers(view).find(({ battle }) => battle);
      if (attack && !hasSeenOdds) {
        await touch.see('Your move');
        await touch.tap(attack.from);
        await touch.see(/^\d+%$/, `[data-square=${attack.to}]`);
        expect(await touch.findings()).toEqual([]);
        await touch.page.keyboard.press('Escape');
        hasSeenOdds = true;
      }
      return hasten(view);
    });
    await touch.see('White wins by destroying the king');
    await touch.see('King destroyed', '.story');
    const own = (await game.log()).filter(({ color }) => color === 'white').map(({ action }) => action);
    expect(
      hasSeenOdds &&
        own.some(({ targets }) => targets?.length) &&
        own.some(({ move }) => move?.includes('&')),
    ).toBe(true);
  });

  test('with two lives, an attack on a king says that it wounds, and the wound is shown and read out', async () => {
    pages.knook.seed = 'seed-9'; // The attack wins.
    const game = await pages.knook.game({
      variant: 'skirmish',
      lives: 2,
      fen: 'Q2k2/6/6/6/6/6/6/3K2 w - - 0 1',
    });
    pages.knook.seed = 'seed';
    const touch = await open(game, game.white);
    await touch.tap('a8');
    await touch.holds('d8', 'attack, 53% to wound');
    await touch.see('wound', '[data-square="d8"]');
    await touch.see('d8: 53% to wound the king');
    await touch.tap('d8');
    await touch.holds('d8', 'black king (wounded)');
    await touch.see('Wounded', '.player');
  });

  test('a lost connection or a stale tab neither loses nor doubles a move, and the page says which', async () => {
    const game = await pages.knook.game({ variant: 'chess' });
    const touch = await open(game, game.white, DESKTOP);
    const { page, context } = touch;

    await context.setOffline(true);
    await touch.see('No connection', '.trouble');
    await touch.tap('e2', 'e4');
    await touch.see('e4 may not have been played', '.trouble');
    await context.setOffline(false);
    await touch.see('e4 was played');
    await game.play('e5');

    // The move arrives and every answer is lost, until the page has been loaded again.
    await touch.see('Your move');
    await page.route('**/act', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await touch.drag('g1', 'f3');
    await until(async () => (await movesOf(game)).length === 3);
    await page.unrouteAll({ behavior: 'wait' });
    await page.route('**/act', (route) => route.abort());
    await game.play('Nc6');
    // Knook forgets an action's id in time.
    const { redis } = pages.knook.store;
    await redis.del(await redis.keys('*applied*'));
    await page.reload();
    await touch.see('Nf3 may not have been played', '.trouble');
    await page.unrouteAll({ behavior: 'wait' });
    await touch.see('Nf3 was played');

    // The tab hears nothing while the game goes on in Discord.
    await page.route(/\/(events|state)/, (route) => route.abort());
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await touch.see('No connection', '.trouble');
    await game.play('Bc4 Bc5');
    await touch.tap('d2', 'd4');
    await touch.see('d4 was not played', '.trouble');
    await page.unrouteAll({ behavior: 'wait' });
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await touch.holds('c5', 'black bishop');
    expect(await touch.findings()).toEqual([]);
    expect(await movesOf(game)).toEqual(['e4', 'e5', 'Nf3', 'Nc6', 'Bc4', 'Bc5']);
  });

  test('keys alone make a confirmed move, which slides; premoves are kept; and the next game is a tap away', async () => {
    const game = await pages.knook.game({ variant: 'chess' });
    const other = await pages.knook.game({ variant: 'skirmish', casual: true }, game.server);
    if ((await other.next()).viewer === 'black') await other.act('black', { type: 'order', first: false });
    await game.white.press(await game.as(game.white, 'settings'), 'Confirm moves');
    const touch = await open(game, game.white, { ...DESKTOP, reducedMotion: 'no-preference' });
    const { page } = touch;
    await page.evaluate(() =>
      addEventListener('animationstart', ({ animationName }) => Object.assign(window, { animationName })),
    );

    for (const key of 'Tab Tab ArrowUp Enter ArrowUp ArrowUp Enter'.split(' '))
      await page.keyboard.press(key);
    await touch.see('Play e4?');
    expect(await movesOf(game)).toEqual([]);
    await page.keyboard.press('Enter');
    await touch.see('e4 was played');
    expect(await page.evaluate(() => document.activeElement.dataset.square)).toBe('e4');
    await page.waitForFunction(() => window.animationName === 'slide');

    for (const line of ['c7 c5 b2 b4', 'e7 e5 g1 f3']) {
      await touch.press('Add a premove');
      await touch.tap(...line.split(' '));
      await touch.press('Save as premove');
      await touch.see('Your premove was saved');
      if (line.startsWith('e7')) break;
      await touch.see('if c5, then b4', '.premoves');
      await touch.press('Clear premoves');
      await page.locator('.premoves').waitFor({ state: 'detached' });
    }
    await game.play('e5');
    await touch.holds('f3', 'white knight');

    await touch.tap(page.getByRole('link', { name: 'Next game: Skirmish' }));
    await touch.see('Skirmish', 'header');
    expect(page.url()).toBe(publicLink(other));
  });

  test('a personal link waits while its page is prerendered, and a used one leaves a spectator', async () => {
    const game = await pages.knook.game({ variant: 'chess' });
    const link = await personalLink(game, game.white);
    const touch = await open(game, null);
    const { page, context } = touch;
    await page.addInitScript(() =>
      Object.defineProperty(document, 'prerendering', { value: true, writable: true }),
    );
    await page.goto('about:blank');
    await touch.visit(link);
    expect(touch.requests.filter((request) => request.method() === 'POST')).toEqual([]);
    await page.evaluate(() =>
      Object.assign(document, { prerendering: false }).dispatchEvent(new Event('prerenderingchange')),
    );
    await touch.see('Your move');
    await touch.press('Sign out');
    await touch.see('You are watching');
    await page.goto(link);
    await touch.see('has been used', '.trouble');
    expect(await context.cookies()).toEqual([]);
  });

  test('the first load is under 200 kB and all from Knook, and each theme passes axe at 320 wide', async () => {
    const game = await pages.knook.game({ variant: 'chess2', clock: '1d' });
    const touch = await open(game, game.white, { ...PHONE, viewport: { width: 320, height: 568 } });
    const { page } = touch;
    const sizes = await page.evaluate(() =>
      performance.getEntries().flatMap((entry) => entry.transferSize ?? []),
    );
    const total = sizes.reduce((sum, size) => sum + size);
    expect(total).toBeGreaterThan(30_000);
    expect(total).toBeLessThan(200_000);
    const faces = () =>
      [...document.fonts].flatMap(({ family, status }) => (status === 'loaded' ? family : []));
    expect(await page.evaluate(faces)).toContain('Inter');

    for (const color of ['white', 'black']) await game.act(color, { type: 'setup', formation: 'RNMBQKBMNR' });
    const { viewer } = await game.next();
    await game.act(viewer, { type: 'order', first: viewer === 'white' });
    await touch.see('Your move');
    await touch.see(/23 h 59 min|1 d 0 h/, '[role=timer]');
    await touch.tap(page.locator('.hand button').first());
    for (const theme of THEME_IDS) {
      await game.white.choose(await game.as(game.white, 'settings'), theme);
      await page.waitForFunction(
        (dark) => document.documentElement.style.getPropertyValue('--dark') === dark,
        themeOf(theme, true).dark,
      );
      expect(await touch.findings()).toEqual([]);
    }

    // The page has no seed, and a tried card must not ask for one.
    await game.rig(({ state }) => state.secrets.hands.white.push({ id: 'pickpocket', owner: 'white' }));
    await page.reload();
    await touch.press('Try a line');
    await touch.playCard(await game.next(), { type: 'card', card: 'pickpocket', targets: [] });
    await touch.see('[Pickpocket]', '.tried');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const asked = touch.requests.map((request) => request.url());
    expect(
      asked.filter(
        (url) => !url.startsWith(pages.knook.variables.KNOOK_PUBLIC_URL) && !url.startsWith('data:'),
      ),
    ).toEqual([]);
  });
});
