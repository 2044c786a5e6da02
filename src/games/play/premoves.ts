import { act } from '../../engine/rules/act.js';
import type { GameState } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Actor, Backend } from '../backend.js';
import { type PremovesChange, withLine } from '../premove-list.js';
import { EnglishRefusal, RuleRefusal } from '../refusal.js';
import { editAsPlayer, type GameRef } from './edit.js';
import { MAX_MOVES, readLine } from './premove-line.js';

const MAX_LINES = 10;

/** `lineIn` gives the new line's moves as SAN. */
const keepLine = (
  backend: Backend,
  actor: Actor,
  ref: GameRef,
  lineIn: (state: GameState) => string[],
): Promise<PremovesChange> =>
  editAsPlayer(backend, actor, ref, ({ game }, color) => {
    if (variantOf(game.terms.variant).battles)
      throw new EnglishRefusal('there are no premoves in a game with dice');
    if (game.state.table.turn === color)
      throw new EnglishRefusal('it is your turn now; move first, then prepare your next reply');
    const seat = game.seats[color];
    const change = withLine(seat.premoves, lineIn(game.state));
    seat.premoves = change.premoves;
    if (seat.premoves.length > MAX_LINES)
      throw new EnglishRefusal(
        `you already have ${MAX_LINES} lines; \`/premove\` alone lists and clears them`,
      );
    return change;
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
      throw new EnglishRefusal(`a premove holds at most ${MAX_MOVES} moves; undo the rest, and save it then`);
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
