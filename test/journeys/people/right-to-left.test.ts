import { afterAll, expect, test } from 'vitest';
import { drawableName } from '../../../src/render/fonts.js';
import { snapshot } from '../../../src/store/backups/snapshot.js';
import { clip, shownName } from '../../../src/words/text.js';
import { CHROMIUM, Phone } from '../../support/browser.js';
import { optionsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const [ARABIC, HEBREW] = ['محمد', 'שרה'];
const ISOLATES = /[\u2066-\u2069]/;
const outsideIsolates = (text) => text.replace(/\u2068[^\u2068\u2069]*\u2069/g, '');

const server = discord.addServer([ARABIC, HEBREW, 'Watcher']);
const game = await knook.game({ variant: 'chess' }, server);
await game.play('e4 e5');
const running = await game.as(game.white, 'games');
await game.press(game.black, await game.as(game.black, 'resign'), 'Resign');
const finished = await game.white.press(await game.white.command(server.channel.id, 'help'), 'Review');

test('a right-to-left name is isolated in all that is sent, and in nothing that is kept', async () => {
  await game.as(game.white, 'profile', { player: game.black.id });
  await game.as(game.white, 'leaderboard', { variant: 'chess' });
  await game.white.command(server.channel.id, 'tournament create', {
    format: 'league',
    variant: 'chess',
    name: 'كأس 2',
  });
  await knook.idle();
  expect(optionsOf(running)[0].label).toContain(`\u2068${HEBREW}\u2069`);
  expect(discord.world.channels.get(game.thread).name).toContain(`\u2068${ARABIC}\u2069 vs`);
  const sent = JSON.stringify(discord.requests.map(({ body }) => body));
  expect(outsideIsolates(sent)).not.toMatch(/[\u0590-\u06ff\u2066-\u2069]/);

  for await (const batch of snapshot(knook.store, 'test'))
    expect(JSON.stringify(batch)).not.toMatch(ISOLATES);
  expect((await game.record()).seats.white.names[0]).toBe(ARABIC);
  const { attachments } = await game.as(game.white, 'export');
  expect(discord.world.journal.upload(attachments[0].id).toString()).toContain(`[White "${ARABIC}"]`);
});

test('other names are left alone, and a picture draws no right-to-left letter', () => {
  expect(['Zoë 2', '李 3', 'Иван'].map((name) => shownName(name))).toEqual(['Zoë 2', '李 3', 'Иван']);
  expect(shownName('x\u200f')).toBe('\u2068x\u200f\u2069');
  expect(drawableName([`Samuel ${HEBREW}\u200f 2`])).toBe('Samuel 2');
  expect(drawableName([ARABIC, 'mo'])).toBe('mo');
});

test('clipping at any length leaves no isolate open', () => {
  const text = `${shownName(ARABIC)} 1–0 ${shownName('𞤀𞤣𞤤')}${shownName(HEBREW)} and more`;
  for (let max = 1; max <= text.length; max++) {
    const clipped = clip(text, max);
    expect(clipped.length).toBeLessThanOrEqual(max);
    expect(clipped.isWellFormed()).toBe(true);
    expect(outsideIsolates(clipped)).not.toMatch(ISOLATES);
  }
});

test.skipIf(!CHROMIUM)('a browser shows the winner, the score and the loser in that order', async () => {
  const phone = await Phone.open(`${new URL(discord.apiUrl).origin}/#${game.white.id}/${server.channel.id}`);
  try {
    const line = phone.page.locator('article li', { hasText: '1–0' });
    expect(finished.content).toContain('1–0');
    const lefts = await line.evaluate(
      (element, parts) => {
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        const nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        return parts.map((part) => {
          const node = nodes.find(({ data }) => data.includes(part));
          const range = document.createRange();
          range.setStart(node, node.data.indexOf(part));
          range.setEnd(node, node.data.indexOf(part) + 1);
          return range.getBoundingClientRect().left;
        });
      },
      [ARABIC[0], '1', '0', HEBREW[0]],
    );
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  } finally {
    await phone.browser.close();
  }
});
