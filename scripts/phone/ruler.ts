import { chromium } from 'playwright-core';
import { pictureOf } from '../../src/jobs/discord/pictures.js';
import { emojiName, FIGURES, sentRows } from '../../src/messages/emojis.js';
import { bodyOf } from '../../src/messages/message.js';
import { heightOf, WIDTH } from '../../src/render/picture.js';
import { blankMessage } from '../../src/sandbox/compose.js';
import { parseMarkdown } from '../../src/sandbox/markdown.js';
import { StandIn } from '../../src/sandbox/stand-in.js';
import { CHROMIUM } from '../../test/support/browser.js';

const EMOJIS = new Map(FIGURES.map((figure) => [emojiName(figure), '1']));

/** In the page. A phone shows a message from its foot, so all from the top of its text down must fit. */
const MEASURE = `async (messages) => {
  const { article } = await import('/messages.js');
  const articles = messages.map(article);
  document.getElementById('messages').replaceChildren(...articles);
  await Promise.all([...document.images].map((image) => image.complete || new Promise((done) => (image.onload = done))));
  return articles.map((each) => each.getBoundingClientRect().bottom - each.querySelector('.text').getBoundingClientRect().top);
}`;

/** The sandbox's own page, which lays out many messages at once. Each picture is a blank of its true size. */
export class Ruler {
  static async open(hasLetters) {
    const ruler = Object.assign(new Ruler(), { ids: hasLetters ? undefined : EMOJIS });
    ruler.standIn = await new StandIn().listen();
    const { world, url } = ruler.standIn;
    world.addChannel(world.addGuild('Club', [world.addUser('player')]).id, 'games');
    ruler.browser = await chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu'] });
    const page = await ruler.browser.newPage({ viewport: { width: 390, height: 720 } });
    await page.route('**/uploads/**', (route) => {
      const [, height] = /uploads\/(\d+)/.exec(route.request().url());
      const body = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}"/>`;
      return route.fulfill({ contentType: 'image/svg+xml', body });
    });
    await page.goto(url);
    await page.locator('#channels a').waitFor();
    return Object.assign(ruler, {
      page,
      room: await page.locator('main').evaluate((main) => main.clientHeight),
    });
  }

  /** By how many pixels each panel is too tall. */
  async excessOf(panels) {
    const messages = panels.map((panel, index) => {
      const { content, components } = bodyOf({ ...panel, rows: sentRows(panel.rows, this.ids) });
      const attachments = panel.picture
        ? [{ id: heightOf(pictureOf(panel.picture)), filename: 'board.png' }]
        : [];
      return {
        ...blankMessage(`${index}`, '', 'player'),
        markup: parseMarkdown(content),
        components,
        attachments,
      };
    });
    const heights = await this.page.evaluate(`(${MEASURE})(${JSON.stringify(messages)})`);
    return heights.map((height) => Math.round(height - this.room));
  }

  async close() {
    await this.browser.close();
    await this.standIn.close();
  }
}
