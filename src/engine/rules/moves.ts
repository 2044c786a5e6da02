import { BORDER, rolesOf } from '../board/cell.js';
import { squareAt } from '../board/geometry.js';
import { legalMoves } from '../board/legal.js';
import {
  CAPTURE,
  FIRST_SPLITS,
  originOf,
  SPLITS,
  targetOf,
  travellerOf,
  victimSquareOf,
} from '../board/move.js';
import type { Position } from '../board/position.js';
import { factsOf } from '../notation/facts.js';
import type { MoveRefusal } from '../notation/move-refusal.js';
import { moveWritten, type Reading, readTypedMove, readWrittenMove } from '../notation/read-move.js';
import { type NamedMove, nameMoves } from '../notation/san.js';
import { lettersOf } from '../pairs.js';
import type { MoveOffer } from '../state/action.js';
import { type Piece, pieceOn, type Table } from '../state/table.js';
import { accept, type Result } from '../vocabulary.js';
import { layOut } from './layout.js';
import { matchUp, strikesFromAfar } from './match-up.js';

const attacksKing = ({ kings, turn }: Position, move: number): boolean =>
  targetOf(move) === kings[turn ^ BORDER];

function routeOf(position: Position, move: number): string {
  const traveller = travellerOf(position.cells[originOf(move)] ?? 0, move);
  return lettersOf(rolesOf(traveller)) + squareAt(originOf(move)) + squareAt(targetOf(move));
}

export const kingAttacksIn = (position: Position): string[] =>
  legalMoves(position)
    .filter((move) => attacksKing(position, move))
    .map((move) => routeOf(position, move));

/** The legal moves, less the attacks on the king that a card opened this turn. */
export const allowedMoves = (table: Table, position: Position): number[] =>
  legalMoves(position).filter(
    (move) => !attacksKing(position, move) || table.kingAttacks.includes(routeOf(position, move)),
  );

/** What travels in an attack, and what it meets. Their parts are the table's own. */
export function sidesOf(table: Table, move: number): { attacker: Piece; defender: Piece } | null {
  if (!(move & CAPTURE)) return null;
  const mover = pieceOn(table, squareAt(originOf(move)));
  const defender = pieceOn(table, squareAt(victimSquareOf(move)));
  if (!mover || !defender) return null;
  const part = move & FIRST_SPLITS ? 0 : 1;
  return {
    attacker: move & SPLITS ? { ...mover, parts: mover.parts.slice(part, part + 1) } : mover,
    defender,
  };
}

function offerOf(table: Table, position: Position, move: NamedMove): MoveOffer {
  const sides = position.variant.battles ? sidesOf(table, move.code) : null;
  const chance = sides && matchUp(table, sides.attacker, sides.defender).chance;
  const offer = Object.assign(move, factsOf(position, move), { chance });
  // What strikes from afar stays where it is, so it does not promote. Records may still say `=Q`, which is read.
  return sides && strikesFromAfar(sides.attacker)
    ? { ...offer, afar: true, promotion: null, san: move.san.replace(/=\w/, '') }
    : offer;
}

/** The moves of the side on turn. */
export function moveOffers(table: Table): MoveOffer[] {
  if (table.phase !== 'play') return [];
  const { position } = layOut(table);
  return nameMoves(position, allowedMoves(table, position)).map((move) => offerOf(table, position, move));
}

/** The offer of the move with this code, if it is allowed. */
export function moveOffer(table: Table, code: number): MoveOffer | undefined {
  const { position } = layOut(table);
  const rivals = allowedMoves(table, position).filter((other) => targetOf(other) === targetOf(code));
  const move = nameMoves(position, rivals).find((rival) => rival.code === code);
  return move && offerOf(table, position, move);
}

/** What the side on turn means by this text. */
export function readMove(table: Table, typed: string): Reading<MoveOffer> {
  const { position } = layOut(table);
  const reading = readTypedMove(position, nameMoves(position, allowedMoves(table, position)), typed);
  const offer = (move: NamedMove) => offerOf(table, position, move);
  if (reading.kind === 'move') return { kind: 'move', move: offer(reading.move) };
  return reading.kind === 'choices' ? { kind: 'choices', choices: reading.choices.map(offer) } : reading;
}

/** The move that a record or a button names. Its own SAN is never taken for anything else. */
export function writtenMove(table: Table, text: string): Result<MoveOffer, MoveRefusal> {
  const { position } = layOut(table);
  const allowed = allowedMoves(table, position);
  // A SAN depends only on the moves to its own square, so the rest need names only if the text is no SAN.
  const likely = allowed.filter((code) => text.includes(squareAt(targetOf(code))));
  const exact = moveWritten(nameMoves(position, likely), text);
  const move = exact ? accept(exact) : readWrittenMove(position, nameMoves(position, allowed), text);
  return move.ok ? accept(offerOf(table, position, move.value)) : move;
}

export const mayPass = (table: Table): boolean =>
  table.phase === 'play' && allowedMoves(table, layOut(table).position).length === 0;
