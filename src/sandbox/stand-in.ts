import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { Api, readBody, replyTo } from './api.js';
import { Gateway } from './gateway.js';
import { Interactions } from './interactions.js';
import type { ApiReply } from './refusal.js';
import { Refusal } from './refusal.js';
import { ROUTE_LIMITS } from './route-limits.js';
import type { ApiRequest, Backstage } from './routes/route.js';
import { serveSite } from './site.js';
import { BOT, World } from './world.js';

const API = '/api/v10';

/** Stands between a request and its handling, to watch it or to fake a fault. `close` cuts the socket. */
export type Interceptor = (
  request: ApiRequest,
  handle: () => ApiReply,
) => ApiReply | 'close' | Promise<ApiReply | 'close'>;

/** A local Discord, on loopback. With a `folder`, it outlives a restart. */
export class StandIn implements Backstage {
  readonly token = `${Buffer.from(BOT.id).toString('base64url')}.standin.${randomUUID()}`;
  readonly world: World;
  readonly gateway: Gateway;
  readonly interactions: Interactions;
  readonly nonces = new Map<string, string>();
  readonly settings: Backstage['settings'] = {
    nonceLife: 120_000,
    requestsPerSecond: 50,
    routeLimits: ROUTE_LIMITS,
    shards: 1,
    maxEmojis: 2000,
  };
  intercept: Interceptor = (_, handle) => handle();
  private port = 0;
  private readonly api = new Api(this, this.token);
  private readonly sockets = new WebSocketServer({ noServer: true });
  private readonly server = createServer(
    { keepAliveTimeout: 120_000 },
    (request, response) => void this.respond(request, response),
  );

  constructor(folder: string | null = null) {
    this.world = new World(folder);
    this.gateway = new Gateway(this.world, this.token, this.gatewayUrl);
    this.interactions = new Interactions(this.world, this.gateway);
    this.server.on('upgrade', (request, socket, head) => {
      if (!this.isLocal(request)) socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      else this.sockets.handleUpgrade(request, socket, head, (client) => this.gateway.accept(client));
    });
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get apiUrl(): string {
    return `${this.url}/api`;
  }

  readonly gatewayUrl = (): string => `ws://127.0.0.1:${this.port}`;

  async listen(port = 0): Promise<this> {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  async close(): Promise<void> {
    for (const client of this.sockets.clients) client.terminate();
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  /** The Host check stops a page that points its own name at loopback; the Origin check stops any other page. */
  private isLocal({ headers }: IncomingMessage): boolean {
    const isLoopback = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '');
    return isLoopback && (headers.origin === undefined || headers.origin === `http://${headers.host}`);
  }

  private async route(
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<ApiReply | 'close' | null> {
    if (!this.isLocal(request)) throw new Refusal(403, 0, 'The sandbox answers only its own page.');
    const url = new URL(request.url ?? '/', this.url);
    if (!url.pathname.startsWith(API)) return serveSite(this, url, request, response);
    const path = decodeURIComponent(url.pathname.slice(API.length));
    const apiRequest = {
      method: request.method ?? '',
      path,
      query: url.searchParams,
      ...(await readBody(request)),
    };
    return this.intercept(apiRequest, () => this.api.handle(apiRequest, request.headers.authorization));
  }

  private async respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reply = await this.route(request, response).catch(replyTo);
    if (reply === 'close') response.destroy();
    else if (reply) {
      const type = reply.body === undefined ? {} : { 'content-type': 'application/json' };
      response.writeHead(reply.status, { ...type, ...reply.headers }).end(JSON.stringify(reply.body));
    }
  }
}
