import type { ApiReply } from './refusal.js';

/** So many requests in `window` milliseconds, counted apart for each channel or server. */
export interface RouteLimit {
  requests: number;
  window: number;
}

export const ROUTE_LIMITS: Record<string, RouteLimit> = {
  'GET /channels/*/messages': { requests: 5, window: 5000 },
};

export class RouteLimiter {
  private readonly windows = new Map<string, { endsAt: number; used: number }>();

  /** Gives the answer with the limit's headers, or a 429 in its place. */
  pass(route: string, id: string, { requests, window }: RouteLimit, answer: () => ApiReply): ApiReply {
    const now = Date.now();
    for (const [key, { endsAt }] of this.windows) if (endsAt <= now) this.windows.delete(key);
    const current = this.windows.get(`${route} ${id}`) ?? { endsAt: now + window, used: 0 };
    this.windows.set(`${route} ${id}`, current);
    current.used++;
    const seconds = (current.endsAt - now) / 1000;
    const headers = {
      'x-ratelimit-limit': String(requests),
      'x-ratelimit-remaining': String(Math.max(0, requests - current.used)),
      'x-ratelimit-reset': String(current.endsAt / 1000),
      'x-ratelimit-reset-after': String(seconds),
      'x-ratelimit-bucket': Buffer.from(route).toString('hex'),
    };
    if (current.used <= requests) return { ...answer(), headers };
    return {
      status: 429,
      headers: { ...headers, 'retry-after': String(Math.ceil(seconds)), 'x-ratelimit-scope': 'user' },
      body: { message: 'You are being rate limited.', retry_after: seconds, global: false },
    };
  }
}
