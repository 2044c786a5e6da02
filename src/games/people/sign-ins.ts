import { createHash, randomBytes } from 'node:crypto';
import {
  dropSignIns,
  type Pass,
  readSignIns,
  type SignIns,
  watchSignIns,
  writeSignIns,
} from '../../store/people/sign-ins.js';
import type { Backend } from '../backend.js';
import { change } from '../change.js';
import { DAY } from '../time.js';

// A personal link and a session are each a token: its owner's id, a dot, and 256 random bits.

export const LINK_MINUTES = 5;
export const SESSION_LIFE = 30 * DAY;
/** Of links and of sessions. One more ends the oldest. */
const MAX_EACH = 10;

const ownerOf = (token: string): string | undefined => /^(\d{1,20})\.[\w-]{43}$/.exec(token)?.[1];

const newToken = (userId: string): string => `${userId}.${randomBytes(32).toString('base64url')}`;
const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');
const holds = (passes: Pass[], token: string): boolean => passes.some(({ hash }) => hash === hashOf(token));
const without = (passes: Pass[], token: string): Pass[] =>
  passes.filter(({ hash }) => hash !== hashOf(token));
const adding = (passes: Pass[], token: string, wallUntil: number): Pass[] =>
  [...without(passes, token), { hash: hashOf(token), wallUntil }].slice(-MAX_EACH);

/** Writes nothing if `edit` gives null. */
const editSignIns = <T>(
  backend: Backend,
  userId: string,
  edit: (signIns: SignIns, wall: number) => T | null,
): Promise<T | null> =>
  change(backend, null, async ({ tx, wall }) => {
    const signIns = await watchSignIns(tx, userId, wall);
    const result = edit(signIns, wall);
    if (result !== null) writeSignIns(tx, userId, signIns, wall);
    return result;
  });

export async function issueLink(backend: Backend, userId: string): Promise<string> {
  const token = newToken(userId);
  await editSignIns(backend, userId, (signIns, wall) => {
    signIns.links = adding(signIns.links, token, wall + LINK_MINUTES * 60_000);
  });
  return token;
}

/** Uses up a link, and gives a session: the browser's `present` one, renewed, if that is the same person's. */
export async function redeemLink(backend: Backend, link: string, present: string): Promise<string | null> {
  const userId = ownerOf(link);
  if (!userId) return null;
  return editSignIns(backend, userId, (signIns, wall) => {
    if (!holds(signIns.links, link)) return null;
    const session = holds(signIns.sessions, present) ? present : newToken(userId);
    signIns.links = without(signIns.links, link);
    signIns.sessions = adding(signIns.sessions, session, wall + SESSION_LIFE);
    return session;
  });
}

/** Who this session is, while it lasts. */
export async function signedInAs(backend: Backend, session: string): Promise<string | null> {
  const userId = ownerOf(session);
  if (!userId) return null;
  const { sessions } = await readSignIns(backend.store, userId, backend.wallTime());
  return holds(sessions, session) ? userId : null;
}

export async function endSession(backend: Backend, session: string): Promise<void> {
  const userId = ownerOf(session);
  if (!userId) return;
  await editSignIns(backend, userId, (signIns) => {
    if (!holds(signIns.sessions, session)) return null;
    signIns.sessions = without(signIns.sessions, session);
    return true;
  });
}

export const countSessions = async (backend: Backend, userId: string): Promise<number> =>
  (await readSignIns(backend.store, userId, backend.wallTime())).sessions.length;

/** Ends every session and unused link of one person's. */
export const signOutEverywhere = (backend: Backend, userId: string): Promise<void> =>
  change(backend, null, async ({ tx }) => dropSignIns(tx, userId));
