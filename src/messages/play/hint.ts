import { type Marks, moveMarks, squareTargets } from '../../engine/marks.js';
import { cardOffers, playsAfter, squaresOfTargets } from '../../engine/rules/card-offers.js';
import { moveOffers } from '../../engine/rules/moves.js';
import type { View } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import { cardNoun } from '../../phrases/nouns.js';
import { offerPhrase } from '../../words/moves.js';
import { say } from '../../words/say.js';
import { offerLabel, targetNoun } from '../../words/targets.js';
import { button, buttonRows } from '../controls.js';
import type { Message } from '../message.js';
import type { Chore } from '../queued-reply.js';
import { START } from './chooser.js';
import { tapId } from './picker.js';
import { choiceFor } from './turn-chooser.js';

function hintOf(view: View, action: Action): { words: string; label: string; marks?: Marks } {
  if (action.type === 'discard')
    return {
      words: say('hint-discard', { card: cardNoun(action.card) }),
      label: say('label-discard', { card: cardNoun(action.card) }),
    };
  const move = action.type === 'move' && moveOffers(view).find(({ san }) => san === action.move);
  if (move)
    return {
      words: say('hint-move', { san: move.san, from: move.from, move: offerPhrase(move) }),
      label: say('ask-move-button', { san: move.san }),
      marks: { ...moveMarks(move), arrows: [{ from: move.from, to: move.to, kind: 'better' }] },
    };
  const offer =
    'targets' in action &&
    cardOffers(view).find(({ type, card }) => type === action.type && card === action.card);
  if (!offer) return { words: say('hint-pass'), label: say('button-pass') };
  const [targets = []] = playsAfter(offer, action.targets);
  return {
    words: say(targets.length > 0 ? 'hint-card-targets' : 'hint-card', {
      play: offerLabel(offer),
      targets: targets.map(targetNoun),
    }),
    label: offerLabel(offer),
    marks: { targets: squareTargets(squaresOfTargets(targets)), cards: { why: 'chosen', ids: [offer.card] } },
  };
}

/** Adds what the computer would do in the viewer's place to the board that asked for it. */
export function withHint(
  begun: Message,
  { view, game }: Extract<Chore, { kind: 'hint' }>,
  action: Action,
): Message {
  const { words, label, marks } = hintOf(view, action);
  const { content, picture } = begun;
  return {
    ...begun,
    content: `${content} ${words}`,
    ...(game && {
      rows: buttonRows(
        button(label, tapId(game, choiceFor(view, action)), 'yes'),
        button(say('button-back'), tapId(game, START)),
      ),
    }),
    ...(picture?.kind === 'board' && { picture: { ...picture, marks: { ...picture.marks, ...marks } } }),
  };
}
