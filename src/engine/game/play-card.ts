import { isPassedSquare } from '../board/impossible.js';
import type { Effect } from '../cards/card.js';
import { cardOf } from '../cards/index.js';
import { accept, type Result, refuse } from '../vocabulary.js';
import type { Action, CardId, Target } from './action.js';
import { cardOffer } from './card-offers.js';
import { layOut } from './layout.js';
import type { Play } from './play.js';
import type { Card } from './table.js';
import { finishTurn, standStill } from './turn.js';
import { viewFor } from './view.js';

type CardAction = Extract<Action, { targets: string[] }>;

const NOT_HELD = 'that card is not in your hand';

function chosenTargets(game: Play, action: CardAction, effect: Effect): Result<Target[]> {
  const { plays, obstacle } = cardOffer(viewFor(game.state, game.color), action.type, action.card, effect);
  const wanted = JSON.stringify(action.targets);
  const targets = plays.find((play) => JSON.stringify(play.map(({ key }) => key)) === wanted);
  if (targets) return accept(targets);
  return refuse(plays.length === 0 ? obstacle : 'that is not a legal target for this card');
}

function takeFromHand({ secrets, color }: Play, id: CardId): Card | undefined {
  const index = secrets.hands[color].findIndex((card) => card.id === id);
  return index < 0 ? undefined : secrets.hands[color].splice(index, 1)[0];
}

export function playCard(game: Play, action: CardAction): Result<Action> {
  const { table, color } = game;
  const card = takeFromHand(game, action.card);
  if (!card) return refuse(NOT_HELD);
  const definition = cardOf(card.id);
  const targets = chosenTargets(game, action, definition);
  if (!targets.ok) return targets;
  const words = definition.play(game, targets.value, card);
  game.events.unshift({ type: 'card', color, card: card.id, words });
  if (definition.kind === 'action') game.discard(card);
  table.playedThisTurn.push(card.id);
  if (table.enPassant && !isPassedSquare(layOut(table).position)) table.enPassant = null;
  return accept(action);
}

export function useField(game: Play, action: CardAction): Result<Action> {
  const { table, color } = game;
  const card = table.fields[color].find(({ id }) => id === action.card);
  const use = card && cardOf(card.id).use;
  if (!card || !use) return refuse('you control no such field card');
  const targets = chosenTargets(game, action, use);
  if (!targets.ok) return targets;
  game.events.push({ type: 'effect', color, card: card.id, words: use.play(game, targets.value, card) });
  const square = targets.value.at(-1)?.square;
  table.lastMove = square ? { from: square, to: square } : null;
  standStill(game);
  finishTurn(game, true);
  return accept(action);
}

export function discardCard(game: Play, id: CardId): Result<Action> {
  if (game.table.discardsDue === 0)
    return refuse('you discard only when you begin a turn with too many cards');
  const card = takeFromHand(game, id);
  if (!card) return refuse(NOT_HELD);
  game.discard(card);
  game.table.discardsDue--;
  game.events.push({ type: 'discard', color: game.color, card: id });
  return accept({ type: 'discard', card: id });
}
