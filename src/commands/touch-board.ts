import { personalLink } from '../games/links.js';
import type { Look } from '../games/look.js';
import type { Settings } from '../games/records.js';
import { StoreError } from '../games/refusal.js';
import { countSessions } from '../games/sign-ins.js';
import { settingsMessage } from '../messages/preferences.js';
import { withPersonalLink, withSessions } from '../messages/touch-board.js';
import type { Call, Reply } from './command.js';

/** Adds the caller's own link to a private board. A Redis that is full must not cost them the board. */
export async function withOwnLink({ backend, actor }: Call, { game }: Look, board: Reply): Promise<Reply> {
  const url = await personalLink(backend, game, actor.id).catch((error) =>
    error instanceof StoreError ? null : Promise.reject(error),
  );
  return url ? withPersonalLink(board, url) : board;
}

/** Sessions outlive the touch board's being turned off, so they can be ended then too. */
export async function showSettings({ backend, actor }: Call, settings: Settings): Promise<Reply> {
  const count = await countSessions(backend, actor.id);
  const message = settingsMessage(settings);
  return backend.publicUrl || count > 0 ? withSessions(message, count) : message;
}
