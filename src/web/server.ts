import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Backend } from '../games/backend.js';
import type { Doorkeeper } from '../games/doors.js';
import { Gate } from './gate.js';
import { LIMITS } from './limits.js';
import { Rooms } from './rooms.js';
import { makeApp } from './routes.js';
import type { Report, WebAddress } from './site.js';

const HEADERS = new Map(
  Object.entries({
    'content-security-policy':
      "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-resource-policy': 'same-origin',
    'x-robots-tag': 'noindex',
  }),
);

/** Serves the touch board, and returns what stops it. A request that is cut off is sent again by its page. */
export async function serveWeb(
  backend: Backend,
  doorkeeper: Doorkeeper,
  address: WebAddress,
  report: Report,
): Promise<() => void> {
  const server = createServer({
    headersTimeout: LIMITS.requestTime,
    requestTimeout: LIMITS.requestTime,
    connectionsCheckingInterval: 2000,
    // Longer than a proxy keeps an idle connection, or it could send a request down one that is closing.
    keepAliveTimeout: 130_000,
  });
  server.maxConnections = LIMITS.connections;
  await once(server.listen(address.port, address.host), 'listening');
  const gate = new Gate(doorkeeper, report);
  const site = { backend, gate, report, url: new URL(address.publicUrl), sandboxUrl: address.sandboxUrl };
  const rooms = new Rooms(site);
  const app = makeApp(site, rooms);
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  server.on('request', (request, response) => answer(request, response.setHeaders(HEADERS)));
  server.on('error', (error) => report(error, 'The touch board could not take a connection'));
  return () => {
    server.close().closeAllConnections();
    rooms.close();
  };
}
