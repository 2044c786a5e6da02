import { rolesOf } from '../board/cell.js';
import { squareAt } from '../board/geometry.js';
import { originOf, travellerOf, victimSquareOf } from '../board/move.js';
import type { Position } from '../board/position.js';
import { pieceName } from '../pairs.js';
import type { NamedMove } from './san.js';

export const cellName = (cell: number): string => pieceName(rolesOf(cell));

function deed(position: Position, move: NamedMove, traveller: number): string {
  const victimSquare = victimSquareOf(move.code);
  const met = position.cells[victimSquare]!;
  if (move.kind === 'quiet') return `${move.splits ? 'goes' : 'moves'} to ${move.to}`;
  if (move.kind === 'combine') {
    const joins = `joins the ${cellName(met)}`;
    return move.promotion
      ? joins
      : `${joins}, making a ${pieceName([...rolesOf(met), ...rolesOf(traveller)])}`;
  }
  const verb = position.variant.battles ? 'attacks' : 'takes';
  return `${verb} the ${cellName(met)} on ${squareAt(victimSquare)}${move.enPassant ? ' en passant' : ''}`;
}

function promotionWords(position: Position, { promotion, kind }: NamedMove): string {
  if (!promotion) return '';
  if (kind === 'combine') return ', and both become one queen';
  return kind === 'capture' && position.variant.battles
    ? `, to become a ${promotion}`
    : `, becoming a ${promotion}`;
}

/** "bishop joins the pawn, making a Biawn" */
export function moveWords(position: Position, move: NamedMove): string {
  const check = move.san.endsWith('#') ? ', checkmate' : move.san.endsWith('+') ? ', check' : '';
  if (move.kind === 'castle') return `king castles ${move.to > move.from ? 'kingside' : 'queenside'}${check}`;
  const cell = position.cells[originOf(move.code)]!;
  const traveller = travellerOf(cell, move.code);
  const subject = move.splits
    ? `${cellName(traveller)} splits off the ${cellName(cell)} and`
    : cellName(cell);
  return `${subject} ${deed(position, move, traveller)}${promotionWords(position, move)}${check}`;
}
