import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { until } from './discord.js';
import { spoken } from './labels.js';

export const CHROMIUM =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

/** The sandbox's page, on a screen the size of a phone's. */
export class Phone {
  errors = [];

  static async open(url) {
    const phone = new Phone();
    phone.browser = await chromium.launch({
      executablePath: CHROMIUM,
      args: ['--disable-gpu', '--disable-quic'],
    });
    phone.page = await phone.browser.newPage({ viewport: { width: 390, height: 720 } });
    phone.page.on('pageerror', (error) => phone.errors.push(error));
    await phone.page.goto(url);
    return phone;
  }

  get newest() {
    return this.page.locator('article').last();
  }

  async become(name) {
    await this.page.locator('#people a', { hasText: name }).click();
    await this.page.locator('#people [aria-current]', { hasText: name }).waitFor();
  }

  /** Waits until the newest message says this. */
  see(text) {
    return this.newest.filter({ hasText: text }).waitFor();
  }

  tap(label) {
    return this.newest.getByRole('button', { name: label, exact: true }).click();
  }

  /** Taps the one button or menu entry of the newest message that says this. */
  async tapFitting(pattern) {
    const controls = this.newest.locator('button, option:enabled');
    const read = (all) =>
      all.map((each) => ({ label: each.textContent, name: each.querySelector('.emoji')?.ariaLabel }));
    const { index } = await until(async () => {
      const labels = (await controls.evaluateAll(read)).map(({ label, name }) =>
        spoken({ label, emoji: name && { name } }),
      );
      const index = labels.findIndex((label) => pattern.test(label));
      return index >= 0 && { index };
    }, `a control like ${pattern}`);
    const control = controls.nth(index);
    const [value, pressed] = [await control.getAttribute('value'), await this.newest.elementHandle()];
    if (value === null) await control.click();
    else await this.newest.locator(`select:has(option[value="${value}"])`).selectOption(value);
    // The next step may have a control of the same name.
    await pressed.waitForElementState('hidden');
  }
}
