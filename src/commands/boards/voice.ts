import { Refusal } from '../../games/refusal.js';
import { permissionName } from '../../messages/trouble.js';
import type { Place } from '../place.js';

/** Knook posts for someone only what they could have posted here themselves. */
export function requireVoice({ unsaid }: Place, hasFile: boolean): void {
  const [lacking] = unsaid.filter((name) => hasFile || name !== 'attach-files');
  if (lacking) throw new Refusal('sharing-no-permission', { permission: permissionName(lacking) });
}
