import { act } from '../engine/rules/act.js';
import type { GameState } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import type { Actor, Backend } from './backend.js';
import { editAsPlayer, type GameRef } from './edit.js';
import { MAX_MOVES, readLine } from './premove-line.js';
import { Refusal, RuleRefusal } from './refusal.js';

const MAX_LINES = 10;

export interface PremovesChange {
  premoves: string[][];
  /** The lines that had another reply to one of the new line's moves. */
  dropped: string[][];
  /** A line that was there already begins with the new one. */
  wasCovered: boolean;
}

export const unchanged = (premoves: string[][]): PremovesChange => ({
  premoves,
  dropped: [],
  wasCovered: false,
});

const beginsWith = (line: string[], start: string[]): boolean =>
  start.every((move, index) => move === line[index]);

/** Whether two lines can both stand: they part at a move of the opponent's. */
const isBranch = (one: string[], other: string[]): boolean => {
  const parting = one.findIndex((move, index) => move !== other[index]);
  return parting >= 0 && parting < other.length && parting % 2 === 0;
};

/** Adds a line in place of any that it contradicts or continues. `lineIn` gives its moves as SAN. */
const keepLine = (
  backend: Backend,
  actor: Actor,
  ref: GameRef,
  lineIn: (state: GameState) => string[],
): Promise<PremovesChange> =>
  editAsPlayer(backend, actor, ref, ({ game }, color) => {
    if (variantOf(game.terms.variant).battles) throw new Refusal('there are no premoves in a game with dice');
    if (game.state.table.turn === color)
      throw new Refusal('it is your turn now; move first, then prepare your next reply');
    const line = lineIn(game.state);
    const seat = game.seats[color];
    if (seat.premoves.some((other) => beginsWith(other, line)))
      return { ...unchanged(seat.premoves), wasCovered: true };
    const dropped = seat.premoves.filter((other) => !isBranch(line, other) && !beginsWith(line, other));
    seat.premoves = [...seat.premoves.filter((other) => isBranch(line, other)), line];
    if (seat.premoves.length > MAX_LINES)
      throw new Refusal(`you already have ${MAX_LINES} lines; \`/premove\` alone lists and clears them`);
    return { ...unchanged(seat.premoves), dropped };
  });

export const addPremove = (
  backend: Backend,
  actor: Actor,
  id: string,
  text: string,
): Promise<PremovesChange> => keepLine(backend, actor, { id }, (state) => readLine(state, text));

/** For moves that were played out on a private board, from the position of this version. */
export const addTriedPremove = (
  backend: Backend,
  actor: Actor,
  ref: Required<GameRef>,
  moves: string[],
): Promise<PremovesChange> =>
  keepLine(backend, actor, ref, (present) => {
    if (moves.length > MAX_MOVES)
      throw new Refusal(`a premove holds at most ${MAX_MOVES} moves; undo the rest, and save it then`);
    // The line may have come to these squares by another way, and so with other rights to castle.
    let state = present;
    return moves.map((move) => {
      const step = act(state, state.table.turn, { type: 'move', move });
      if (!step.ok) throw new RuleRefusal(step.reason, `${move} would not work in the game`);
      state = step.value.state;
      return 'move' in step.value.action ? step.value.action.move : move;
    });
  });

export const clearPremoves = (backend: Backend, actor: Actor, id: string): Promise<void> =>
  editAsPlayer(backend, actor, { id }, ({ game }, color) => {
    game.seats[color].premoves = [];
  });
