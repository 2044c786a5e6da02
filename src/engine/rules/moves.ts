import { BORDER, QUEEN, rolesOf } from '../board/cell.js';
import { squareAt } from '../board/geometry.js';
import { legalMoves } from '../board/legal.js';
import {
  CAPTURE,
  FIRST_SPLITS,
  originOf,
  promotionOf,
  SPLITS,
  targetOf,
  travellerOf,
  victimSquareOf,
} from '../board/move.js';
import type { Position } from '../board/position.js';
import type { Dialect } from '../notation/dialect.js';
import { factsOf } from '../notation/facts.js';
import type { MoveRefusal } from '../notation/move-refusal.js';
import { movesIn, moveWritten, type Reading, readTypedMove, readWrittenMove } from '../notation/read-move.js';
import { type NamedMove, nameMoves } from '../notation/san.js';
import { lettersOf } from '../pairs.js';
import type { MoveOffer } from '../state/action.js';
import { hasSpareLife, type Piece, pieceOn, type Table } from '../state/table.js';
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

/** An attack that can only wound promotes nothing, so one of a pawn's ways to promote stands for them all. */
function repeatsWound(table: Table, move: number): boolean {
  const king = promotionOf(move) && promotionOf(move) !== QUEEN && pieceOn(table, squareAt(targetOf(move)));
  return Boolean(king && hasSpareLife(table, king));
}

/** An attack on the king that a card opened this turn. */
const isSurprise = (table: Table, position: Position, move: number): boolean =>
  attacksKing(position, move) && !table.kingAttacks.includes(routeOf(position, move));

/** The legal moves that a player may choose from. */
export const allowedMoves = (table: Table, position: Position): number[] =>
  legalMoves(position).filter((move) => !isSurprise(table, position, move) && !repeatsWound(table, move));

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
  const afar = sides !== null && strikesFromAfar(table, sides.attacker);
  const wounds = sides !== null && hasSpareLife(table, sides.defender);
  // What wounds, or strikes from afar, stays where it is and does not promote. A record's `=Q` is still read.
  return afar || wounds
    ? { ...offer, afar, ...(wounds && { wounds }), promotion: null, san: move.san.replace(/=\w/, '') }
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
export function readMove(table: Table, typed: string, dialect?: Dialect): Reading<MoveOffer> {
  const { position } = layOut(table);
  // A promotion that is typed is understood, even where the attack can only wound.
  const codes = legalMoves(position).filter((move) => !isSurprise(table, position, move));
  const reading = readTypedMove(position, nameMoves(position, codes), typed, dialect);
  if (reading.kind === 'refused') return reading;
  const meant = movesIn(reading).map((move) => offerOf(table, position, move));
  const choices = meant.some(({ wounds }) => wounds)
    ? moveOffers(table).filter(({ san }) => meant.some((move) => move.san === san))
    : meant;
  return choices.length === 1 && choices[0]
    ? { kind: 'move', move: choices[0] }
    : { kind: 'choices', choices };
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
