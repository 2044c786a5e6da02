import { afterAll, describe, expect, test } from 'vitest';
import { chooseAction } from '../../src/computer/choose.js';
import { seededRandom } from '../../src/computer/levels.js';
import { nameMoves } from '../../src/engine/notation/san.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { positionOf } from '../support/board.js';
import { CHROMIUM, Phone } from '../support/browser.js';
import { cleanUp, newFolder, Process, run } from '../support/cli.js';
import { until } from '../support/discord.js';
import { CHESSPLUS_GAME } from '../support/games.js';
import { Knook } from '../support/knook.js';
import { freePort } from '../support/redis.js';

afterAll(cleanUp);

const pickMove = (phone, moves, san) => {
  const move = moves.find((each) => each.san === san);
  return phone.pickMove(
    move,
    moves.some(({ from, travels }) => from === move.from && travels !== move.travels),
  );
};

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
      const position = positionOf('chessplus');
      for (const [turn, san] of CHESSPLUS_GAME.entries()) {
        if (turn === 6) {
          await sandbox.end('SIGKILL');
          sandbox = await start();
        }
        const player = turn % 2 ? 'Player Two' : 'Player One';
        await phone.become(player);
        await phone.see(`@${player} to move`);
        await phone.tap('Move');
        const moves = nameMoves(position);
        await pickMove(phone, moves, san);
        await phone.see(`${san} ·`);
        position.make(moves.find((move) => move.san === san).code);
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

  test('Chess 2 is played by taps to the fall of a king, with cards', async () => {
    const knook = await Knook.open();
    const game = await knook.game({ variant: 'chess2' });
    const phone = await Phone.open(`${knook.discord.url}/#${game.white.id}/${game.thread}`);
    const random = seededRandom(2);
    const taps = {
      setup: () => phone.tap('Set up').then(() => phone.tap('Standard')),
      order: () => phone.tap('Go first'),
      discard: ({ card }) => phone.tap('Move').then(() => phone.pick(card)),
      move: ({ move }, view) => phone.tap('Move').then(() => pickMove(phone, moveOffers(view), move)),
      async card({ type, card, targets }) {
        await phone.tap('Hand');
        for (let n = 0; n <= targets.length; n++)
          await phone.pick([type, card, ...targets.slice(0, n)].join(' '));
      },
    };
    try {
      for (let view = await game.next(); view; view = await game.next()) {
        const level = view.viewer === 'white' ? 3 : 1;
        const action = chooseAction(view, { level, random, timeScale: Number.POSITIVE_INFINITY });
        const posts = game.posts.length;
        await phone.become(view.viewer === 'white' ? 'White' : 'Black');
        await phone.page.locator(`#message-${game.last.id}:last-child`).waitFor();
        await (taps[action.type] ?? taps.card)(action, view);
        await until(() => game.posts.length > posts);
      }
      await phone.see('wins by destroying the king');
      expect((await game.log()).some(({ action }) => action.type === 'card')).toBe(true);
      expect(phone.errors).toEqual([]);
    } finally {
      await Promise.all([phone.browser.close(), knook.close()]);
    }
  });
});
