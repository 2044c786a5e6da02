import type { Upload } from '../compose.js';
import type { Interactions } from '../interactions.js';
import type { RouteLimit } from '../route-limits.js';
import type { World } from '../world.js';

export interface ApiRequest {
  method: string;
  /** After `/api/v10`, decoded. */
  path: string;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

export interface Backstage {
  world: World;
  interactions: Interactions;
  gatewayUrl(): string;
  /** Each nonce's message id, oldest first. */
  nonces: Map<string, string>;
  settings: {
    /** How long a nonce is remembered, in milliseconds. */
    nonceLife: number;
    /** Null turns the global rate limit off. */
    requestsPerSecond: number | null;
    /** By the route's name in `Routes`. */
    routeLimits: Record<string, RouteLimit>;
    shards: number;
    maxEmojis: number;
  };
}

/** By `METHOD /path`, with `*` for each value that is passed on. Returning nothing answers 204. */
export type Routes = Record<
  string,
  (backstage: Backstage, request: ApiRequest, ...values: string[]) => unknown
>;
