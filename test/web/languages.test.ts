import { describe, expect, test } from 'vitest';
import { PSEUDO } from '../../scripts/words/pseudo.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { transact } from '../../src/store/transaction.js';
import { inLanguage } from '../../src/words/language.js';
import { say } from '../../src/words/say.js';
import { CHROMIUM } from '../support/browser.js';
import { usePages } from '../support/pages.js';
import { PHONE } from '../support/touch.js';
import { publicLink, Visitor } from '../support/web.js';

const pseudo = (key, values = undefined) => inLanguage(PSEUDO, () => say(key, values));
const ENGLISH_WORD = /(?<![\p{L}\d/])[A-Z]?[a-z]{2,}(?![\p{L}\d&])|\b[A-Z]{3,}\b/gu;

/** Runs in the page: all that it shows or reads out, and whatever does not fit its place. */
function inspect() {
  const all = [...document.body.querySelectorAll('*')];
  const ownText = (element) => [...element.childNodes].flatMap(({ data }) => data ?? []);
  const texts = all
    .filter((element) => !element.matches('code, bdi'))
    .flatMap((element) => [...ownText(element), element.ariaLabel ?? '', element.title ?? '']);
  const spills = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isCut = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    const bar = element.closest('header, .player, .toolbar, button')?.getBoundingClientRect();
    const leavesBar = bar && (top < bar.top - 1 || bottom > bar.bottom + 1);
    return isCut || leavesBar || left < 0 || right > 390;
  };
  const spilt = all
    .filter((element) => ownText(element).join('').trim() && element.checkVisibility())
    .filter((element) => !element.closest('.unseen') && spills(element));
  return {
    text: [document.title, ...texts].join('\n'),
    spilt: spilt.map(({ outerHTML }) => outerHTML),
    width: document.documentElement.scrollWidth,
  };
}

describe.runIf(CHROMIUM || process.env.CI)("the touch board in its reader's language", () => {
  const pages = usePages();
  const speaking = (visitor, languages) =>
    Object.assign(visitor, { headers: { 'accept-language': languages } });

  test('set-up, a card and a battle have no English and no overflow in the pseudo-language', async () => {
    const game = await pages.knook.game(
      { variant: 'fusion', clock: '1d' },
      pages.knook.discord.addServer(['Åsa', 'Zoë']),
    );
    const touch = await pages.open(game, game.white, {
      ...PHONE,
      viewport: { width: 390, height: 720 },
      locale: PSEUDO,
    });
    const { page } = touch;
    async function shows(words, where = '.prompt') {
      await touch.see(words.replaceAll('**', ''), where);
      const { text, spilt, width } = await page.evaluate(inspect);
      const english = text.replaceAll('Knook', '').match(ENGLISH_WORD);
      expect.soft({ english, spilt, width }, words).toEqual({ english: null, spilt: [], width: 390 });
    }

    await shows(pseudo('page-army'));
    expect(await page.getAttribute('html', 'lang')).toBe(PSEUDO);
    await touch.drag('a1', 'a5');
    await shows(pseudo('page-army-behind'));
    await touch.press(pseudo('page-army-use'));
    await shows(pseudo('page-sent-done', { kind: 'setup', name: '' }));
    await game.act('black', { type: 'setup', formation: 'RNMBQKBMNR' });
    const { viewer } = await game.next();
    await game.act(viewer, { type: 'order', first: viewer === 'white' });
    await game.rig(({ state }) => state.secrets.hands.white.push({ id: 'whetstone', owner: 'white' }));
    await game.play('e5 f6');

    await shows(pseudo('page-turn'));
    await touch.tap(page.locator('.hand button', { hasText: pseudo('card-whetstone') }).first());
    await shows(pseudo('prompt-bearer'));
    await touch.tap('e5');
    await shows(pseudo('page-sent-done', { kind: 'play', name: pseudo('card-whetstone') }));
    const { from, to, san } = moveOffers(await game.next()).find(({ battle }) => battle);
    await touch.tap(from);
    await shows('%', `[data-square=${to}]`);
    await touch.tap(to);
    await shows(pseudo('page-sent-done', { kind: 'play', name: san }));
    await shows(pseudo('picture-attack'), '.story');
    await touch.press(pseudo('page-previous'));
    await shows(pseudo('page-past'), 'header');
    await touch.press(pseudo('page-try'));
    await shows(pseudo('page-line'), 'header');
  });

  test('a page whose words do not come says so, and opens when they do', async () => {
    const game = await pages.knook.game({ variant: 'chess' });
    const touch = await pages.open(game, game.white, { ...PHONE, locale: PSEUDO });
    const { page } = touch;
    for (const fail of [
      (route) => route.abort(),
      (route) => route.fulfill({ status: 502, body: 'Bad gateway' }),
    ]) {
      await page.route('**/words.ftl', fail);
      await page.reload();
      await touch.see(pseudo('page-no-connection'), 'main p');
      await page.unrouteAll({ behavior: 'wait' });
      await touch.see(pseudo('page-turn-piece'));
      expect(await page.locator('.blank').count()).toBe(0);
    }
  });

  test.each([
    ['xx, qps;q=0.8, en;q=0.5', PSEUDO],
    ['en;q=0.2, qps-XA', PSEUDO],
    ['en-US, qps;q=0.5', 'en'],
    ['xx, *', 'en'],
    ['', 'en'],
  ])('a browser that accepts "%s" is answered in %s', async (accepted, language) => {
    const site = pages.knook.variables.KNOOK_PUBLIC_URL;
    const get = (path) => speaking(new Visitor(`${site}/${path}`), accepted).get();
    const said = (key) => inLanguage(language, () => say(key)).slice(0, 30);
    const { headers } = await get('assets/words.ftl');
    expect([headers['content-language'], headers['set-cookie']]).toEqual([language, undefined]);
    expect((await get('nowhere')).text).toContain(said('page-wrong-address'));
    expect((await get('g/none')).text).toContain(said('page-needs-script'));
  });

  test("each stream keeps its own reader's language, whoever sets it going", async () => {
    const game = await pages.knook.game({ variant: 'chess' });
    await transact(pages.knook.store, null, async (tx) => {
      const stored = await tx.get('game', game.id);
      stored.seats.black.names = [];
      tx.put('game', game.id, stored);
    });
    const player = await Visitor.signedIn(game, game.white);
    const languages = [PSEUDO, 'en'];
    const [watchers, own] = [[], []];
    for (const language of languages) {
      watchers.push(await speaking(new Visitor(publicLink(game)), language).listen());
      own.push(await speaking(player, language).listen());
    }
    await player.move('e4');
    const states = await Promise.all(
      watchers.map((stream) => stream.shows(({ view }) => view.turn === 'black')),
    );
    expect(states.map(({ players }) => players.black.name)).toEqual([pseudo('color-black'), 'Black']);
    await player.post('sign-out');
    const ends = await Promise.all(own.map((stream) => stream.ended()));
    expect(ends.map(({ message }) => message)).toEqual([pseudo('web-signed-out'), say('web-signed-out')]);
    for (const stream of watchers) stream.close();
  });
});
