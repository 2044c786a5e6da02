import { squareAt } from '../board/geometry.js';
import { movesIgnoringCheck } from '../board/legal.js';
import { EN_PASSANT, originOf, SPLITS, targetOf } from '../board/move.js';
import type { CardId, MoveOffer, PieceRef } from '../state/action.js';
import { losses } from '../state/events.js';
import { hasSpareLife, isKing, pieceOn, refTo, rolesIn, type Table } from '../state/table.js';
import { variantOf } from '../variants/index.js';
import { COLORS, type Color, opposite, type Role } from '../vocabulary.js';
import { type Future, futuresOf } from './foresee.js';
import { layOut } from './layout.js';
import { matchUp } from './match-up.js';
import { allowedMoves, kingAttacksIn, sidesOf } from './moves.js';

/** An attack that a piece stands open to. */
export interface Threat {
  /** All that stands on the square from which it comes. */
  attacker: PieceRef;
  /** What would travel: all of `attacker`, or one part. */
  traveller: Role[];
  victim: PieceRef;
  enPassant: boolean;
  /** That the attack wins, with every card in play counted. Null where no dice are rolled. */
  chance: number | null;
  /** The victim is a king with a life to spare, so a win only wounds it. */
  wounds?: true;
}

/** The table as this side moves on it: as it is on its own turn, or else as it would be if the other stood still. */
export function asTurnOf(table: Table, color: Color): Table {
  if (table.turn === color) return table;
  const pieces = table.pieces.map((piece) => ({
    ...piece,
    parts: piece.parts.map(({ frozen: _, ...part }) => part),
  }));
  const next = {
    ...table,
    pieces,
    turn: color,
    waitingOn: [color],
    enPassant: null,
    playedThisTurn: [],
    discardsDue: 0,
  };
  return { ...next, kingAttacks: variantOf(table.variant).check ? [] : kingAttacksIn(layOut(next).position) };
}

function threatsFrom(table: Table, moves: number[]): Threat[] {
  const { battles } = variantOf(table.variant);
  const threats = new Map<string, Threat>();
  for (const move of moves) {
    const sides = sidesOf(table, move);
    const attacker = sides && pieceOn(table, squareAt(originOf(move)));
    if (!sides || !attacker) continue;
    // An attack that promotes is one threat, whatever the pawn becomes.
    threats.set(`${originOf(move)} ${targetOf(move)} ${move & SPLITS}`, {
      attacker: refTo(attacker),
      traveller: rolesIn(sides.attacker),
      victim: refTo(sides.defender),
      enPassant: Boolean(move & EN_PASSANT),
      chance: battles ? matchUp(table, sides.attacker, sides.defender).chance : null,
      ...(hasSpareLife(table, sides.defender) && { wounds: true }),
    });
  }
  return [...threats.values()].sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
}

/** The attacks open on this side's king, the likeliest first. Where there is check, they are what gives it. */
export function kingThreats(table: Table, color: Color): Threat[] {
  if (table.phase !== 'play') return [];
  const king = table.pieces.find((piece) => piece.color === color && isKing(piece));
  const theirs = asTurnOf(table, opposite(color));
  const { position } = layOut(theirs);
  // A pinned piece gives check too.
  const moves = position.variant.check ? movesIgnoringCheck(position) : allowedMoves(theirs, position);
  return threatsFrom(
    theirs,
    moves.filter((move) => squareAt(targetOf(move)) === king?.square),
  );
}

/** The attacks open on both kings, in a dice variant. Those that can be made this turn come first. */
export const kingDangers = (table: Table): Threat[] =>
  variantOf(table.variant).battles
    ? (table.turn === 'black' ? COLORS : COLORS.toReversed()).flatMap((color) => kingThreats(table, color))
    : [];

/** Every attack open on this side's pieces, those on its king first. One that cannot win is left out. */
export function threatsTo(table: Table, color: Color): Threat[] {
  if (table.phase !== 'play') return [];
  const theirs = asTurnOf(table, opposite(color));
  const others = threatsFrom(theirs, allowedMoves(theirs, layOut(theirs).position));
  return [...kingThreats(table, color), ...others.filter(({ victim }) => victim.roles[0] !== 'king')].filter(
    ({ chance }) => chance !== 0,
  );
}

/** One way in which a move can turn out, with the attacks that are then open on the mover's king. */
export interface Exposure extends Pick<Future, 'battle' | 'chance'> {
  /** The game is over then, as when the enemy king falls. */
  endsGame: boolean;
  threats: Threat[];
}

/** What a move of the side on turn leaves open, for each way in which it can turn out. */
export const exposuresOf = (table: Table, move: MoveOffer): Exposure[] =>
  futuresOf(table, move).map(({ battle, chance, table: after }) => ({
    battle,
    chance,
    endsGame: after.phase === 'over',
    threats: kingThreats(after, table.turn),
  }));

export const leavesKingOpen = (exposures: Exposure[]): boolean =>
  exposures.some(({ threats }) => threats.length > 0);

/** What a card destroys if the defender holds. */
export interface HoldRisk {
  card: CardId;
  lost: PieceRef;
  /** Of the hold. */
  chance: number;
}

export function holdRisks(table: Table, move: MoveOffer): HoldRisk[] {
  const held = move.battle ? futuresOf(table, move).find(({ battle }) => battle === 'held') : undefined;
  return (held?.events ?? []).flatMap((event) =>
    held && event.type === 'effect'
      ? losses([event])
          .filter(({ color }) => color === table.turn)
          .map((lost) => ({ card: event.card, lost, chance: held.chance }))
      : [],
  );
}
