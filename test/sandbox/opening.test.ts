import { afterAll, expect, test } from 'vitest';
import { CHROMIUM, Phone } from '../support/browser.js';
import { cleanUp, newFolder, Process } from '../support/cli.js';
import { until } from '../support/discord.js';
import { freePort } from '../support/redis.js';

afterAll(cleanUp);

test.runIf(CHROMIUM || process.env.CI)(
  'a newcomer sees a board within three clicks',
  { timeout: 120_000 },
  async () => {
    const port = await freePort();
    await new Process(['sandbox', '--port', String(port)], { cwd: newFolder() }).ready();
    const phone = await Phone.open(`http://127.0.0.1:${port}`);
    const { page } = phone;
    try {
      await page.evaluate("window.clicks = 0; addEventListener('click', () => window.clicks++, true)");
      await phone.tap('Play Knook');
      await phone.tap('Chessplus');
      await phone.newest.getByRole('link').click();
      await until(() =>
        page
          .locator('article img')
          .last()
          .evaluate((image) => image.naturalWidth === 800),
      );
      await page.getByRole('button', { name: 'Move', exact: true }).first().waitFor();
      expect([await page.evaluate('window.clicks'), phone.errors]).toEqual([3, []]);
    } finally {
      await phone.browser.close();
    }
  },
);
