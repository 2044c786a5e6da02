import { encodePacked } from '../codec.js';
import type { Game } from '../records.js';
import type { Transaction } from '../transaction.js';
import { cutLog, readLog } from './game-log.js';

/** Folds a game that `tx` has read, and its log, into one small record. Any later write unfolds them. */
export async function packGame(tx: Transaction, game: Game): Promise<void> {
  if (tx.isPacked(game.id)) return;
  const text = encodePacked(game, await readLog(tx.store, game.id));
  // With the deletion first, even a full Redis takes this write.
  cutLog(tx, game.id, 0);
  // With nothing owed, how far posting had got does not matter.
  tx.remove('delivery', game.id);
  tx.putText(`game:${game.id}`, text);
}
