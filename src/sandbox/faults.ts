import type { ApiReply } from './refusal.js';

// Answers for an interceptor to give in place of the real one.

/** A limit on the whole bot, or on one route in one channel. */
export const rateLimited = (seconds: number, scope: 'global' | 'shared' = 'global'): ApiReply => ({
  status: 429,
  headers: {
    'retry-after': String(seconds),
    'x-ratelimit-scope': scope,
    ...(scope === 'global' && { 'x-ratelimit-global': 'true' }),
  },
  body: { message: 'You are being rate limited.', retry_after: seconds, global: scope === 'global' },
});

/** Cloudflare's ban of an address, which has none of Discord's headers. */
export const banned = (seconds: number): ApiReply => ({
  status: 429,
  headers: { 'retry-after': String(seconds) },
  body: { code: 0, message: 'You are being blocked from accessing our API temporarily.' },
});

export const CLOUDFLARE_BLOCK: ApiReply = {
  status: 403,
  body: { code: 40333, message: 'internal network error' },
};
