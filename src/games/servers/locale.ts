import { LRUCache } from 'lru-cache';
import type { Backend } from '../backend.js';
import { change } from '../change.js';
import { editGuild, guildOf } from './servers.js';

/** A worker posts with no interaction to tell it a server's language, so each change of that is stored. */
export function localeNoter(backend: Backend): (guildId: string, locale: string) => void {
  const noted = new LRUCache<string, string>({ max: 10_000, ttl: 60_000 });
  async function store(guildId: string, locale: string): Promise<void> {
    if ((await guildOf(backend, guildId)).locale !== locale)
      await change(backend, null, (current) => editGuild(current, guildId, () => ({ locale })));
  }
  return (guildId, locale) => {
    if (noted.get(guildId) === locale) return;
    noted.set(guildId, locale);
    store(guildId, locale).catch(() => noted.delete(guildId));
  };
}
