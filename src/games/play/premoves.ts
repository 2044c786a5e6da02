import { act } from '../../engine/rules/act.js';
import type { GameState } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { phrase } from '../../phrases/phrase.js';
import type { Actor, Backend } from '../backend.js';
import { type PremovesChange, withLine } from '../premove-list.js';
import { Refusal, RuleRefusal } from '../refusal.js';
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
    if (variantOf(game.terms.variant).battles) throw new Refusal('premove-no-dice');
    if (game.state.table.turn === color) throw new Refusal('premove-own-turn');
    const seat = game.seats[color];
    const change = withLine(seat.premoves, lineIn(game.state));
    seat.premoves = change.premoves;
    if (seat.premoves.length > MAX_LINES) throw new Refusal('premove-too-many', { most: MAX_LINES });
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
    if (moves.length > MAX_MOVES) throw new Refusal('premove-too-long-to-save', { most: MAX_MOVES });
    // The line may have come to these squares by another way, and so with other rights to castle.
    let state = present;
    return moves.map((move) => {
      const step = act(state, state.table.turn, { type: 'move', move });
      if (!step.ok) throw new RuleRefusal(step.reason, phrase('premove-not-in-game', { move }));
      state = step.value.state;
      return 'move' in step.value.action ? step.value.action.move : move;
    });
  });

export const clearPremoves = (backend: Backend, actor: Actor, id: string): Promise<void> =>
  editAsPlayer(backend, actor, { id }, ({ game }, color) => {
    game.seats[color].premoves = [];
  });
