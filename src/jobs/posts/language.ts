import type { Backend } from '../../games/backend.js';
import { guildOf } from '../../games/servers/servers.js';
import { inLanguage } from '../../words/language.js';

/** Whatever `work` posts is in the server's language. */
export const inServerLanguage = async <T>(
  backend: Backend,
  guildId: string,
  work: () => Promise<T>,
): Promise<T> => inLanguage((await guildOf(backend, guildId)).locale, work);
