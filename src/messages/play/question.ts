import type { CardAction } from '../../engine/rules/card-offers.js';
import type { MoveOffer, Target } from '../../engine/state/action.js';
import type { Look } from '../../games/play/look.js';
import { askMove, askTargets, askUse, type Question } from '../../words/questions.js';
import { say } from '../../words/say.js';
import { cardChoice } from '../cards/card-chooser.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import { panel } from '../phone.js';
import { choiceBefore, moveChoice } from './chooser.js';
import { tapId } from './picker.js';
import { ownBoard } from './position.js';

/** `choice` makes the turn, and `back` is the step before it. */
function questionStep(look: Look, question: Question, choice: string, back: string): Message {
  const { words, label, marks, risks, threats } = question;
  const stake = threats.some(({ wounds }) => wounds) ? 'ask-stake-wound' : 'ask-stake';
  return panel(
    [
      words,
      ...risks.map((risk) => `⚠️ ${risk}`),
      threats.length > 0 && `-# ${say(stake)} ${say('ask-turn-off')}`,
    ],
    buttonRows(
      button(label, [...tapId(look.game, choice), 'sure'], risks.length > 0 ? 'danger' : 'yes'),
      button(say('button-back'), tapId(look.game, back)),
    ),
    ownBoard(look, marks),
  );
}

export function questionOfMove(look: Look, move: MoveOffer): Message | null {
  const question = askMove(look, move);
  return question && questionStep(look, question, moveChoice(move), choiceBefore(move));
}

const questionOfCard = (look: Look, action: CardAction, question: Question): Message =>
  questionStep(
    look,
    question,
    cardChoice(look.view, action, 'play'),
    cardChoice(look.view, { ...action, targets: action.targets.slice(0, -1) }, 'card'),
  );

export function questionOfUse(look: Look, action: CardAction): Message | null {
  const question = askUse(look, action);
  return question && questionOfCard(look, action, question);
}

/** Shows how a card's typed targets were understood, for a player who confirms moves. */
export const questionOfTargets = (look: Look, action: CardAction, targets: Target[]): Message =>
  questionOfCard(look, action, askUse(look, action) ?? askTargets(action, targets));
