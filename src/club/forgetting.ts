import type { Backend } from '../games/backend.js';
import { change } from '../games/change.js';
import { forgetPerson } from '../games/people/erasure.js';
import { lostStretchStart } from '../store/backups/lost-stretch.js';
import { forgottenSince, noteForgotten } from '../store/people/forgotten.js';
import { forgetInTournaments } from './tournaments/erasure.js';
import { forgetInVotes } from './votes/erasure.js';

async function erase(backend: Backend, userId: string): Promise<void> {
  await forgetInTournaments(backend, userId);
  await forgetInVotes(backend, userId);
  await forgetPerson(backend, userId);
}

export async function forget(backend: Backend, userId: string): Promise<void> {
  await change(backend, null, async ({ tx, wall }) => noteForgotten(tx, userId, wall));
  await erase(backend, userId);
}

/** After a restore, erases whoever asked for it since the backup. */
export async function forgetAgain(backend: Backend): Promise<void> {
  const since = await lostStretchStart(backend.store);
  if (since) for (const userId of await forgottenSince(backend.store, since)) await erase(backend, userId);
}
