import type { CardFace } from '../../engine/cards/card.js';
import { DICE_TABLE, makeDice } from '../../engine/dice/dice-table.js';
import { pairsOf } from '../../engine/pairs.js';
import { PIECES } from '../../engine/pieces.js';
import { rolesToPlace } from '../../engine/rules/formation.js';
import { HAND_LIMIT } from '../../engine/rules/turn.js';
import type { Table } from '../../engine/state/table.js';
import { findVariant, VARIANTS, type Variant } from '../../engine/variants/index.js';
import { capitalize, isToken, listed, ROLES, type Role, withArticle } from '../../engine/vocabulary.js';
import { variantNoun, wayOf } from '../../phrases/nouns.js';
import { type Phrase, phrase } from '../../phrases/phrase.js';
import { deckFaces, extraFaces } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import { pieceName } from '../../words/unconverted.js';
import { essentials, houseWords, introOf } from '../../words/variants.js';
import { button, buttonRows, chunks, menus } from '../controls.js';
import type { Lesson, Message } from '../message.js';
import { lines } from '../text.js';

const bullets = (...items: (string | false)[]): string[] =>
  items.flatMap((item) => (item ? `- ${item}` : []));

/** One message of a topic. Its label is on the button that turns to it. */
interface Page extends Message {
  label: string;
}

const pluralOf = (role: Role): string => `${role}s`.replace(/mans$/, 'men');

const CARDS_A_PAGE = 4;

function lessonPages({ id, roles, pairs }: Variant): Page[] {
  const page = (lesson: Lesson, label: string, text: string, alt: string): Page => ({
    label,
    content: lines(`## ${label}`, text),
    picture: { kind: 'lesson', lesson, variant: id, alt },
  });
  const pairList = pairsOf(roles).map((pair) => `${pieceName(pair)} is ${pair.join(' and ')}`);
  const pikeman = `A pikeman moves ${say(wayOf('pikeman'))}.`;
  return [
    pairs &&
      page(
        'combining',
        'Combining and splitting',
        'Each is a whole move. A pair can also move whole, as either of its parts.',
        'A rook moves onto a knight and makes a Knook. Then the knight leaps away and the rook stays.',
      ),
    pairs &&
      page(
        'pairs',
        'The pairs',
        'A pair is drawn as its two parts on a gold base. You never need to type its name.',
        `The pairs. ${pairList.join('; ')}.`,
      ),
    roles.includes('pikeman') && page('pikeman', 'The pikeman', pikeman, pikeman),
  ].filter((each) => each !== false);
}

/** The rules in brief go with the first lesson's picture, and each other lesson has a page. */
function variantPages(variant: Variant, table: Table | null): Page[] {
  const [first, ...others] = lessonPages(variant);
  return [{ label: variant.name, content: variantWords(variant, table), picture: first?.picture }, ...others];
}

const variantWords = (variant: Variant, table: Table | null): string =>
  lines(
    `## ${variant.name}`,
    ...essentials(variant),
    ...(table?.variant === variant.id ? houseWords(table) : []),
    ...bullets(
      ...introOf(variant),
      variant.pairs &&
        'A square holds two pieces at most. Pawns combine by stepping straight ahead. A part that splits off may take, or combine again.',
      variant.pairs &&
        !variant.check &&
        'A destroyed pair loses both parts. A pair that carries a pawn to the far rank becomes a queen.',
      variant.setup &&
        `You place your ${listed([...new Set(rolesToPlace(variant))].map(pluralOf))} in secret, with like pieces on different colours.`,
      variant.battles &&
        `A d6 roll-off decides who chooses to go first or second.${variant.cards ? ' Then each player draws two cards.' : ''}`,
      variant.battles &&
        `A pawn promotes to ${withArticle(listed(variant.promotions, 'or'))}. There is no castling.`,
    ),
    `To move, press **Move** under the board, then tap a piece and where it goes.${variant.cards ? ' Your cards are there too.' : ''} **Danger** marks your pieces that can be taken. You can also type \`/move Nf3\` or \`/move g1 f3\`.`,
    variant.pairs &&
      'What you write is what moves: `B&e2` combines, `RNf3` moves a whole Knook, and `Nf3` splits its knight off.',
  );

const leapsOver = (role: Role): boolean => (PIECES[role].leaps ?? []).some((leap) => Math.max(...leap) > 1);

const piecesPage = (): Message => ({
  content: lines(
    '## How pieces move',
    ...ROLES.map(
      (role) =>
        `- **${capitalize(role)}**${isToken(role) ? ' (a token, made by a card)' : ''}: ${say(wayOf(role))}.`,
    ),
    `${capitalize(listed(ROLES.filter(leapsOver).map(pluralOf)))} leap over other pieces. The rest stop at the first piece in their way.`,
  ),
});

