import { isInCheck } from '../board/attacks.js';
import { rolesOf } from '../board/cell.js';
import { indexOf, isOnBoard, squareAt } from '../board/geometry.js';
import { castlingObstacle, movesIgnoringCheck } from '../board/legal.js';
import type { Position } from '../board/position.js';
import { makeSquare } from '../vocabulary.js';
import { factsOf, standingAt } from './facts.js';
import { fitsRoute, lacksCaptureSign } from './fit.js';
import type { MoveRefusal, Wing } from './move-refusal.js';
import { type NamedMove, SIGNS, spellOut } from './san.js';
import { holds, type Intent, startsAt } from './typed.js';
import { whyOutOfReach } from './unreachable.js';

export const wingOf = ({ from, to }: NamedMove): Wing => (to > from ? 'kingside' : 'queenside');

export function whyNoCastling(position: Position, wings: Wing[]): MoveRefusal {
  if (!position.variant.check) return { code: 'no-castling', variant: position.variant.id };
  return {
    code: 'cannot-castle',
    wings: wings.map((wing) => {
      const obstacle = castlingObstacle(position, wing === 'queenside' ? 1 : 0);
      return {
        wing,
        obstacle: obstacle !== 'right' && isInCheck(position) ? 'check' : (obstacle ?? 'attacked'),
      };
    }),
  };
}

/** The mover's pieces that the text could mean. */
const originsOf = ({ geometry, cells, turn }: Position, intent: Intent): number[] =>
  [...geometry.squares].filter(
    (index) =>
      cells[index]! & turn &&
      startsAt(intent, squareAt(index)) &&
      holds(rolesOf(cells[index]!), intent.traveller),
  );

function whyWrongDetail(position: Position, intent: Intent, move: NamedMove): MoveRefusal | null {
  const { to, san, kind } = move;
  const { met } = factsOf(position, move);
  if ((intent.sign && intent.sign !== SIGNS[kind]) || lacksCaptureSign(intent, move)) {
    if (kind === 'combine') return { code: 'is-a-combine', to, san };
    if (met) return { code: 'is-an-attack', to: met.square, san };
    return { code: intent.sign === 'x' ? 'nothing-to-take' : 'nothing-to-join', to };
  }
  if (met && !holds(met.roles, intent.meets)) return { code: 'meets-another', met };
  if (!intent.promotion || intent.promotion === move.promotion) return null;
  if (!move.promotion) return { code: 'no-promotion', san };
  if (move.travels !== 'P' || kind === 'combine') return { code: 'pair-promotion' };
  const roles = position.variant.promotions;
  return roles.includes(intent.promotion) ? null : { code: 'wrong-promotion', roles };
}

function whyForbidden(position: Position, move: NamedMove): MoveRefusal {
  if (!position.variant.check) return { code: 'king-attack-closed' };
  if (move.travels === 'K') return { code: 'into-check', to: move.to };
  if (isInCheck(position)) return { code: 'stays-in-check' };
  if (move.enPassant) return { code: 'en-passant-exposes' };
  return { code: 'pinned', piece: standingAt(position, indexOf(move.from)) };
}

/** For a king that was sent from its own square to where castling goes, or onto its rook. */
function whyNotCastled(position: Position, moves: NamedMove[], intent: Intent, origins: number[]) {
  const king = position.kings[position.turn]!;
  const to = indexOf(intent.to);
  const right = position.geometry.castles.find(
    (castle) =>
      castle.side === position.turn &&
      castle.king === king &&
      (to === castle.corner || to === king + 2 * Math.sign(castle.corner - king)),
  );
  if (!position.variant.check || !right || intent.sign || origins.join() !== `${king}`) return null;
  const wing = to > king ? 'kingside' : 'queenside';
  const castle = moves.find((move) => move.kind === 'castle' && wingOf(move) === wing);
  return castle ? ({ code: 'castle-instead', san: castle.san } as const) : whyNoCastling(position, [wing]);
}

function explain(position: Position, moves: NamedMove[], intent: Intent): MoveRefusal | null {
  const { variant } = position;
  const { traveller, file, rank, sign, to } = intent;
  const square = [file && rank && file + rank, to].find((each) => each && !isOnBoard(variant, each));
  if (square)
    return { code: 'no-such-square', square, last: makeSquare(variant.files - 1, variant.ranks - 1) };
  if (!variant.pairs && (sign === '&' || traveller.length > 1 || intent.splits))
    return { code: 'no-pairs', variant: variant.id };
  const origins = originsOf(position, intent);
  const [origin] = origins;
  if (!origin) return { code: 'no-such-piece', roles: traveller, file, rank };
  if (!to)
    return sign || intent.promotion || origins.length > 1
      ? null
      : { code: 'no-destination', piece: standingAt(position, origin) };

  const onRoute = (move: NamedMove) => move.kind !== 'castle' && fitsRoute(position, intent, move);
  const isMeant = (move: NamedMove) => onRoute(move) && !lacksCaptureSign(intent, move);
  const nearMisses = moves.filter(onRoute);
  const nearest = nearMisses.find(({ kind }) => SIGNS[kind] === sign) ?? nearMisses[0];
  if (nearest) return whyWrongDetail(position, intent, nearest);
  const unchecked = movesIgnoringCheck(position).map((code) => spellOut(position, code));
  const forbidden = unchecked.find(isMeant) ?? unchecked.find(onRoute);
  if (forbidden) return whyForbidden(position, forbidden);
  return (
    whyNotCastled(position, moves, intent, origins) ??
    whyOutOfReach(position, origins, traveller, indexOf(to))
  );
}

/** Why none of the readings is one of `moves`, told for the likeliest reading. Null if no one cause can be named. */
export function whyIllegal(position: Position, moves: NamedMove[], intents: Intent[]): MoveRefusal | null {
  const likely = intents.filter(({ doubt }) => !doubt);
  const intent = likely.find((each) => originsOf(position, each).length > 0) ?? likely[0] ?? intents[0]!;
  return explain(position, moves, intent);
}
