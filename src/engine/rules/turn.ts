import { isInCheck } from '../board/attacks.js';
import { colorOf, sideOf } from '../board/cell.js';
import { positionHash } from '../board/hash.js';
import { hasLegalMove, legalEnPassant } from '../board/legal.js';
import { canStillWin, isDeadMaterial } from '../board/material.js';
import type { Position } from '../board/position.js';
import { cardOf } from '../cards/index.js';
import type { Outcome } from '../state/events.js';
import { type Card, type GameState, type Table, turnsPlayed } from '../state/table.js';
import { COLORS, type Color, opposite } from '../vocabulary.js';
import type { Draft } from './draft.js';
import { layOut, readBack } from './layout.js';
import { kingAttacksIn } from './moves.js';

export const HAND_LIMIT = 3;
export const QUIET_TURN_LIMIT = 100;
export const TURN_LIMIT = 2000;
/** How far ahead a time-out looks for a way in which the other side could still win. */
const TIMEOUT_TURNS = 10;

/** Adds the position to those seen, and returns how often it has now stood on the board. */
function recordPosition(table: Table, position: Position): number {
  const hash = `${positionHash(position, legalEnPassant(position)).toString(36).padStart(11, '0')} `;
  table.seen += hash;
  return table.seen.split(hash).length - 1;
}

function goalOutcome(position: Position): Outcome | null {
  const winner = position.goalWinner();
  return winner ? { winner: colorOf(winner), ending: 'goal' } : null;
}

function outcomeOf(table: Table, position: Position): Outcome | null {
  const fallen = COLORS.find((color) => !position.kings[sideOf(color)]);
  if (fallen) return { winner: opposite(fallen), ending: 'king-destroyed' };
  const reached = goalOutcome(position);
  if (reached) return reached;
  if (position.variant.check) {
    if (!hasLegalMove(position)) {
      return isInCheck(position)
        ? { winner: opposite(table.turn), ending: 'checkmate' }
        : { winner: null, ending: 'stalemate' };
    }
    if (recordPosition(table, position) >= 3) return { winner: null, ending: 'repetition' };
    if (isDeadMaterial(position)) return { winner: null, ending: 'dead-material' };
  }
  if (table.halfmoves >= QUIET_TURN_LIMIT) return { winner: null, ending: 'no-progress' };
  return turnsPlayed(table) >= TURN_LIMIT ? { winner: null, ending: 'turn-limit' } : null;
}

const ended = (outcome: Outcome) =>
  ({ phase: 'over', outcome, waitingOn: [], discardsDue: 0 }) satisfies Partial<Table>;

/** For an ending that the rules of play did not bring about. */
export const endGame = ({ table, secrets }: GameState, outcome: Outcome): GameState => ({
  table: { ...table, ...ended(outcome) },
  secrets,
});

/** A card can reach a variant's goal in the middle of a turn. */
export function endAtGoal({ table, variant }: Draft): void {
  const outcome = variant.goal && goalOutcome(layOut(table).position);
  if (outcome) Object.assign(table, ended(outcome));
}

export function beginTurn({ table, secrets, variant }: Draft): void {
  const { position } = layOut(table);
  table.phase = 'play';
  table.waitingOn = [table.turn];
  table.playedThisTurn = [];
  table.discardsDue = Math.max(0, secrets.hands[table.turn].length - HAND_LIMIT);
  table.kingAttacks = variant.check ? [] : kingAttacksIn(position);
  const outcome = outcomeOf(table, position);
  if (outcome) Object.assign(table, ended(outcome));
}

/** Hands the turn over with nothing moved. */
export function standStill({ table }: Draft): void {
  const layout = layOut(table);
  layout.position.pass();
  Object.assign(table, readBack(layout));
}

/** Ends the cards that lasted until this turn. */
function discardFleeting(draft: Draft): void {
  const { fields, pieces, turn: color } = draft.table;
  const lasting = (cards: Card[]) =>
    cards.filter((card) => {
      if (!cardOf(draft.table, card.id).fleeting) return true;
      draft.discard(card);
      draft.events.push({ type: 'lapse', color, card: card.id });
      return false;
    });
  fields[color] = lasting(fields[color]);
  for (const piece of pieces)
    if (piece.color === color)
      for (const part of piece.parts) if (part.equips) part.equips = lasting(part.equips);
}

/** Follows a move or `standStill`. An `eventful` turn restarts the count towards a draw. */
export function finishTurn(draft: Draft, eventful: boolean): void {
  const { table, secrets, color } = draft;
  if (eventful || table.playedThisTurn.length > 0) table.halfmoves = 0;
  for (const piece of table.pieces) {
    if (piece.parts.some((part) => part.frozen))
      piece.parts = piece.parts.map(({ frozen: _, ...part }) => part);
  }
  table.turns[color]++;
  secrets.stolen[color] = [];
  beginTurn(draft);
  if (!table.outcome) discardFleeting(draft);
}

/** Whether this side wins when the other runs out of time. */
export const canEverWin = (table: Table, color: Color): boolean =>
  canStillWin(layOut(table).position, sideOf(color), TIMEOUT_TURNS);
