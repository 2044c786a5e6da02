import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { SESSION_LIFE, signedInAs } from '../games/people/sign-ins.js';
import { phrase } from '../phrases/phrase.js';
import { addressOf } from './limits.js';
import { WebRefusal } from './refusals.js';
import type { Site } from './site.js';

export type Exchange = Context<{ Bindings: HttpBindings }>;

/** Whoever sent a request. A stranger has no `userId`, and an empty `session`. */
export interface Visitor {
  userId: string | null;
  session: string;
  address: string;
}

/** The prefixes keep other hosts and plain http from setting it. Cookies ignore ports, so the name has the port. */
function cookieName({ protocol, pathname, port }: URL): string {
  const prefix = protocol === 'https:' ? (pathname === '/' ? '__Host-' : '__Secure-') : '';
  return `${prefix}knook${port}`;
}

export async function visitorOf({ backend, url }: Site, exchange: Exchange): Promise<Visitor> {
  const session = getCookie(exchange, cookieName(url)) ?? '';
  const userId = await signedInAs(backend, session);
  return { userId, session: userId ? session : '', address: addressOf(exchange.env.incoming) };
}

/** An empty session takes the cookie away. */
export const setSession = (site: URL, exchange: Exchange, session: string): void =>
  setCookie(exchange, cookieName(site), session, {
    path: site.pathname,
    httpOnly: true,
    secure: site.protocol === 'https:',
    sameSite: 'Strict',
    maxAge: session ? SESSION_LIFE / 1000 : 0,
  });

/** Under `no-referrer` a browser may hide the origin, and then it must vouch for the page itself. */
export function requireOwnPage(site: URL, { req }: Exchange): void {
  const origin = req.header('origin');
  const isVouchedFor =
    req.header('sec-fetch-site') === 'same-origin' &&
    (origin === 'null' || origin === `${site.protocol}//${req.header('host')}`);
  if (origin !== site.origin && !isVouchedFor)
    throw new WebRefusal('bad-request', phrase('web-other-page', { origin: site.origin }), 403);
}
