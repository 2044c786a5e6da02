import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import type { Context, MiddlewareHandler } from 'hono';
import { html } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { catalogText, currentLanguage, inLanguage } from '../words/language.js';

const root = fileURLToPath(new URL('../../dist/web/page/', import.meta.url));

/** The bundle's scripts and styles. A browser keeps them, and asks each time whether their tags still hold. */
export const assets = serveStatic({
  root,
  rewriteRequestPath: (_, { req }) => req.param('name') ?? '',
  onFound: (_, exchange) => exchange.header('cache-control', 'no-cache'),
});

/** Whatever answers a request speaks the browser's first language. */
export const readersLanguage: MiddlewareHandler = ({ req }, next) =>
  inLanguage(req.header('accept-language')?.split(/[,;]/)[0], next);

export function words(exchange: Context) {
  const language = currentLanguage();
  const headers = { 'content-language': language, vary: 'accept-language', 'cache-control': 'no-cache' };
  return exchange.text(catalogText(language), 200, headers);
}

export const shell = (status: ContentfulStatusCode): MiddlewareHandler =>
  serveStatic({ root, path: 'index.html', onFound: (_, exchange) => exchange.status(status) });

/** It can stand at any depth, so it names its style sheet in full. */
export const wrongAddress = (site: URL, exchange: Context) =>
  exchange.html(
    html`<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <meta name="color-scheme" content="dark" />
  <title>Knook</title>
  <link rel="stylesheet" href="${site.pathname.replace(/\/$/, '')}/assets/page.css" />
  <main class="blank">
    <h1>Knook</h1>
    <p>There is no game at this address. In Discord, press <b>Touch board</b> under a game's board.</p>
  </main>
</html>`,
    404,
  );
