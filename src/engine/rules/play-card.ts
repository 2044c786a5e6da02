import { isPassedSquare } from '../board/impossible.js';
import type { Effect } from '../cards/card.js';
import { cardOf } from '../cards/index.js';
import type { Action, CardId, Target } from '../state/action.js';
import type { ActionRefusal } from '../state/refusals.js';
import type { Card } from '../state/table.js';
import { accept, type Result, refuse } from '../vocabulary.js';
import { type CardAction, cardOffer } from './card-offers.js';
import type { Draft } from './draft.js';
import { layOut } from './layout.js';
import { endAtGoal, finishTurn, standStill } from './turn.js';
import { viewFor } from './view.js';

function chosenTargets(draft: Draft, action: CardAction, effect: Effect): Result<Target[], ActionRefusal> {
  const { plays, obstacle } = cardOffer(viewFor(draft.state, draft.color), action.type, action.card, effect);
  const wanted = action.targets;
  const targets = plays.find(
    (play) => play.length === wanted.length && play.every(({ key }, n) => key === wanted[n]),
  );
  if (targets) return accept(targets);
  return refuse(plays.length === 0 ? { code: 'unplayable-card', why: obstacle } : { code: 'illegal-target' });
}

function takeFromHand({ secrets, color }: Draft, id: CardId): Card | undefined {
  const index = secrets.hands[color].findIndex((card) => card.id === id);
  return index < 0 ? undefined : secrets.hands[color].splice(index, 1)[0];
}

export function playCard(draft: Draft, action: CardAction): Result<Action, ActionRefusal> {
  const { table, color } = draft;
  const card = takeFromHand(draft, action.card);
  if (!card) return refuse({ code: 'card-not-held' });
  const definition = cardOf(draft.table, card.id);
  const targets = chosenTargets(draft, action, definition);
  if (!targets.ok) return targets;
  draft.report('card', color, card.id, () => definition.play(draft, targets.value, card));
  if (definition.kind === 'action') draft.discard(card);
  table.playedThisTurn.push(card.id);
  if (table.enPassant && !isPassedSquare(layOut(table).position)) table.enPassant = null;
  endAtGoal(draft);
  return accept(action);
}

export function useField(draft: Draft, action: CardAction): Result<Action, ActionRefusal> {
  const { table, color } = draft;
  const card = table.fields[color].find(({ id }) => id === action.card);
  const use = card && cardOf(draft.table, card.id).use;
  if (!card || !use) return refuse({ code: 'no-such-field' });
  const targets = chosenTargets(draft, action, use);
  if (!targets.ok) return targets;
  draft.report('effect', color, card.id, () => use.play(draft, targets.value, card));
  const square = targets.value.at(-1)?.square;
  table.lastMove = square ? { from: square, to: square } : null;
  standStill(draft);
  finishTurn(draft, true);
  return accept(action);
}

export function discardCard(draft: Draft, id: CardId): Result<Action, ActionRefusal> {
  if (draft.table.discardsDue === 0) return refuse({ code: 'no-discard-due' });
  const card = takeFromHand(draft, id);
  if (!card) return refuse({ code: 'card-not-held' });
  draft.discard(card);
  draft.table.discardsDue--;
  draft.events.push({ type: 'discard', color: draft.color, card: id });
  return accept({ type: 'discard', card: id });
}
