import { gamesToExport } from '../../club/lists/game-lists.js';
import { shelfExportMessage, shelfIn } from '../../messages/lists/shelves.js';
import type { Components } from '../command.js';
import { showShelf } from './games-command.js';

export const shelves: Components = {
  shelf(call, { args }) {
    const { shelf, from } = shelfIn(args);
    return showShelf(call, shelf, from);
  },
  async 'shelf-pgn'(call, { args }) {
    const { shelf, from } = shelfIn(args);
    const { gameIds, ...page } = await gamesToExport(call.backend, call.actor, call.sight, shelf, from);
    if (gameIds.length === 0) return showShelf(call, shelf, null);
    return { ...shelfExportMessage(shelf, page), chore: { kind: 'pgn', name: 'knook-games', gameIds } };
  },
};
