import { channelLink } from 'discord.js';
import type { Summary } from '../../games/play/look.js';
import { currentLanguage } from '../../words/language.js';
import { bundleOf } from '../../words/say.js';

/** A day in UTC, for a menu, where Discord shows no timestamps. */
export const dayWords = (wall: number): string =>
  new Date(wall).toLocaleDateString(bundleOf(currentLanguage()).locales, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });

/**
 * These words as a link to the game's thread, or alone if it has none. A mention would repeat the thread's long
 * name, and clients are reported not to know that of an archived one. The words must not be a person's.
 */
export const linked = (words: string, { guildId, threadId, pause }: Summary): string =>
  threadId && pause?.obstacle !== 'deleted' ? `[${words}](${channelLink(threadId, guildId)})` : words;
