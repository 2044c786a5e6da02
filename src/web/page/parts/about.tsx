import type { View } from '../../../engine/rules/view.js';
import { variantOf } from '../../../engine/variants/index.js';
import { COLORS } from '../../../engine/vocabulary.js';
import { cardNoun, colorNoun, variantNoun } from '../../../phrases/nouns.js';
import { positionWithin } from '../../../words/position.js';
import { say } from '../../../words/say.js';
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

/** What a newcomer or a screen reader may want, folded away. */
export function About({ view }: { view: View }) {
  const variant = variantOf(view.variant);
  const marks = [
    say('page-help-dots'),
    say(variant.battles ? 'page-help-attacks' : 'page-help-captures'),
    variant.pairs && say('page-help-pairs'),
    say('page-help-look'),
  ];
  const piles = COLORS.map((color) => {
    const cards = view.discards[color].map(cardNoun);
    const deck = say('page-pile-deck', { color: colorNoun(color), count: view.deckSizes[color] });
    return `${deck} ${cards.length > 0 ? say('page-pile-discards', { cards }) : say('page-pile-no-discards')}`;
  });
  return (
    <section class="about" aria-label={say('page-help')}>
      <Fold
        title={say('page-how-to-play', { variant: variantNoun(variant.id) })}
        lines={[
          ...introOf(variant),
          ...essentials(variant),
          ...houseWords(view),
          marks.filter(Boolean).join(' '),
          variant.cards && say('page-help-cards'),
          say('page-help-keys'),
          say('page-help-thread'),
        ]}
      />
      {variant.cards && (
        <Fold title={say('page-piles')} lines={[...piles, view.opening.ownDecks && say('page-pile-lists')]} />
      )}
      <Fold title={say('page-position')} lines={[positionWithin(view, Number.POSITIVE_INFINITY)]} />
    </section>
  );
}