const dicePage = (table: Table | null): Message => ({
  content: lines(
    '## Dice battles',
    'The attacker rolls its ATK dice and the defender its DEF dice. Card bonuses add to the totals.',
    ...bullets(
      'If every defence die shows its highest face, the defender **holds**, whatever the totals.',
      'It also holds with the higher total. Nothing moves, and the turn is spent.',
      'Equal totals roll again. Otherwise the defender is **destroyed**, and the attacker draws a card unless it beat a token.',
      `${table?.house?.lives ? 'In this game each king has **two lives**' : 'With the option `lives:2`, each king has two lives'}: its first lost defence only **wounds** it. Nothing moves, and no card is drawn.`,
    ),
    '### ATK and DEF',
    ...ROLES.map((role) => {
      const { attack, defence } = table?.house?.dice[role] ?? DICE_TABLE[role];
      return `- **${capitalize(role)}**: ${makeDice(attack)} and ${makeDice(defence)}`;
    }),
    "-# The king's and queen's dice are published; the rest are Knook's own. With the fatigue option, each hold costs a piece 1 DEF.",
  ),
});

export const KIND_RULES = {
  action: 'An action is used once, then discarded.',
  equip: 'An equip stays on a piece, and is discarded if that piece leaves the board.',
  field: 'A field card works for as long as it lies face up beside the board.',
};

/** The standard deck's cards of a kind, and then the extra ones. */
function cardPages(kind: keyof typeof KIND_RULES, table: Table | null): Page[] {
  const pagesOf = (all: CardFace[], isExtra: boolean): Page[] =>
    chunks(
      all.filter((face) => face.kind === kind),
      CARDS_A_PAGE,
    ).map((faces, index, { length }) => ({
      label: isExtra ? `Extra cards${length > 1 ? ` ${index + 1}` : ''}` : `Page ${index + 1}`,
      content: lines(
        `## ${isExtra ? `Extra ${kind}` : capitalize(kind)} cards${length > 1 ? `, page ${index + 1} of ${length}` : ''}`,
        isExtra && 'These are not in the standard deck. `/deck` puts them in a deck of your own.',
        `${KIND_RULES[kind]} Play any cards before your move. If you begin a turn with more than ${HAND_LIMIT}, you first discard.`,
        ...faces.map(({ name, text }) => `- **${name}**: ${text}`),
        '-# On a card, "piece" never means a king. What a card places or moves for you cannot move that turn, and no card opens an attack on the king in the turn that it is played.',
        "-# These cards are Knook's own. Chess 2's author described the kinds of card, but we found no list of them.",
      ),
      picture: { kind: 'cards', faces, showCopies: !isExtra, alt: `The ${kind} cards, as in the text.` },
    }));
  return [...pagesOf(deckFaces(table), false), ...pagesOf(extraFaces(table), true)];
}

const TOPICS: { value: string; name: Phrase; pages(table: Table | null): Page[] }[] = [
  {
    value: 'pieces',
    name: phrase('option-topic-pieces'),
    pages: () => [{ label: 'Pieces', ...piecesPage() }],
  },
  {
    value: 'dice',
    name: phrase('option-topic-dice'),
    pages: (table) => [{ label: 'Dice', ...dicePage(table) }],
  },
  { value: 'actions', name: phrase('option-topic-actions'), pages: (table) => cardPages('action', table) },
  { value: 'equips', name: phrase('option-topic-equips'), pages: (table) => cardPages('equip', table) },
  { value: 'fields', name: phrase('option-topic-fields'), pages: (table) => cardPages('field', table) },
];

export const RULE_TOPICS = [
  ...VARIANTS.map(({ id }) => ({ name: variantNoun(id), value: id })),
  ...TOPICS.map(({ name, value }) => ({ name, value })),
];

/** In a game's thread, `table` gives the dice and deck that the game began with. Pages count from 0. */
export function rulesMessage(topic: string, table: Table | null, page = 0): Message {
  const variant = findVariant(topic);
  const pages = variant
    ? variantPages(variant, table)
    : (TOPICS.find(({ value }) => value === topic)?.pages(table) ?? []);
  const shown = pages[page] ?? pages[0];
  return {
    content: shown?.content ?? 'Choose a topic.',
    picture: shown?.picture,
    rows: [
      ...buttonRows(
        ...pages.map(
          (each, index) => each !== shown && button(each.label, ['rules', variant?.id ?? topic, index]),
        ),
      ),
      ...menus(
        'More rules',
        ['rules'],
        RULE_TOPICS.map(({ name, value }) => ({ label: say(name), value })),
      ),
    ],
  };
}
