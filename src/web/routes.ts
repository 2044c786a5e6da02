import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { fingerprintOf } from '../games/play/links.js';
import { phrase } from '../phrases/phrase.js';
import { Answers } from './answers.js';
import { assets, readersLanguage, shell, words, wrongAddress } from './files.js';
import { LIMITS } from './limits.js';
import { refusalOf, WebRefusal } from './refusals.js';
import { notUnderstood } from './requests.js';
import type { Rooms } from './rooms.js';
import type { Site } from './site.js';
import { type Exchange, requireOwnPage } from './visitor.js';

export function makeApp(site: Site, rooms: Rooms) {
  const { backend, report, url } = site;
  const answers = new Answers(site, rooms);
  const paths = new Hono<{ Bindings: HttpBindings }>();
  const tooLarge = () => {
    throw new WebRefusal('bad-request', phrase('web-too-large', { bytes: LIMITS.bodyBytes }), 413);
  };
  paths.post('/g/*', (exchange, next) => {
    requireOwnPage(url, exchange);
    return bodyLimit({ maxSize: LIMITS.bodyBytes, onError: tooLarge })(exchange, next).catch((error) =>
      Promise.reject(error instanceof WebRefusal ? error : notUnderstood()),
    );
  });
  for (const [route, answer] of Object.entries(answers.routes)) {
    const [method = '', name] = route.split(' ');
    paths.on(method, `/g/:id/${name}`, async (exchange) => {
      const value = await answer(exchange);
      return value ? exchange.json(value) : RESPONSE_ALREADY_SENT;
    });
  }
  // A visit from Discord brings no strict cookie, so every visitor gets the same shell, and its script asks again.
  paths.get('/g/:id', async (exchange) => {
    const status = await answers.arrive(exchange).then(
      () => 200 as const,
      (error) => refusalOf(error, report).status,
    );
    return shell(exchange, status);
  });
  // A proxy's health check asks for this.
  paths.get('/assets/index.html', (exchange) => shell(exchange, 200));
  paths.get('/assets/words.ftl', etag(), words);
  paths.get('/assets/:name', etag(), assets);
  paths.get('/ping', async (exchange) => exchange.json({ knook: await fingerprintOf(backend) }));

  const refuse = (error: unknown, exchange: Exchange) => {
    const { body, status } = refusalOf(error, report);
    if (status === 429) exchange.header('retry-after', '2');
    return exchange.json(body, status);
  };
  // A proxy may pass the public address's path on, or strip it.
  const app = new Hono<{ Bindings: HttpBindings }>().use(compress(), ...readersLanguage).route('/', paths);
  if (url.pathname !== '/') app.route(url.pathname, paths);
  return app.onError(refuse).notFound((exchange) => wrongAddress(url, exchange));
}
