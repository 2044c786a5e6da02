import type { ByColor } from '../../engine/vocabulary.js';
import type { Backend } from '../../games/backend.js';
import { playersLanguages, serverLanguageOf } from '../../games/people/languages.js';
import type { Summary } from '../../games/play/look.js';
import type { Settings } from '../../games/records.js';
import { inLanguage, languageOf } from '../../words/language.js';

/** Whatever `work` posts is in the server's language. */
export const inServerLanguage = async <T>(
  backend: Backend,
  guildId: string,
  work: () => Promise<T>,
): Promise<T> => inLanguage(await serverLanguageOf(backend, guildId), work);

/** The same in a game's thread, where its players' language comes first if they share one. */
export async function inGameLanguage<T>(
  backend: Backend,
  game: Summary,
  settings: ByColor<Settings>,
  work: () => Promise<T>,
): Promise<T> {
  const [server, players] = await Promise.all([
    serverLanguageOf(backend, game.guildId),
    playersLanguages(backend, game, settings),
  ]);
  const [first, second] = new Set(players.map((each) => languageOf(each ?? server)));
  return inLanguage(first && !second ? first : server, work);
}
