import type { CardId, MoveOffer } from '../../engine/state/action.js';
import type { GameEvent } from '../../engine/state/events.js';
import { type Look, lookAt } from '../../games/play/look.js';
import { takeAction } from '../../games/play/turns.js';
import { cardNames } from '../../messages/cards/hand.js';
import { movePanel } from '../../messages/play/picker.js';
import { questionOfMove, questionOfUse } from '../../messages/play/question.js';
import type { TurnAction } from '../../messages/play/turn-chooser.js';
import { cardNoun } from '../../phrases/nouns.js';
import { aftermathWords } from '../../words/narration.js';
import { say } from '../../words/say.js';
import type { Call, Reply } from '../command.js';
import { voteFor } from '../votes/casting.js';
import { refOf } from './find-game.js';
import { finishPanel } from './finishing.js';

/** How an action was asked for. A `sure` one answers a question, and is not questioned again. */
export type Manner = 'typed' | 'tapped' | 'sure';

export function doneWords(action: TurnAction): string {
  if (action.type === 'pass') return say('done-pass');
  if (action.type === 'move') return say('done-move', { san: action.move });
  return say(`done-${action.type}`, { card: cardNoun(action.card) });
}

/** What is in the hand after an action that was not there before, or that has replaced the card spent. */
function gained(before: Look, after: Look, action: TurnAction): CardId[] {
  const cards = after.view.hand.map(({ id }) => id);
  const kept = before.view.hand.map(({ id }) => id);
  if (action.type === 'card' || action.type === 'discard') kept.splice(kept.indexOf(action.card), 1);
  for (const id of kept) if (cards.includes(id)) cards.splice(cards.indexOf(id), 1);
  return cards;
}

function gainWords(cards: CardId[], events: GameEvent[]): string[] {
  const isDrawn = events.some(({ type }) => type === 'draw');
  return cards.length > 0 ? [say(isDrawn ? 'done-drew' : 'done-took', { cards: cardNames(cards) })] : [];
}

async function perform(call: Call, look: Look, action: TurnAction, manner: Manner): Promise<Reply> {
  if (look.voter) return voteFor(call, look, action);
  const { backend, actor } = call;
  const events = await takeAction(backend, actor, refOf(look), action);
  const keepsTurn = action.type === 'card' || action.type === 'discard';
  const drew = events.some((event) => event.type === 'draw' && event.color === look.view.turn);
  // The action is saved, so a failure to read the new hand must not be reported as its failure.
  const after = keepsTurn || drew ? await lookAt(backend, actor, look.game.id).catch(() => null) : null;
  const cards = after ? gained(look, after, action) : [];
  const content = [doneWords(action), ...aftermathWords(events), ...gainWords(cards, events)].join(' ');
  if (keepsTurn && after?.view.phase === 'play') return movePanel(after, undefined, content, cards);
  return manner === 'typed' ? { content } : finishPanel(call, look.game.id, { content }, cards.length === 0);
}

/** Makes a move, unless it must be asked about first. */
export async function makeMove(call: Call, look: Look, move: MoveOffer, manner: Manner): Promise<Reply> {
  const question = manner !== 'sure' && questionOfMove(look, move);
  return question || perform(call, look, { type: 'move', move: move.san }, manner);
}

/** Plays, uses or discards a card, or passes. */
export async function takeOther(
  call: Call,
  look: Look,
  action: Exclude<TurnAction, { type: 'move' }>,
  manner: Manner,
): Promise<Reply> {
  const question = manner !== 'sure' && action.type === 'use' && questionOfUse(look, action);
  return question || perform(call, look, action, manner);
}
