import { mayPass } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import type { Action, CardId } from '../../engine/state/action.js';
import { cardNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
import { discardWords } from '../../words/targets.js';
import { cardChoice, cardChosen, cardStep, cardTaps } from '../cards/card-chooser.js';
import type { Tap } from './choice-rows.js';
import {
  type Chooser,
  type ChooserOptions,
  chooserOf,
  moveChoice,
  moveChooser,
  moveChosen,
  START,
} from './chooser.js';

export type TurnAction = Exclude<Action, { type: 'setup' | 'order' }>;

const PASS = 'pass';

export const differentCards = ({ hand }: View): CardId[] => [...new Set(hand.map(({ id }) => id))];
export const mustDiscard = (view: View): boolean => view.discardsDue > 0 && view.viewer === view.turn;

/** What the viewer can do with their cards now. */
export const handTaps = (view: View): Tap[] =>
  mustDiscard(view)
    ? differentCards(view).map((id, index) => ({
        label: say('label-discard', { card: cardNoun(id) }),
        value: `discard-${index}`,
      }))
    : cardTaps(view);

/** The move chooser, with all else that a turn can hold: the viewer's cards, discards and a pass. */
export function turnChooser(view: View, options: ChooserOptions): Chooser {
  if (mustDiscard(view))
    return chooserOf(
      { prompt: [discardWords(view)], groups: [handTaps(view)], more: say('more-cards'), marks: {} },
      options,
    );
  const step = cardStep(view, options.choice);
  if (step) return chooserOf(step, options);
  const cards = handTaps(view);
  const favored: Tap[] = [...cards, ...(mayPass(view) ? [{ label: say('button-pass'), value: PASS }] : [])];
  return moveChooser(view, { ...options, favored, hasCards: cards.length > 0 });
}

/** The action, once a choice has come to one. */
export function actionChosen(view: View, choice: string): TurnAction | undefined {
  if (mustDiscard(view)) {
    const card = differentCards(view).find((_, index) => choice === `discard-${index}`);
    return card ? { type: 'discard', card } : undefined;
  }
  if (choice === PASS) return mayPass(view) ? { type: 'pass' } : undefined;
  const move = moveChosen(view, choice);
  return move ? { type: 'move', move: move.san } : cardChosen(view, choice);
}

/** The choice that comes to this action. */
export function choiceFor(view: View, action: Action): string {
  if (action.type === 'move') return moveChoice({ san: action.move });
  if (action.type === 'discard') return `discard-${differentCards(view).indexOf(action.card)}`;
  if (action.type === 'pass') return PASS;
  return 'targets' in action ? cardChoice(view, action, 'play') : START;
}
