import { isInCheck } from '../board/attacks.js';
import { roleOf, rolesOf } from '../board/cell.js';
import { squareAt } from '../board/geometry.js';
import { hasLegalMove, legalMoves } from '../board/legal.js';
import {
  CAPTURE,
  CASTLE,
  COMBINE,
  EN_PASSANT,
  originOf,
  promotionOf,
  SPLITS,
  targetOf,
  travellerOf,
} from '../board/move.js';
import type { Position } from '../board/position.js';
import { lettersOf } from '../pairs.js';
import { ROLE_LETTERS, type Role, type Square } from '../vocabulary.js';

/** A legal move, spelled out. */
export interface NamedMove {
  /** The generator's number for it. */
  code: number;
  san: string;
  from: Square;
  /** For castling, the king's target. */
  to: Square;
  /** Letters of what travels, in written order: `N`, `RN`, `P`. */
  travels: string;
  /** One part leaves a pair. */
  splits: boolean;
  kind: 'quiet' | 'capture' | 'combine' | 'castle';
  enPassant: boolean;
  promotion: Role | null;
}

export const SIGNS = { quiet: '', capture: 'x', combine: '&', castle: '' } as const;

function kindOf(code: number): NamedMove['kind'] {
  if (code & CAPTURE) return 'capture';
  if (code & COMBINE) return 'combine';
  return code & CASTLE ? 'castle' : 'quiet';
}

/** A move with its SAN still empty. */
export const spellOut = (position: Position, code: number): NamedMove => ({
  code,
  san: '',
  from: squareAt(originOf(code)),
  to: squareAt(targetOf(code)),
  travels: lettersOf(rolesOf(travellerOf(position.cells[originOf(code)]!, code))),
  splits: Boolean(code & SPLITS),
  kind: kindOf(code),
  enPassant: Boolean(code & EN_PASSANT),
  promotion: promotionOf(code) ? roleOf(promotionOf(code)) : null,
});

function disambiguation({ from, to, travels, kind }: NamedMove, moves: NamedMove[]): string {
  if (travels === 'P') return kind === 'quiet' ? '' : from.charAt(0);
  const rivals = moves.filter(
    (other) => other.to === to && other.travels === travels && other.kind === kind && other.from !== from,
  );
  if (rivals.length === 0) return '';
  if (rivals.every((other) => other.from.charAt(0) !== from.charAt(0))) return from.charAt(0);
  return rivals.every((other) => other.from.slice(1) !== from.slice(1)) ? from.slice(1) : from;
}

function checkSign(position: Position, code: number): string {
  if (!position.variant.check) return '';
  position.make(code);
  const sign = isInCheck(position) ? (hasLegalMove(position) ? '+' : '#') : '';
  position.undo(code);
  return sign;
}

function makeSan(move: NamedMove, moves: NamedMove[]): string {
  if (move.kind === 'castle') return move.to > move.from ? 'O-O' : 'O-O-O';
  const letters = move.travels === 'P' ? '' : move.travels;
  const promotion = move.promotion ? `=${ROLE_LETTERS[move.promotion]}` : '';
  return letters + disambiguation(move, moves) + SIGNS[move.kind] + move.to + promotion;
}

/** `codes` are all the moves that a player may choose from, since each one's SAN depends on the others. */
export function nameMoves(position: Position, codes: number[] = legalMoves(position)): NamedMove[] {
  const moves = codes.map((code) => spellOut(position, code));
  for (const move of moves) move.san = makeSan(move, moves) + checkSign(position, move.code);
  return moves;
}
