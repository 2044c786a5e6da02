import { describe, expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { movesOf, usePages } from '../support/pages.js';
import { DESKTOP, PHONE } from '../support/touch.js';

const TALL = { ...PHONE, viewport: { width: 390, height: 720 } };
const ARMY = { type: 'setup', formation: 'RNMBQKBMNR' };

describe.runIf(CHROMIUM || process.env.CI)('slips and setbacks on the touch board', () => {
  const pages = usePages();
  const sent = ({ requests }) => requests.filter((request) => request.url().endsWith('/act')).length;
  const cutFeed = async ({ page }) => {
    await page.route(/\/(events|state)/, (route) => route.abort());
    await page.evaluate(() => dispatchEvent(new Event('online')));
  };
  const fixFeed = async ({ page }) => {
    await page.unrouteAll({ behavior: 'wait' });
    await page.evaluate(() => dispatchEvent(new Event('online')));
  };

  /** Puts a control under the finger, wherever the layout has it. */
  const coverWith = (touch, selector) =>
    touch.page
      .locator(selector)
      .first()
      .evaluate((element) => {
        Object.assign(element.style, { position: 'fixed', inset: 0, zIndex: 9, maxWidth: 'none' });
      });

  test('an army outlasts a reload, a double tap chooses nothing more, and a scroll plays no card', async () => {
    const game = await pages.knook.game({ variant: 'chess2' });
    await game.act('black', ARMY);
    const touch = await pages.open(game, game.white, TALL);
    const { page } = touch;
    await touch.drag('a1', 'b2');
    await touch.holds('b2', 'white rook');
    await page.reload();
    await touch.holds('b2', 'white rook');

    // Whoever wins the roll-off, the second tap comes down on a button that was not there before.
    await touch.doubleTap(touch.button('Use this army'), async () => {
      await touch.see('Roll-off', '.story');
      await touch.see('Your army was placed');
      await coverWith(touch, '.prompt button, .options .quiet');
    });
    await page.reload();
    expect([sent(touch), (await game.log()).length]).toEqual([1, 2]);
    await touch.see('(you)', '.table');

    const { viewer } = await game.next();
    await game.rig(({ state }) => state.secrets.hands.white.push({ id: 'pickpocket', owner: 'white' }));
    await game.act(viewer, { type: 'order', first: viewer === 'white' });
    await touch.see('Your move');
    const start = await touch.middleOf(touch.card('pickpocket'));
    const top = await page.evaluate(() => scrollY);
    await touch.swipe(start, { ...start, y: start.y - 200 });
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(top);
    expect(sent(touch)).toBe(1);

    await touch.drag(touch.card('pickpocket'), 'e5');
    await touch.button(/^Play/).waitFor();
    expect(sent(touch)).toBe(1);
    await touch.press('Cancel');
    await touch.drag(touch.card('whetstone'), 'e3');
    const told = page.locator('.story > div', { hasText: 'Whetstone' });
    expect((await told.boundingBox()).width).toBeGreaterThan(300);
  });

  test('a second finger, a right click and Escape each call off a drag', async () => {
    const game = await pages.knook.game({ variant: 'chess' });
    const [phone, desk] = [
      await pages.open(game, game.white, TALL),
      await pages.open(game, game.white, DESKTOP),
    ];
    const [from, to, other] = [
      await phone.middleOf('e2'),
      await phone.middleOf('e4'),
      await phone.middleOf('e3'),
    ];
    await phone.finger('touchStart', { ...from, id: 0 });
    await phone.finger('touchMove', { ...to, id: 0 });
    await phone.see('where to?');
    await phone.finger('touchStart', { ...to, id: 0 }, { ...other, id: 1 });
    await phone.finger('touchEnd');
    await phone.see('Your move');

    const { mouse, keyboard } = desk.page;
    const [start, end] = [await desk.middleOf('e2'), await desk.middleOf('e4')];
    const rightClick = () => mouse.down({ button: 'right' }).then(() => mouse.up({ button: 'right' }));
    for (const callOff of [rightClick, () => keyboard.press('Escape')]) {
      await mouse.move(start.x, start.y);
      await mouse.down();
      await mouse.move(end.x, end.y, { steps: 2 });
      await desk.see('where to?');
      await callOff();
      await desk.page.locator('.ghost canvas').waitFor({ state: 'detached' });
      await mouse.up();
      await desk.see('Your move');
    }
    expect([sent(phone), sent(desk)]).toEqual([0, 0]);

    await desk.square('d2').focus();
    await keyboard.press('ArrowUp');
    const ring = desk.square('d3').locator('.cursor');
    expect(await ring.evaluate((each) => getComputedStyle(each).borderTopWidth)).toBe('4px');
  });

  test('Next game comes by itself, and takes no tap that was meant for a move', async () => {
    const game = await pages.knook.game({ variant: 'chess' });
    const other = await pages.knook.game({ variant: 'chess', casual: true }, game.server);
    await other.play('d4');
    const touch = await pages.open(game, game.white, TALL);
    await touch.see('Your move');
    await other.play('d5');
    await touch.see('Next game: Chess', '.next');
    await touch.tap('e2');
    const address = touch.page.url();
    await touch.doubleTap('e4', async () => {
      await touch.see('Next game', '.prompt .next');
      await coverWith(touch, '.next');
    });
    await other.play('c4');
    await touch.page.locator('.next').waitFor({ state: 'detached' });
    expect([touch.page.url(), await movesOf(game)]).toEqual([address, ['e4']]);
  });

  test('a move that was taken stays on the board when the line drops, and no banner hides the warning', async () => {
    const game = await pages.knook.game({ variant: 'chess' });
    const touch = await pages.open(game, game.white, TALL);
    await cutFeed(touch);
    await touch.tap('e2', 'e4');
    await touch.see('e4 was played');
    await touch.see('No connection', '.trouble');
    await touch.holds('e4', 'white pawn');
    await fixFeed(touch);
    await game.play('e5');
    await touch.see('Your move');

    await cutFeed(touch);
    await game.play('Nf3 Nc6');
    await touch.tap('d2', 'd4');
    await touch.see('d4 was not played', '.trouble');
    await touch.see('No connection', '.trouble');
  });

  test('an army is not said to be placed when another tab placed a different one', async () => {
    const game = await pages.knook.game({ variant: 'chess2' });
    const [touch, idle] = [
      await pages.open(game, game.white, TALL),
      await pages.open(game, game.white, TALL),
    ];
    await idle.drag('a1', 'b2');
    await touch.page.route('**/act', (route) => route.abort());
    await touch.press('Use this army');
    await touch.see('may not have arrived', '.trouble');
    await game.act('white', { type: 'setup', formation: 'NRMBQKBMRN' });
    await idle.see('The one on this page was not sent', '.trouble');
    await fixFeed(touch);
    await touch.see('Your army was not placed', '.trouble');
  });

  test('neither a combine nor a premove is dropped without a word', async () => {
    const game = await pages.knook.game({ variant: 'chessplus' });
    const touch = await pages.open(game, game.white, TALL);
    // The time to undo does not run out, however slow the machine.
    await touch.page.evaluate(() => {
      const wait = setTimeout;
      window.setTimeout = (work, time, ...rest) => (time === 2500 ? 0 : wait(work, time, ...rest));
    });
    await touch.tap('b1');
    await touch.doubleTap('d2', () => touch.see('Combining'));
    await touch.tap('e2');
    await touch.see('The pieces were not combined', '.trouble');
    await touch.tap('e4');

    await touch.press('Add a premove');
    await touch.tap('e7', 'e5', 'g1', 'f3', 'b8', 'c6');
    await touch.see('Nc6 has no reply yet');
    await touch.tap('f1', 'c4');
    await touch.press('Save as premove');
    await touch.press('Add a premove');
    await touch.tap('e7', 'e5', 'd2', 'd4');
    await touch.see('Saving removes your other premove: if e5, then Nf3, and after that if Nc6, then Bc4');
    await game.play('c5');
    await touch.see('cannot be saved as a premove');
    await touch.press('Back to the game');
    await touch.see('your premoves were cleared');
    expect(await movesOf(game)).toEqual(['e4', 'c5']);
  });
});
