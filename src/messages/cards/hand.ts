import { obstacleTo } from '../../engine/rules/act.js';
import { cardOffers } from '../../engine/rules/card-offers.js';
import type { View } from '../../engine/rules/view.js';
import type { CardId } from '../../engine/state/action.js';
import type { Color } from '../../engine/vocabulary.js';
import type { Look } from '../../games/play/look.js';
import { cardNoun } from '../../phrases/nouns.js';
import { actionRefusal } from '../../words/action-refusals.js';
import { cardFace, cardName } from '../../words/card-faces.js';
import { labelled, say } from '../../words/say.js';
import { cardObstacle, discardWords } from '../../words/targets.js';
import { button, type Id } from '../controls.js';
import type { Message } from '../message.js';
import { panel } from '../phone.js';
import { choiceRows } from '../play/choice-rows.js';
import { ownBoard } from '../play/position.js';
import { differentCards, handTaps, mustDiscard, turnChooser } from '../play/turn-chooser.js';
import { lines } from '../text.js';
import { draftWords } from '../votes/buttons.js';

export const cardNames = (ids: CardId[]): string[] => ids.map((id) => `**${cardName(id)}**`);

export const stolenWords = ({ stolen }: View): string | false =>
  stolen.length > 0 && say('hand-stolen', { cards: cardNames(stolen) });

/** The hand in small print, for the Move panel: what each card does, or why it cannot be used. */
export function handLines(view: View): string[] {
  const offers = cardOffers(view);
  const line = (id: CardId, type: 'card' | 'use', note: string) => {
    const offer = offers.find((each) => each.type === type && each.card === id);
    const card = `**${cardName(id)}**${note}`;
    return offer?.plays.length === 0
      ? `-# ${say('hand-unusable', { card, why: cardObstacle(offer.obstacle) })}`
      : `-# ${labelled(card, cardFace(view, id).text)}`;
  };
  return [
    ...differentCards(view).map((id) => {
      const copies = view.hand.filter((card) => card.id === id).length;
      return line(id, 'card', copies > 1 ? ` ×${copies}` : '');
    }),
    ...offers.flatMap(({ type, card, plays }) =>
      type === 'use' && plays.length > 0 ? line(card, type, ` ${say('hand-on-field')}`) : [],
    ),
  ];
}

const handTapId = ({ game }: Look, choice: string): Id => ['hand-tap', game.id, game.version, choice];

/** The cards as a picture, with a button for each that can be played. */
export function handMessage(look: Look, color: Color): Message {
  const { game, view } = look;
  const waiting = obstacleTo(view, color, 'card');
  const taps = handTaps(view);
  const faces = differentCards(view).map((id) => cardFace(view, id));
  return {
    content: lines(
      faces.length > 0
        ? say('hand-cards', { cards: cardNames(view.hand.map(({ id }) => id)) })
        : say('hand-empty'),
      stolenWords(view),
      draftWords(look),
      mustDiscard(view)
        ? discardWords(view)
        : waiting && faces.length > 0 && `-# ${say('hand-not-now', { why: actionRefusal(waiting) })}`,
      !waiting && taps.length > 0 && say('hand-choose'),
      ...cardOffers(view)
        .filter(({ plays }) => plays.length === 0)
        .map(
          ({ card, obstacle }) =>
            `-# ${say('hand-unusable', { card: cardNoun(card), why: cardObstacle(obstacle) })}`,
        ),
    ),
    rows: choiceRows({
      groups: [taps],
      idFor: (choice) => handTapId(look, choice),
      more: say('more-cards'),
      extras: [waiting ? [] : [button(say('button-move'), ['move', game.id])]],
    }),
    picture: faces.length > 0 ? { kind: 'cards', alt: say('hand-alt'), faces, showCopies: false } : undefined,
  };
}

/** A step of a card that was chosen from the hand, to which Back returns. */
export function handStep(look: Look, choice: string): Message {
  const step = turnChooser(look.view, { choice, idFor: (next) => handTapId(look, next) });
  return step.isFirst
    ? handMessage(look, look.view.turn)
    : panel(step.prompt, step.rows, ownBoard(look, step.marks));
}
