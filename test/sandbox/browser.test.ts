import { afterAll, describe, expect, test } from 'vitest';
import { chooseAction } from '../../src/computer/choose.js';
import { seededRandom } from '../../src/computer/levels.js';
import { act } from '../../src/engine/rules/act.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { rankOf } from '../../src/engine/vocabulary.js';
import { must, stateOf } from '../support/board.js';
import { CHROMIUM, Phone } from '../support/browser.js';
import { cleanUp, newFolder, Process, run } from '../support/cli.js';
import { until } from '../support/discord.js';
import { CHESSPLUS_GAME } from '../support/games.js';
import { Knook } from '../support/knook.js';
import { freePort } from '../support/redis.js';
import { isQuestioned, labelsFor } from '../support/taps.js';

afterAll(cleanUp);

/** Opens the Move panel from the newest post, unless a card has left it open, and takes the action in it. */
async function tapOut(phone, view, action, isOpen = false) {
  if (!isOpen) await phone.tap('Move');
  for (const pattern of labelsFor(view, action)) await phone.tapFitting(pattern);
}

/** Marches Black's king at the enemy, so that the game is short however the computer plays. */
function kingWalk(view) {
  if (view.phase !== 'play' || view.discardsDue > 0) return null;
  const offers = moveOffers(view);
  const steps = offers.filter(({ piece }) => piece[0] === 'king');
  const offer =
    steps.find(({ from, to }) => rankOf(to) < rankOf(from) && rankOf(to) > 2) ??
    offers.find(({ piece, from, kind }) => String(piece) === 'pawn' && from[0] === 'f' && kind === 'quiet') ??
    steps[0];
  return offer && { type: 'move', move: offer.san };
}

describe.runIf(CHROMIUM || process.env.CI)('in a browser at phone width', { timeout: 240_000 }, () => {
  test('Chessplus is played by taps to checkmate, with the sandbox killed half way', async () => {
    const [cwd, port] = [newFolder(), await freePort()];
    const start = () => new Process(['start', '--or-sandbox', '--port', String(port)], { cwd }).ready();
    let sandbox = await start();
    expect(sandbox.stdout).toContain('DISCORD_TOKEN is not set');
    const phone = await Phone.open(`http://127.0.0.1:${port}`);
    try {
      await phone.become('Player One');
      expect((await run(['sandbox'], { cwd })).stderr).toContain('already running');
      await phone.page.keyboard.type('/challenge color:white\n');
      await phone.see('challenges anyone');
      await phone.become('Player Two');
      await phone.tap('Accept');
      await phone.newest.locator('a.file').click();
      let state = stateOf('chessplus', undefined);
      for (const [turn, san] of CHESSPLUS_GAME.entries()) {
        if (turn === 6) {
          await sandbox.end('SIGKILL');
          sandbox = await start();
        }
        const player = turn % 2 ? 'Player Two' : 'Player One';
        await phone.become(player);
        await phone.see(`@${player} to move`);
        const action = { type: 'move', move: san };
        await tapOut(phone, viewFor(state, state.table.turn), action);
        await phone.see(`${san}${san.includes('x') ? ' ·' : ':'}`);
        ({ state } = must(act(state, state.table.turn, action)));
      }
      await phone.see('Player One wins by checkmate');
      await phone.become('Spectator');
      await until(async () => (await phone.page.locator('article.private').count()) === 0);
      await until(() => phone.newest.locator('img').evaluate((image) => image.naturalWidth === 800));
      expect(await phone.page.locator('article img').count()).toBe(CHESSPLUS_GAME.length + 1);
      expect(await phone.page.locator('article ol').count()).toBe(0);
      const shownSize = async () => {
        const { width, height } = await phone.newest.locator('img').boundingBox();
        return [Math.round(width), Math.round(height)];
      };
      await phone.page.setViewportSize({ width: 1200, height: 820 });
      expect(await shownSize()).toEqual([expect.closeTo(318, -1), 350]);
      await phone.page.setViewportSize({ width: 400, height: 820 });
      expect((await shownSize())[0]).toBe(320);
      expect([phone.errors, await phone.page.evaluate('document.documentElement.scrollWidth')]).toEqual([
        [],
        400,
      ]);
    } finally {
      await phone.browser.close();
    }
  });

  test('Fusion is played by taps, from a saved army to the fall of a king, with cards', async () => {
    const knook = await Knook.open();
    const game = await knook.game({ variant: 'fusion' });
    const phone = await Phone.open(`${knook.discord.url}/#${game.white.id}/${game.thread}`);
    const random = seededRandom(8);
    async function setUp() {
      await phone.page
        .locator(`#message-${game.posts[0].id}`)
        .getByRole('button', { name: 'Set up' })
        .click();
      await phone.tapFitting(/^Rook a/);
      await phone.tapFitting(/^Swap with pikeman/);
      await phone.tap('Save');
      await phone.page.getByLabel('Its name').fill('**Wall** <b>');
      await phone.page.keyboard.press('Enter');
      await phone.see('your army **Wall** <b>');
      await phone.tap('Use this army');
    }
    try {
      let isOpen = false;
      for (let view = await game.next(); view; view = await game.next()) {
        const action =
          (view.viewer === 'black' && kingWalk(view)) ||
          chooseAction(view, { level: 3, random, timeScale: Number.POSITIVE_INFINITY });
        const { version } = await game.record();
        await phone.become(view.viewer === 'white' ? 'White' : 'Black');
        if (action.type === 'setup') await setUp();
        else if (isOpen) await phone.see(/You (played|discarded)/);
        else await phone.page.locator(`#message-${game.last.id}:last-child`).waitFor();
        if (action.type === 'order') await phone.tap('Go first');
        else if (action.type !== 'setup') await tapOut(phone, view, action, isOpen);
        if (isQuestioned(view, action)) await phone.tap('Play anyway');
        await until(async () => (await game.record()).version > version);
        await knook.idle();
        isOpen = action.type === 'card' || action.type === 'discard';
      }
      await phone.see('wins by destroying the king');
      expect((await game.log()).some(({ action }) => action.type === 'card')).toBe(true);
      expect(phone.errors).toEqual([]);
    } finally {
      await Promise.all([phone.browser.close(), knook.close()]);
    }
  });
});
