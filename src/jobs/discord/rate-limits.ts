import type { ResponseLike } from 'discord.js';
import { z } from 'zod';
import type { Backend } from '../../games/backend.js';
import { countRefusal, REFUSAL_WINDOW, recordWait, waitLeft } from '../../store/processes/waits.js';

const EVERY_ROUTE = 'all';
/** For a 429 that names no time. */
const DEFAULT_WAIT = 60_000;
/** Discord bans an address at 10,000 in ten minutes, and its window need not line up with ours. */
const MAX_REFUSALS = 4000;

/** Discord has asked for a wait, so the request was not carried out. */
export class MustWait extends Error {
  constructor(
    readonly time: number,
    scope: string,
  ) {
    super(`Discord's rate limit on ${scope === EVERY_ROUTE ? 'every request' : scope}`);
  }
}

/** Discord limits a route apart for each channel or server, which is the first id in its path. */
function routeOf(method: string, url: string): string {
  const [kind, id, ...rest] = new URL(url).pathname.replace(/^.*?\/v\d+\//, '').split('/');
  return `${method}/${[kind, id, ...rest.map((part) => part.replace(/^\d+$/, '*'))].join('/')}`;
}

const limitBody = z.object({ retry_after: z.number(), global: z.boolean().optional() });

async function limitIn(response: ResponseLike): Promise<{ time: number; isGlobal: boolean }> {
  const { headers } = response;
  const body = limitBody.safeParse(await response.json().catch(() => null)).data;
  const seconds = Number(headers.get('retry-after') ?? body?.retry_after);
  // Cloudflare's ban covers the whole address, and has neither Discord's body nor its headers.
  const isBan = !body && !headers.has('x-ratelimit-scope');
  return {
    time: Number.isFinite(seconds) ? Math.max(1, Math.ceil(seconds * 1000)) : DEFAULT_WAIT,
    isGlobal: isBan || headers.has('x-ratelimit-global') || body?.global === true,
  };
}

/** Sends a request unless a wait covers it. Throws `MustWait` where discord.js would sleep. */
export async function withinLimits(
  { store, wallTime }: Backend,
  method: string,
  url: string,
  send: () => Promise<ResponseLike>,
): Promise<ResponseLike> {
  const route = routeOf(method, url);
  const left = await waitLeft(store, [EVERY_ROUTE, route], wallTime());
  if (left > 0) throw new MustWait(left, route);
  const response = await send();
  if ([401, 403, 429].includes(response.status) && (await countRefusal(store)) >= MAX_REFUSALS)
    await recordWait(store, EVERY_ROUTE, wallTime(), REFUSAL_WINDOW);
  if (response.status !== 429) return response;
  const { time, isGlobal } = await limitIn(response);
  const scope = isGlobal ? EVERY_ROUTE : route;
  if (time > (await waitLeft(store, [scope], wallTime()))) await recordWait(store, scope, wallTime(), time);
  throw new MustWait(time, scope);
}
