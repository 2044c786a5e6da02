import { Refusal } from '../../games/refusal.js';
import type { Place } from '../place.js';

/** Knook posts for someone only what they could have posted here themselves. */
export function requireVoice({ unsaid }: Place, hasFile: boolean): void {
  const [lacking] = unsaid.filter((name) => hasFile || name !== 'Attach Files');
  if (lacking) throw new Refusal('sharing-no-permission', { permission: lacking });
}
