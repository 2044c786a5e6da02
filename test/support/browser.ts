import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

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
    phone.page = await phone.browser.newPage({ viewport: { width: 400, height: 820 } });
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
    const control = this.newest.locator('button, option:enabled').filter({ hasText: pattern });
    const value = await control.getAttribute('value');
    if (value === null) await control.click();
    else await this.newest.locator(`select:has(option[value="${value}"])`).selectOption(value);
  }
}
