import { cardOffers } from '../../../engine/rules/card-offers.js';
import { UNKNOWN_CARD } from '../../../engine/rules/view.js';
import { cardNoun } from '../../../phrases/nouns.js';
import { emblemChip, KIND_TONES } from '../../../render/art/cards.js';
import { cardFace } from '../../../words/card-faces.js';
import { say } from '../../../words/say.js';
import type { HeldCard, Turn } from '../steps/step.js';
import { Art, SQUARE } from './art.js';
import type { Dragging, Grip } from './dragging.js';

interface Props {
  turn: Turn;
  chosen: HeldCard | undefined;
  dragging: Dragging;
  gripOf(held: HeldCard, isPlayable: boolean): Grip;
}

/** The viewer's cards, and any field card that they can use instead of moving. */
export function Hand({ turn: { view, waiting }, chosen, dragging, gripOf }: Props) {
  const offers = waiting ? [] : cardOffers(view).filter(({ plays }) => plays.length > 0);
  const cards = [
    ...view.hand
      .filter(({ id }) => id !== UNKNOWN_CARD)
      .map(({ id }): HeldCard => ({ type: 'card', card: id })),
    ...offers.filter(({ type }) => type === 'use'),
  ];
  if (cards.length === 0) return null;
  return (
    <section class="hand" aria-label={say('page-hand')}>
      {cards.map((held, index) => {
        const isIt = (other: HeldCard | undefined) => other?.type === held.type && other.card === held.card;
        const face = cardFace(view, held.card);
        const isPlayable = offers.some(isIt);
        return (
          <button
            type="button"
            key={`${index} ${held.card}`}
            class={`card ${isPlayable ? 'playable' : ''}`}
            style={{ '--tone': `var(--${KIND_TONES[face.kind]})` }}
            aria-pressed={isIt(chosen)}
            {...dragging.handlers(() => gripOf(held, isPlayable))}
          >
            <Art sprite={emblemChip(face, SQUARE)} />
            <span class="name">
              {held.type === 'use' ? say('page-card-use', { card: cardNoun(held.card) }) : face.name}
            </span>{' '}
            <span class="text">{face.text}</span>
          </button>
        );
      })}
    </section>
  );
}
