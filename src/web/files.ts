import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context, MiddlewareHandler } from 'hono';
import { setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { languageDetector } from 'hono/language';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import {
  catalogText,
  currentLanguage,
  ENGLISH,
  inLanguage,
  LANGUAGES,
  nearestTo,
} from '../words/language.js';
import { say } from '../words/say.js';

const root = fileURLToPath(new URL('../../dist/web/page/', import.meta.url));

/** The bundle's scripts and styles. A browser keeps them, and asks each time whether their tags still hold. */
export const assets = serveStatic({
  root,
  rewriteRequestPath: (_, { req }) => req.param('name') ?? '',
  onFound: (_, exchange) => exchange.header('cache-control', 'no-cache'),
});

/** Whatever answers a request speaks the language that a personal link named, or else the first of the browser's that we have. */
export const readersLanguage: MiddlewareHandler[] = [
  languageDetector({
    order: ['querystring', 'cookie', 'header'],
    convertDetectedLanguage: (locale) => nearestTo(locale) ?? locale,
    caches: false,
    supportedLanguages: [...LANGUAGES],
    fallbackLanguage: ENGLISH,
  }),
  (exchange, next) => {
    // The page's own requests do not repeat the link's query.
    if (exchange.req.query('lang'))
      setCookie(exchange, 'language', exchange.get('language'), { httpOnly: true, sameSite: 'Lax' });
    return inLanguage(exchange.get('language'), next);
  },
];

export function words(exchange: Context) {
  const language = currentLanguage();
  const headers = {
    'content-language': language,
    vary: 'accept-language, cookie',
    'cache-control': 'no-cache',
  };
  return exchange.text(catalogText(language), 200, headers);
}

type Html = ReturnType<typeof html>;

const page = (assetsPath: string, head: Html | '', body: Html): Html => html`<!doctype html>
<html lang="${currentLanguage()}">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="color-scheme" content="dark" />
  <title>Knook</title>
  <link rel="icon" href="data:," />
  <link rel="stylesheet" href="${assetsPath}/page.css" />
  ${head}
  <main class="blank"><h1>Knook</h1>${body}</main>
</html>`;

/** It holds the only words that the page needs before it has its catalog. */
export const shell = (exchange: Context, status: ContentfulStatusCode) =>
  exchange.html(
    page(
      '../assets',
      html`<script type="module" src="../assets/page.js"></script>`,
      html`<noscript>${say('page-needs-script')}</noscript>
        <p role="status" hidden>${say('page-no-connection')} ${say('page-trying-again')}</p>`,
    ),
    status,
  );

/** It can stand at any depth, so it names its style sheet in full. */
export const wrongAddress = (site: URL, exchange: Context) =>
  exchange.html(
    page(`${site.pathname.replace(/\/$/, '')}/assets`, '', html`<p>${say('page-wrong-address')}</p>`),
    404,
  );
