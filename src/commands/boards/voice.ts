import { EnglishRefusal } from '../../games/refusal.js';
import type { Place } from '../place.js';

/** Knook posts for someone only what they could have posted here themselves. */
export function requireVoice({ unsaid }: Place, hasFile: boolean): void {
  const [lacking] = unsaid.filter((name) => hasFile || name !== 'Attach Files');
  if (lacking)
    throw new EnglishRefusal(
      `you lack the **${lacking}** permission here, so I will not post this for you; use a channel where you have it`,
    );
}
