import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Knook } from './knook.js';
import { launch, PHONE, Touch } from './touch.js';
import { personalLink, publicLink, webVariables } from './web.js';

export const movesOf = async (game) => (await game.log()).flatMap(({ action }) => action.move ?? []);

/** A Knook and a browser for a file's tests. Each page is closed after its test, and must have thrown nothing. */
export function usePages() {
  let browser = null;
  const opened = [];
  const pages = {
    knook: null,
    async open(game, person, options = PHONE) {
      const link = person ? await personalLink(game, person) : publicLink(game);
      opened.push(await Touch.open(browser, link, options));
      return opened.at(-1);
    },
  };
  beforeAll(async () => {
    [pages.knook, browser] = await Promise.all([Knook.open(await webVariables('/club')), launch()]);
  });
  afterEach(async () => {
    for (const touch of opened.splice(0)) {
      await touch.context.close();
      expect(touch.errors).toEqual([]);
    }
  });
  afterAll(() => Promise.all([browser.close(), pages.knook.close()]));
  return pages;
}
