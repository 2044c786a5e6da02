import type { Dialect } from '../../engine/notation/dialect.js';
import { type View, viewFor } from '../../engine/rules/view.js';
import { phrase } from '../../phrases/phrase.js';
import type { Actor, Backend } from '../backend.js';
import { type Premove, type PremovesChange, withLine } from '../premove-list.js';
import { Refusal, RuleRefusal } from '../refusal.js';
import { editAsPlayer, type GameRef } from './edit.js';
import { MAX_MOVES, readLine } from './premove-line.js';
import { mayPremove, planPremove, premoveStart } from './premove-plan.js';

const MAX_LINES = 10;

/** Nothing was saved, as the player must first be shown what these moves risk. */
export class RiskyPremove extends Refusal<'premove-risky'> {
  constructor(readonly moves: readonly Premove[]) {
    super('premove-risky');
  }
}

const keepLine = (
  backend: Backend,
  actor: Actor,
  ref: GameRef,
  movesIn: (view: View) => readonly Premove[],
  isSure: boolean,
): Promise<PremovesChange> =>
  editAsPlayer(backend, actor, ref, ({ game }, color) => {
    const view = viewFor(game.state, color);
    if (view.phase !== 'play') throw new Refusal('premove-not-begun');
    if (view.turn === color) throw new Refusal('premove-own-turn');
    if (!mayPremove(view)) throw new Refusal('premove-after-card');
    const moves = movesIn(view);
    if (moves.length > MAX_MOVES) throw new Refusal('premove-too-long-to-save', { most: MAX_MOVES });
    // A tried line may have come to these squares by another way, and so with other rights to castle.
    const plan = planPremove(view, moves);
    if (!plan.ok)
      throw new RuleRefusal(plan.reason.why, phrase('premove-not-in-game', { move: plan.reason.move }));
    const seat = game.seats[color];
    const change = withLine(seat.premoves, plan.value.line);
    if (change.premoves.length > MAX_LINES) throw new Refusal('premove-too-many', { most: MAX_LINES });
    if (plan.value.risks.length > 0 && !isSure && !change.wasCovered) throw new RiskyPremove(moves);
    seat.premoves = change.premoves;
    return change;
  });

export const addPremove = (
  backend: Backend,
  actor: Actor,
  id: string,
  text: string,
  dialect?: Dialect,
): Promise<PremovesChange> =>
  keepLine(backend, actor, { id }, (view) => readLine(premoveStart(view), text, dialect), false);

/** For moves that were played out on a private board, from the position of this version. `isSure` accepts their risks. */
export const addTriedPremove = (
  backend: Backend,
  actor: Actor,
  ref: Required<GameRef>,
  moves: readonly Premove[],
  isSure = false,
): Promise<PremovesChange> => keepLine(backend, actor, ref, () => moves, isSure);

export const clearPremoves = (backend: Backend, actor: Actor, id: string): Promise<void> =>
  editAsPlayer(backend, actor, { id }, ({ game }, color) => {
    game.seats[color].premoves = [];
  });
