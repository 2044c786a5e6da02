import type { Position } from '../board/position.js';
import { accept, listed, quoted, type Result, refuse } from '../vocabulary.js';
import { fits } from './fit.js';
import { whyIllegal, whyNoCastling } from './refusal.js';
import { type NamedMove, nameMoves } from './san.js';
import { castlingSide, intentsOf, tidy } from './typed.js';

export type Reading<Move> =
  { kind: 'move'; move: Move } | { kind: 'choices'; choices: Move[] } | { kind: 'refused'; reason: string };

const MAX_LENGTH = 100;

const refused = (reason: string): Reading<never> => ({ kind: 'refused', reason });
const bare = (san: string): string => san.replace(/[+#]$/, '');

/** Finds the one move of `moves` that someone meant, or the several that they might have, or says why none. */
export function readTypedMove<Move extends NamedMove>(
  position: Position,
  moves: Move[],
  typed: string,
): Reading<Move> {
  const { text, enPassant } = tidy(typed.length > MAX_LENGTH ? '' : typed);
  const long = castlingSide(text);
  const wanted = long === null ? text : long ? 'O-O-O' : 'O-O';
  const exact = moves.find((move) => bare(move.san) === wanted && (move.enPassant || !enPassant));
  if (exact) return { kind: 'move', move: exact };
  if (position.kings.includes(0, 1)) return refused('a king has been destroyed, so the game is over');
  if (long !== null) return refused(whyNoCastling(position, long));

  const intents = intentsOf(text);
  if (intents.length === 0) {
    return refused(`${quoted(typed)} is not a move; write one like Nf3, or two squares like e2 e4`);
  }
  const fitting = moves.filter((move) =>
    intents.some((intent) => fits(intent, move, position.variant.files)),
  );
  const choices =
    enPassant && fitting.some((move) => move.enPassant) ? fitting.filter((move) => move.enPassant) : fitting;
  const [only] = choices;
  if (!only) return refused(whyIllegal(position, moves, intents));
  return choices.length === 1 ? { kind: 'move', move: only } : { kind: 'choices', choices };
}

/** For where nobody can be asked to choose. */
export function soleMove<Move extends NamedMove>(reading: Reading<Move>): Result<Move> {
  if (reading.kind === 'move') return accept(reading.move);
  if (reading.kind === 'refused') return refuse(reading.reason);
  return refuse(
    `it could be ${listed(
      reading.choices.map(({ san }) => san),
      'or',
    )}`,
  );
}

/** Reads a move and plays it on the position. */
export function playTypedMove(position: Position, typed: string): Result<NamedMove> {
  const move = soleMove(readTypedMove(position, nameMoves(position), typed));
  if (move.ok) position.make(move.value.code);
  return move;
}
