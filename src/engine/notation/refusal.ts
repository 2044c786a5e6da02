import { isInCheck } from '../board/attacks.js';
import { BORDER, firstRole, KING, partsOf, rolesOf, secondPart, TRAITS } from '../board/cell.js';
import { indexOf, isOnBoard, squareAt } from '../board/geometry.js';
import { castlingObstacle, movesIgnoringCheck } from '../board/legal.js';
import type { Position } from '../board/position.js';
import { lettersOf, pieceName } from '../pairs.js';
import { isToken, listed, makeSquare, type Role, roleOfLetter } from '../vocabulary.js';
import { fitsRoute } from './fit.js';
import { type NamedMove, SIGNS, spellOut } from './san.js';
import { type Intent, startsAt } from './typed.js';
import { whyOutOfReach } from './unreachable.js';
import { cellName } from './words.js';

export function whyNoCastling(position: Position, long: number): string {
  if (!position.variant.check) return `there is no castling in ${position.variant.name}`;
  const obstacle = castlingObstacle(position, long);
  if (obstacle === 'right') return 'you cannot castle on that side, as the king or that rook has moved';
  if (isInCheck(position)) return 'you cannot castle out of check';
  if (obstacle === 'blocked') return 'you cannot castle while a piece stands between the king and the rook';
  return 'the king cannot castle through or into check';
}

const namedRoles = ({ travels }: Intent): Role[] =>
  [...travels].flatMap((letter) => roleOfLetter(letter) ?? []);

/** The mover's pieces that the text could mean. */
function originsOf(position: Position, intent: Intent): number[] {
  return [...position.geometry.squares].filter((index) => {
    const cell = position.cells[index]!;
    if (!(cell & position.turn) || !startsAt(intent, squareAt(index))) return false;
    return lettersOf(rolesOf(cell)).includes(intent.travels);
  });
}

function whyNoPiece(position: Position, intent: Intent): string {
  const { file, rank } = intent;
  const place =
    file && rank ? ` on ${file}${rank}` : file ? ` on the ${file}-file` : rank && ` on rank ${rank}`;
  const name = intent.travels ? pieceName(namedRoles(intent)) : 'piece';
  if (intent.travels.length === 2 && !position.variant.pairs)
    return `pieces do not combine in ${position.variant.name}`;
  return `you have no ${name}${place}`;
}

function whyWrongDetail(position: Position, intent: Intent, move: NamedMove): string {
  if (intent.sign && intent.sign !== SIGNS[move.kind]) {
    if (move.kind === 'combine') return `the piece on ${move.to} is your own; to join it, write ${move.san}`;
    if (move.kind === 'capture') return `the piece on ${move.to} is not yours; to take it, write ${move.san}`;
    return `there is nothing on ${move.to} to ${intent.sign === 'x' ? 'take' : 'join'}`;
  }
  if (!move.promotion) return `${move.san} does not promote: only a pawn that reaches the far rank does`;
  if (move.travels !== 'P' || move.kind === 'combine') return 'a pair promotes only to a queen';
  return `a pawn promotes to a ${listed(position.variant.promotions, 'or')}`;
}

function whyForbidden(position: Position, move: NamedMove): string {
  if (!position.variant.check)
    return 'you may attack the king only by a move that was open when your turn began';
  if (move.travels === 'K') return `your king would be in check on ${move.to}`;
  if (isInCheck(position)) return 'your king is in check, and that move does not end it';
  if (move.enPassant) return 'taking en passant would put your king in check';
  return `the ${cellName(position.cells[indexOf(move.from)]!)} on ${move.from} is pinned to your king`;
}

function whyNoCombine(position: Position, intent: Intent, movers: number[]): string | null {
  const target = position.cells[indexOf(intent.to)]!;
  if ((target & BORDER) !== position.turn) return null;
  if (!position.variant.pairs) return `your own ${cellName(target)} is on ${intent.to}`;
  if (firstRole(target) === KING || movers.every((cell) => firstRole(cell) === KING))
    return 'the king never combines';
  if (secondPart(target)) return `${intent.to} already holds a pair`;
  if (intent.travels.length === 2)
    return `a square holds two pieces at most, so a whole pair cannot join ${intent.to}`;
  const either = (test: (cell: number) => boolean) => test(target) || movers.every(test);
  if (either((cell) => rolesOf(cell).some(isToken))) return 'tokens never combine';
  const bound = (cell: number) => partsOf(cell).some((part) => part & TRAITS.neverCombines);
  return either(bound) ? 'a card stops that piece from combining' : null;
}

function explain(position: Position, moves: NamedMove[], intent: Intent): string {
  const { variant } = position;
  const from = intent.file && intent.rank ? intent.file + intent.rank : null;
  const offBoard = [from, intent.to].find((square) => square && !isOnBoard(variant, square));
  if (offBoard) {
    return `there is no square ${offBoard}: the board runs from a1 to ${makeSquare(variant.files - 1, variant.ranks - 1)}`;
  }
  if (intent.sign === '&' && !variant.pairs) return `pieces do not combine in ${variant.name}`;
  const origins = originsOf(position, intent);
  if (origins.length === 0) return whyNoPiece(position, intent);

  const onRoute = (move: NamedMove) => fitsRoute(intent, move, variant.files);
  const nearMiss = moves.find((move) => move.kind !== 'castle' && onRoute(move));
  if (nearMiss) return whyWrongDetail(position, intent, nearMiss);
  const forbidden = movesIgnoringCheck(position)
    .map((code) => spellOut(position, code))
    .find(onRoute);
  if (forbidden) return whyForbidden(position, forbidden);

  const to = indexOf(intent.to);
  const king = position.kings[position.turn]!;
  const onHomeSquare = variant.check && position.geometry.castles.some((castle) => castle.king === king);
  if (origins.includes(king) && onHomeSquare && !intent.sign && [2, 3, -2, -4].includes(to - king)) {
    const castle = moves.find((move) => move.kind === 'castle' && move.to > move.from === to > king);
    return castle ? `to castle, write ${castle.san}` : whyNoCastling(position, to > king ? 0 : 1);
  }
  if (origins.length === 1 && origins[0] === to) return `that piece is already on ${intent.to}`;
  const movers = origins.map((index) => position.cells[index]!);
  return whyNoCombine(position, intent, movers) ?? whyOutOfReach(position, origins, namedRoles(intent), to);
}

/** Why none of the readings is one of `moves`, told for the likeliest reading. */
export function whyIllegal(position: Position, moves: NamedMove[], intents: Intent[]): string {
  const likely = intents.filter((intent) => !intent.farFetched);
  const intent = likely.find((each) => originsOf(position, each).length > 0) ?? likely[0] ?? intents[0]!;
  return explain(position, moves, intent);
}
