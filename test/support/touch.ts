import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { DOUBLE_REACH, DOUBLE_TIME } from '../../src/web/page/parts/double-taps.js';
import { cardName } from '../../src/words/card-faces.js';
import { cardTargetLabel, offerLabel } from '../../src/words/targets.js';
import { CHROMIUM } from './browser.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1200, height: 760 } };

export const launch = () =>
  chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });

/** The touch board in a browser of its own, used as a player does: by squares, and by what the controls say. */
export class Touch {
  /** Whatever the script threw, and whatever the content security policy refused. */
  errors = [];
  requests = [];

  static async open(browser, link, options = PHONE) {
    const touch = new Touch();
    touch.hasFinger = Boolean(options.hasTouch);
    touch.context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    touch.page = await touch.context.newPage();
    touch.devtools = await touch.context.newCDPSession(touch.page);
    touch.page.on('pageerror', (error) => touch.errors.push(error));
    touch.page.on('console', (line) => /Security Policy/.test(line.text()) && touch.errors.push(line.text()));
    touch.page.on('request', (request) => touch.requests.push(request));
    await touch.visit(link);
    return touch;
  }

  async visit(link) {
    await this.page.goto(link);
    await this.square('a1').waitFor();
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  card(id) {
    return this.page
      .locator('.hand button', { has: this.page.locator('.name', { hasText: cardName(id) }) })
      .first();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Waits until the page says this where it can be seen. */
  see(text, where = '.prompt') {
    return this.page.locator(where, { hasText: text }).waitFor();
  }

  /** Waits until a screen reader would read the square so. */
  holds(square, words) {
    return this.page.locator(`[data-square="${square}"][aria-label*="${words}"]`).waitFor();
  }

  async middleOf(thing) {
    const element = typeof thing === 'string' ? this.square(thing) : thing;
    return element.evaluate((each) => {
      each.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = each.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** Takes squares' names and other elements. */
  async tap(...things) {
    for (const thing of things) {
      const { x, y } = await this.middleOf(thing);
      await this.pauseBefore({ x, y });
      await (this.hasFinger ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      this.last = { x, y, at: Date.now() };
    }
  }

  /** Someone who reads what has appeared takes longer to touch the same spot again than a double tap does. */
  async pauseBefore({ x, y }) {
    const { last } = this;
    if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_REACH)
      await sleep(Math.max(0, last.at + DOUBLE_TIME - Date.now()));
  }

  async press(name) {
    const point = await this.middleOf(this.button(name));
    await this.pauseBefore(point);
    await (this.hasFinger ? this.button(name).tap() : this.button(name).click());
    this.last = { ...point, at: Date.now() };
  }

  /** The second tap comes once the page `shows` something new, and is stamped a tenth of a second after the first. */
  async doubleTap(thing, shows) {
    const point = await this.middleOf(thing);
    await this.pauseBefore(point);
    const start = Date.now() / 1000;
    const touch = (type, after, touchPoints) =>
      this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + after });
    await touch('touchStart', 0, [point]);
    await touch('touchEnd', 0.02, []);
    await shows(point);
    await touch('touchStart', 0.1, [point]);
    await touch('touchEnd', 0.12, []);
    this.last = { ...point, at: Date.now() };
  }

  async drag(from, to) {
    // Bringing the target into view can move the start.
    await this.middleOf(to);
    const [start, end] = [await this.middleOf(from), await this.middleOf(to)];
    await this.pauseBefore(start);
    if (!this.hasFinger) {
      const { mouse } = this.page;
      await mouse.move(start.x, start.y);
      await mouse.down();
      await mouse.move(end.x, end.y, { steps: 2 });
      await mouse.up();
      this.last = { ...start, at: Date.now() };
      return;
    }
    await this.finger('touchStart', start);
    // A finger scrolls the page from a card, unless it rests there first.
    if (typeof from !== 'string') await this.page.locator('.ghost canvas').waitFor();
    await this.finger('touchMove', end);
    await this.finger('touchEnd');
    this.last = { ...start, at: Date.now() };
  }

  /** Sends the whole stroke at once, so that a busy machine does not turn it into a rest. Ends when the page stops. */
  async swipe(from, to) {
    await this.page.evaluate(() => {
      window.hasScrolled = false;
      addEventListener('scrollend', () => Object.assign(window, { hasScrolled: true }));
    });
    const at = (share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    const moves = () => [0.2, 0.6, 1].map((share) => this.finger('touchMove', at(share)));
    await Promise.all([this.finger('touchStart', from), ...moves(), this.finger('touchEnd')]);
    await this.page.waitForFunction(() => window.hasScrolled);
    this.last = { ...from, at: Date.now() };
  }

  /** A real touch event, with every finger that is down. */
  async finger(type, ...touchPoints) {
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** From one thing to another, by a drag or by two taps. */
  go(from, to, drags) {
    return drags ? this.drag(from, to) : this.tap(from, to);
  }

  async move(view, san, drags) {
    const offers = moveOffers(view);
    const { from, to, splits, traveller } = offers.find((move) => move.san === san);
    await this.go(from, to, drags);
    if (offers.filter((move) => move.from === from && move.to === to).length > 1)
      await this.press(splits ? new RegExp(`Split off the ${traveller[0]}`) : /whole/);
  }

  async playCard(view, action, drags) {
    const { plays } = cardOffers(view).find(({ type, card }) => type === action.type && card === action.card);
    const targets = plays.find((play) => play.map(({ key }) => key).join() === action.targets.join());
    const isDragged = drags && targets[0]?.square;
    await (isDragged ? this.drag(this.card(action.card), isDragged) : this.tap(this.card(action.card)));
    if (targets.length === 0) await this.press(offerLabel(action));
    for (const [index, target] of targets.entries()) {
      if (target.square && !(isDragged && index === 0)) await this.tap(target.square);
      const label = this.button(cardTargetLabel(view, target));
      if (await label.isVisible()) await this.press(cardTargetLabel(view, target));
    }
  }

  /** Takes an engine's action, whatever it risks. */
  async act(view, action, drags = false) {
    if (action.type === 'move') await this.move(view, action.move, drags);
    else if (action.type === 'order') await this.press(action.first ? 'Go first' : 'Go second');
    else if (action.type === 'discard') await this.press(`Discard ${cardName(action.card)}`);
    else await this.playCard(view, action, drags);
    if (await this.button('Play anyway').isVisible()) await this.press('Play anyway');
  }

  /** What axe finds serious or critical. */
  async findings() {
    if (!(await this.page.evaluate('"axe" in window'))) await this.page.evaluate(readFileSync(AXE, 'utf8'));
    const { violations } = await this.page.evaluate('axe.run({ resultTypes: ["violations"] })');
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }
}
