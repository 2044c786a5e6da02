import { createHmac, timingSafeEqual } from 'node:crypto';
import { ensureLinkKey, readLinkKey } from '../../store/people/link-key.js';
import type { Backend } from '../backend.js';
import { settingsOf } from '../people/people.js';
import { issueLink } from '../people/sign-ins.js';
import { guildOf } from '../servers/servers.js';

// A game's public id is its own id, a dash, and a keyed hash of that. So every game has one, and none is stored.

const sign = (key: string, text: string): string =>
  createHmac('sha256', key).update(text).digest('hex').slice(0, 32);

export const publicIdOf = async ({ store }: Backend, gameId: string): Promise<string> =>
  `${gameId}-${sign(await ensureLinkKey(store), `game:${gameId}`)}`;

/** The game's own id, if this Knook made that public one. */
export async function gameIdBehind({ store }: Backend, publicId: string): Promise<string | null> {
  const [, gameId, signature] = /^([a-z\d]{1,20})-([a-f\d]{32})$/.exec(publicId) ?? [];
  const key = gameId && (await readLinkKey(store));
  if (!key || !signature) return null;
  return timingSafeEqual(Buffer.from(signature), Buffer.from(sign(key, `game:${gameId}`))) ? gameId : null;
}

/** Tells this Knook from any other, and gives nothing away. Null until the touch board has been on. */
export async function fingerprintOf({ store }: Pick<Backend, 'store'>): Promise<string | null> {
  const key = await readLinkKey(store);
  return key && sign(key, 'fingerprint');
}

/** A game's page, or null where the touch board is off. */
export async function publicLink(backend: Backend, guildId: string, gameId: string): Promise<string | null> {
  if (!backend.publicUrl || (await guildOf(backend, guildId)).linksOff) return null;
  return `${backend.publicUrl}/g/${await publicIdOf(backend, gameId)}`;
}

/** The same page, signed in. Browsers send a fragment to no server, so no preview, log or Referer has the token. */
export async function personalLink(
  backend: Backend,
  { guildId, gameId, userId }: Record<'guildId' | 'gameId' | 'userId', string>,
): Promise<string | null> {
  const page = await publicLink(backend, guildId, gameId);
  if (!page) return null;
  const { language } = await settingsOf(backend, userId);
  return `${page}${language ? `?lang=${language}` : ''}#${await issueLink(backend, userId)}`;
}
