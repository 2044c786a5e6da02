import { createHash } from 'node:crypto';
import { isWounded, rolesIn, type Table, turnsPlayed } from './table.js';

/**
 * A short name for a position, made of what everyone may know: the turns played, a dash and a hash. It tells a
 * position from another that took its place after a takeback. Posted buttons hold it, so it is never changed.
 */
export function positionMark(table: Table): string {
  const pieces = table.pieces
    .map((piece) => `${piece.square} ${piece.color} ${rolesIn(piece)}${isWounded(piece) ? ' wounded' : ''}`)
    .sort();
  const { lastMove, playedThisTurn, discardsDue } = table;
  const due = table.outcome ? 0 : discardsDue;
  const text = [pieces, lastMove?.from, lastMove?.to, playedThisTurn, due].join(';');
  return `${turnsPlayed(table)}-${createHash('sha256').update(text).digest('hex').slice(0, 5)}`;
}
