import type { CardFace } from '../../engine/cards/card.js';
import { CARDS, isExtra } from '../../engine/cards/index.js';
import { limitOf } from '../../engine/cards/legal-deck.js';
import type { CardId } from '../../engine/state/action.js';
import { capitalize, copiesIn } from '../../engine/vocabulary.js';
import { cardFace } from '../../words/card-faces.js';
import { button, buttonRows, chunks, MAX_ROWS } from '../controls.js';
import { KIND_RULES } from '../help/rules.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';
import { countWords, statusLine } from './builder.js';
import { type Draft, draftId } from './draft.js';

const KINDS = [...new Set(CARDS.map(({ kind }) => kind))];

/** Each card has a row, and the last row turns the pages. */
const PAGES = KINDS.flatMap((kind) =>
  chunks(
    CARDS.filter((card) => card.kind === kind).map(({ id }) => cardFace(null, id)),
    MAX_ROWS - 1,
  ).map((faces, index, all) => ({ kind, faces, place: `${index + 1} of ${all.length}` })),
);

export const pageOfCard = (id: CardId): number =>
  PAGES.findIndex(({ faces }) => faces.some((face) => face.id === id));

/** A few cards with their whole texts, and for each a tap that adds it and one that removes it. */
export function cardsMessage(draft: Draft, page: number): Message {
  const shown = PAGES[page];
  if (!shown) return cardsMessage(draft, 0);
  const { kind, faces, place } = shown;
  const cardRow = ({ id, name }: CardFace) => {
    const copies = copiesIn(draft.cards, id);
    return buttonRows(
      { ...button('−', draftId('deck-fewer', draft, id)), disabled: copies === 0 },
      { ...button(`+ ${name}`, draftId('deck-more', draft, id), 'main'), disabled: copies >= limitOf(id) },
    );
  };
  // Two buttons may lead to one page, and their ids must differ.
  const turn = (label: string, to: number) =>
    button(label, draftId('deck-cards', draft, (to + PAGES.length) % PAGES.length, label));
  return {
    content: lines(
      `**${capitalize(kind)} cards**, page ${place}`,
      `-# ${KIND_RULES[kind]} On a card, "piece" never means a king.`,
      ...faces.map(({ id, name, text }) => `- **${name}** (${countWords(draft.cards, id)}): ${text}`),
      `-# Every card is Knook's own.${faces.some(({ id }) => isExtra(id)) ? ' An extra one is not in the standard deck.' : ''}`,
      statusLine(draft),
    ),
    rows: [
      ...faces.flatMap(cardRow),
      ...buttonRows(
        turn('Previous', page - 1),
        turn('Next', page + 1),
        ...KINDS.filter((other) => other !== kind).map((other) =>
          turn(
            `${capitalize(other)}s`,
            PAGES.findIndex((each) => each.kind === other),
          ),
        ),
        button('Done', draftId('deck-draft', draft), 'yes'),
      ),
    ],
  };
}
