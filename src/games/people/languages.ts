import { type ByColor, COLORS } from '../../engine/vocabulary.js';
import { memberId } from '../../store/ids.js';
import type { Settings } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { change } from '../change.js';
import type { Summary } from '../play/look.js';
import { editGuild, guildOf } from '../servers/servers.js';
import { settingsOf } from './people.js';

// A language here is a locale of Discord's, or one that was chosen in its place.

export async function serverLanguageOf(backend: Backend, guildId: string): Promise<string> {
  const { language, locale } = await guildOf(backend, guildId);
  return language ?? locale;
}

/** One for each person who plays. Null for one whose language is not known yet. */
export const playersLanguages = (
  { store }: Backend,
  { seats, guildId }: Summary,
  settings: ByColor<Settings>,
): Promise<(string | null)[]> =>
  Promise.all(
    COLORS.filter((color) => seats[color].userId).map(
      async (color) =>
        settings[color].language ??
        (await store.getIfSound('member', memberId(guildId, seats[color].userId ?? '')))?.locale ??
        null,
    ),
  );

/**
 * What this person and their server have chosen, if anything. A worker posts with no interaction to tell it
 * their locales, so a change of those is stored, though never for someone who has no record.
 */
export async function meet(
  backend: Backend,
  { id, guildId, locale }: Actor,
  serverLocale: string | null,
): Promise<{ own: string | null; server: string | null }> {
  const key = memberId(guildId, id);
  const [settings, guild, member] = await Promise.all([
    settingsOf(backend, id),
    guildOf(backend, guildId),
    backend.store.getIfSound('member', key),
  ]);
  const isNewServerLocale = serverLocale !== null && guild.locale !== serverLocale;
  if (isNewServerLocale || (member && member.locale !== locale))
    await change(backend, null, async (current) => {
      if (isNewServerLocale) await editGuild(current, guildId, () => ({ locale: serverLocale }));
      const stored = await current.tx.get('member', key);
      if (stored) current.tx.put('member', key, { ...stored, locale });
    }).catch(() => {});
  return { own: settings.language, server: guild.language };
}
