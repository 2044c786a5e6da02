import { findVariant, type Variant } from '../../engine/variants/index.js';
import { gameIdIn, lookAt } from '../../games/play/look.js';
import { skipUnreadable } from '../../games/servers/servers.js';
import type { Call } from '../command.js';

/** The variant that was named, or else that of this thread's game. */
export async function variantMeant(
  { backend, actor, place }: Call,
  named: string | null,
): Promise<Variant | undefined> {
  if (named) return findVariant(named);
  const id = await gameIdIn(backend, place.channelId);
  const look = id ? await lookAt(backend, actor, id).catch(skipUnreadable) : null;
  return look ? findVariant(look.view.variant) : undefined;
}
