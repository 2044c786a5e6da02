import type { View } from '../../../engine/rules/view.js';
import { variantOf } from '../../../engine/variants/index.js';
import { COLORS, capitalize, counted } from '../../../engine/vocabulary.js';
import { cardName } from '../../../words/card-faces.js';
import { positionWithin } from '../../../words/position.js';
import { essentials, houseWords, introOf } from '../../../words/variants.js';
import { Rich } from './rich.js';

function Fold({ title, lines }: { title: string; lines: (string | false)[] }) {
  return (
    <details>
      <summary>{title}</summary>
      {lines.map(
        (line) =>
          line && (
            <p key={line}>
              <Rich text={line} />
            </p>
          ),
      )}
    </details>
  );
}

const LISTS = '**Decks**, under `/board` in the thread, lists your own deck, and both once the game is over.';

/** What a newcomer or a screen reader may want, folded away. */
export function About({ view }: { view: View }) {
  const variant = variantOf(view.variant);
  const marks = [
    '**Marks**: a dot is a move',
    variant.battles ? 'corners are an attack, with its chance to win' : 'corners take a piece',
    variant.pairs && 'a circle with a plus combines',
  ];
  const piles = COLORS.map(
    (color) =>
      `**${capitalize(color)}** has ${counted(view.deckSizes[color], 'card')} left to draw. Discarded: ${view.discards[color].map(cardName).join(', ') || 'none'}.`,
  );
  return (
    <section class="about" aria-label="Help">
      <Fold
        title={`How to play ${variant.name}`}
        lines={[
          ...introOf(variant),
          ...essentials(variant),
          ...houseWords(view),
          `${marks.filter(Boolean).join('; ')}. Tap any piece to see where it can go.`,
          variant.cards && '**Cards**: tap one to read it. To drag it with a finger, hold it first.',
          '**Keys**: on the board, the arrows move about, Enter chooses, and Escape lets go. Elsewhere, ← and → step through the game.',
          'Draws, takebacks and resigning are in the thread. `/settings` there sets the theme, and whether a move is confirmed.',
        ]}
      />
      {variant.cards && (
        <Fold title="Decks and discards" lines={[...piles, view.opening.ownDecks && LISTS]} />
      )}
      <Fold title="The position in words" lines={[positionWithin(view, Number.POSITIVE_INFINITY)]} />
    </section>
  );
}
