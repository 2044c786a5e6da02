import { PIECES } from '../../engine/pieces.js';
import { futuresOf } from '../../engine/rules/foresee.js';
import { moveOffers } from '../../engine/rules/moves.js';
import { checkedKing } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { rolesIn, type Table } from '../../engine/state/table.js';

// For the few pieces of a lesson without dice. It follows captures, promotions and ways out of check.

const MATE = 100_000;
const MOST_TURNS = 6;
/** Less is an even trade, as of a bishop for a knight. */
const LEAST_GAIN = PIECES.pawn.value / 2;

const materialLead = ({ pieces, turn }: Table): number =>
  pieces
    .flatMap((piece) => rolesIn(piece).map((role) => PIECES[role].value * (piece.color === turn ? 1 : -1)))
    .reduce((sum, value) => sum + value, 0);

const isForcing = ({ kind, promotion, san }: MoveOffer): boolean =>
  kind === 'capture' || promotion !== null || san.endsWith('#');

const leadAfter = (table: Table, move: MoveOffer, turns: number): number =>
  Math.min(...futuresOf(table, move).map((future) => -settledLead(future.table, turns - 1)));

function settledLead(table: Table, turns: number): number {
  if (table.outcome?.ending === 'checkmate') return -MATE - turns;
  if (table.outcome || turns === 0) return materialLead(table);
  const isInCheck = checkedKing(table) !== null;
  const moves = moveOffers(table).filter((move) => isInCheck || isForcing(move));
  return Math.max(
    isInCheck ? -2 * MATE : materialLead(table),
    ...moves.map((move) => leadAfter(table, move, turns)),
  );
}

/** The move by which the side on turn mates or wins the most, counted from before the move that it answers. */
export function refutationOf(before: Table, after: Table): MoveOffer | null {
  const [best] = moveOffers(after)
    .filter(isForcing)
    .map((move) => ({ move, gain: leadAfter(after, move, MOST_TURNS) + materialLead(before) }))
    .sort((a, b) => b.gain - a.gain);
  return best && best.gain >= LEAST_GAIN ? best.move : null;
}
