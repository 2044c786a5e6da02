import type { CardFace } from '../../engine/cards/card.js';
import { DICE_TABLE } from '../../engine/dice/dice-table.js';
import { pairsOf } from '../../engine/pairs.js';
import { PIECES } from '../../engine/pieces.js';
import { rolesToPlace } from '../../engine/rules/formation.js';
import { HAND_LIMIT } from '../../engine/rules/turn.js';
import type { Table } from '../../engine/state/table.js';
import { findVariant, VARIANTS, type Variant } from '../../engine/variants/index.js';
import { isToken, ROLES, type Role } from '../../engine/vocabulary.js';
import { pieceNoun, roleNoun, variantNoun, wayOf } from '../../phrases/nouns.js';
import { type Phrase, phrase } from '../../phrases/phrase.js';
import { diceName } from '../../words/battles.js';
import { deckFaces, extraFaces } from '../../words/card-faces.js';
import { clauses, labelled, say } from '../../words/say.js';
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

const CARDS_A_PAGE = 4;

function lessonPages({ id, roles, pairs }: Variant): Page[] {
  const page = (lesson: Lesson, label: string, text: string, alt: string): Page => ({
    label,
    content: lines(`## ${label}`, text),
    picture: { kind: 'lesson', lesson, variant: id, alt },
  });
  const pairList = pairsOf(roles).map((pair) =>
    say('rules-pair-parts', { pair: pieceNoun(pair), parts: pair.map(roleNoun) }),
  );
  const pikeman = say('rules-pikeman', { way: wayOf('pikeman') });
  return [
    pairs &&
      page('combining', say('rules-combining-title'), say('rules-combining'), say('rules-combining-alt')),
    pairs &&
      page(
        'pairs',
        say('rules-pairs-title'),
        say('rules-pairs'),
        say('rules-pairs-alt', { pairs: clauses(pairList) }),
      ),
    roles.includes('pikeman') && page('pikeman', say('rules-pikeman-title'), pikeman, pikeman),
  ].filter((each) => each !== false);
}

/** The rules in brief go with the first lesson's picture, and each other lesson has a page. */
function variantPages(variant: Variant, table: Table | null): Page[] {
  const [first, ...others] = lessonPages(variant);
  return [
    { label: say(variantNoun(variant.id)), content: variantWords(variant, table), picture: first?.picture },
    ...others,
  ];
}

const variantWords = (variant: Variant, table: Table | null): string =>
  lines(
    `## ${say(variantNoun(variant.id))}`,
    ...essentials(variant),
    ...(table?.variant === variant.id ? houseWords(table) : []),
    ...bullets(
      ...introOf(variant),
      variant.pairs && say('rules-pair-limit'),
      variant.pairs && !variant.check && say('rules-pair-destroyed'),
      variant.setup && say('rules-setup', { pieces: [...new Set(rolesToPlace(variant))].map(roleNoun) }),
      variant.battles && say('rules-roll-off', { cards: Boolean(variant.cards) }),
      variant.battles && say('rules-promotion', { pieces: variant.promotions.map(roleNoun) }),
    ),
    [say('rules-how-to-move'), variant.cards && say('rules-cards-there'), say('rules-danger-and-typing')]
      .filter(Boolean)
      .join(' '),
    variant.pairs && say('rules-pair-typing'),
  );

const leapsOver = (role: Role): boolean => (PIECES[role].leaps ?? []).some((leap) => Math.max(...leap) > 1);

const piecesPage = (): Message => ({
  content: lines(
    `## ${say('option-topic-pieces')}`,
    ...ROLES.map(
      (role) => `- ${say('rules-piece', { token: isToken(role), piece: roleNoun(role), way: wayOf(role) })}`,
    ),
    say('rules-leapers', { pieces: ROLES.filter(leapsOver).map(roleNoun) }),
  ),
});

const dicePage = (table: Table | null): Message => ({
  content: lines(
    `## ${say('option-topic-dice')}`,
    say('rules-dice'),
    ...bullets(
      say('rules-dice-highest'),
      say('rules-dice-higher'),
      say('rules-dice-equal'),
      say('rules-lives', { inPlay: Boolean(table?.house?.lives) }),
    ),
    `### ${say('rules-dice-table')}`,
    ...ROLES.map((role) => {
      const { attack, defence } = table?.house?.dice[role] ?? DICE_TABLE[role];
      return `- ${say('rules-dice-of', { piece: roleNoun(role), attack: diceName(attack), defence: diceName(defence) })}`;
    }),
    `-# ${say('rules-dice-note')}`,
  ),
});

/** The standard deck's cards of a kind, and then the extra ones. */
function cardPages(kind: CardFace['kind'], table: Table | null): Page[] {
  const pagesOf = (all: CardFace[], isExtra: boolean): Page[] =>
    chunks(
      all.filter((face) => face.kind === kind),
      CARDS_A_PAGE,
    ).map((faces, index, { length }) => ({
      label: isExtra
        ? say('rules-extra-page', { pages: length, page: index + 1 })
        : say('rules-page', { page: index + 1 }),
      content: lines(
        `## ${say('rules-cards-title', { title: isExtra ? phrase('rules-extra-title', { kind }) : phrase(`option-topic-${kind}s`), page: index + 1, pages: length })}`,
        isExtra && say('rules-extra-cards'),
        `${say(`rules-kind-${kind}`)} ${say('rules-playing-cards', { most: HAND_LIMIT })}`,
        ...faces.map(({ name, text }) => `- ${labelled(`**${name}**`, text)}`),
        `-# ${say('rules-piece-not-king')} ${say('rules-card-limits')}`,
        `-# ${say('rules-cards-source')}`,
      ),
      picture: { kind: 'cards', faces, showCopies: !isExtra, alt: say('rules-cards-alt', { kind }) },
    }));
  return [...pagesOf(deckFaces(table), false), ...pagesOf(extraFaces(table), true)];
}

const TOPICS: { value: string; name: Phrase; pages(table: Table | null): Page[] }[] = [
  {
    value: 'pieces',
    name: phrase('option-topic-pieces'),
    pages: () => [{ label: say('option-topic-pieces'), ...piecesPage() }],
  },
  {
    value: 'dice',
    name: phrase('option-topic-dice'),
    pages: (table) => [{ label: say('option-topic-dice'), ...dicePage(table) }],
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
    content: shown?.content ?? say('rules-choose'),
    picture: shown?.picture,
    rows: [
      ...buttonRows(
        ...pages.map(
          (each, index) => each !== shown && button(each.label, ['rules', variant?.id ?? topic, index]),
        ),
      ),
      ...menus(
        say('rules-more'),
        ['rules'],
        RULE_TOPICS.map(({ name, value }) => ({ label: say(name), value })),
      ),
    ],
  };
}
