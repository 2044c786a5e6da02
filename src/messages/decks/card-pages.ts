import type { CardFace } from '../../engine/cards/card.js';
import { CARDS, isExtra } from '../../engine/cards/index.js';
import { limitOf } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { copiesIn } from '../../engine/vocabulary.js';
import { phrase } from '../../phrases/phrase.js';
import { cardFace } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import { button, buttonRows, chunks, MAX_ROWS } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { countWords, statusLine } from './builder.js';
import { type Draft, draftId } from './draft.js';

const KINDS = [...new Set(CARDS.map(({ kind }) => kind))];

/** Each card has a row, and the last row turns the pages. */
const PAGES = KINDS.flatMap((kind) =>
  chunks(
    CARDS.filter((card) => card.kind === kind).map(({ id }) => id),
    MAX_ROWS - 1,
  ).map((ids, index, all) => ({ kind, ids, place: { page: index + 1, pages: all.length } })),
);

export const pageOfCard = (id: CardId): number => PAGES.findIndex(({ ids }) => ids.includes(id));

/** A few cards with their whole texts, and for each a tap that adds it and one that removes it. */
export function cardsMessage(draft: Draft, page: number): Message {
  const shown = PAGES[page];
  if (!shown) return cardsMessage(draft, 0);
  const { kind, ids, place } = shown;
  const faces = ids.map((id) => cardFace(null, id));
  const cardRow = ({ id, name }: CardFace) => {
    const copies = copiesIn(draft.cards, id);
    return buttonRows(
      { ...button('−', draftId('deck-fewer', draft, id)), disabled: copies === 0 },
      { ...button(`+ ${name}`, draftId('deck-more', draft, id), 'main'), disabled: copies >= limitOf(id) },
    );
  };
  // Two buttons may lead to one page, and their ids must differ.
  const turn = (name: 'previous' | 'next' | CardFace['kind'], to: number) =>
    button(say(`deck-page-${name}`), draftId('deck-cards', draft, (to + PAGES.length) % PAGES.length, name));
  return {
    content: lines(
      say('deck-page-title', { title: phrase(`option-topic-${kind}s`), ...place }),
      `-# ${say(`rules-kind-${kind}`)} ${say('rules-piece-not-king')}`,
      ...faces.map(({ id, name, text }) => `- **${name}** (${countWords(draft.cards, id)}): ${text}`),
      `-# ${say('deck-page-note', { extras: ids.some(isExtra) })}`,
      statusLine(draft),
    ),
    rows: [
      ...faces.flatMap(cardRow),
      ...buttonRows(
        turn('previous', page - 1),
        turn('next', page + 1),
        ...KINDS.filter((other) => other !== kind).map((other) =>
          turn(
            other,
            PAGES.findIndex((each) => each.kind === other),
          ),
        ),
        button(say('deck-done'), draftId('deck-draft', draft), 'yes'),
      ),
    ],
  };
}
