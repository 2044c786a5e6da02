import { deckFaces } from '../engine/cards/index.js';
import { DICE_TABLE, makeDice } from '../engine/dice/dice-table.js';
import { WAYS_OF_MOVING } from '../engine/notation/unreachable.js';
import { pairsOf, pieceName } from '../engine/pairs.js';
import { HAND_LIMIT } from '../engine/rules/turn.js';
import type { Table } from '../engine/state/table.js';
import { findVariant, VARIANTS, type Variant } from '../engine/variants/index.js';
import { capitalize, isToken, listed, ROLES } from '../engine/vocabulary.js';
import { menus } from './controls.js';
import type { Message, PictureOrder } from './message.js';
import { lines } from './text.js';

const bullets = (...items: (string | false)[]): string[] =>
  items.flatMap((item) => (item ? `- ${item}` : []));

function lessonsFor({ id, roles, pairs }: Variant): PictureOrder[] {
  const lesson = (name: 'pairs' | 'combining' | 'pikeman', alt: string): PictureOrder => ({
    kind: 'lesson',
    lesson: name,
    variant: id,
    alt,
  });
  const pairList = pairsOf(roles).map((pair) => `${pieceName(pair)} is ${pair.join(' and ')}`);
  return [
    ...(pairs ? [lesson('pairs', `The pairs. ${pairList.join('; ')}.`)] : []),
    ...(pairs
      ? [
          lesson(
            'combining',
            'A rook moves onto a knight and makes a Knook. Then the knight leaps away and the rook stays.',
          ),
        ]
      : []),
    ...(roles.includes('pikeman') ? [lesson('pikeman', `A pikeman moves ${WAYS_OF_MOVING.pikeman}.`)] : []),
  ];
}

const variantPage = (variant: Variant): Message => ({
  content: lines(
    `## ${variant.name}`,
    ...bullets(
      ...variant.intro,
      variant.pairs &&
        'A square holds two pieces at most. Pawns combine by stepping straight ahead. A part that splits off may take, or combine again.',
      variant.pairs &&
        !variant.check &&
        'A destroyed pair loses both parts. A pair that carries a pawn to the far rank becomes a queen.',
      variant.setup &&
        'You place your rooks, bishops, knights and pikemen in secret, with like pieces on different colours.',
      variant.battles &&
        'A d6 roll-off decides who chooses to go first or second. Then each player draws two cards.',
      variant.battles && `A pawn promotes to a ${listed(variant.promotions, 'or')}. There is no castling.`,
    ),
    'To move, press **Move** under the board, or type `/move Nf3` or `/move g1 f3`.',
    variant.pairs &&
      'What you write is what moves: `B&e2` combines, `RNf3` moves a whole Knook, and `Nf3` splits its knight off.',
  ),
  picture: lessonsFor(variant)[0],
});

const piecesPage = (): Message => ({
  content: lines(
    '## How pieces move',
    ...ROLES.map(
      (role) =>
        `- **${capitalize(role)}**${isToken(role) ? ' (a token, made by a card)' : ''}: ${WAYS_OF_MOVING[role]}.`,
    ),
    'Knights and pikemen leap over other pieces. The rest stop at the first piece in their way.',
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
    ),
    '### ATK and DEF',
    ...ROLES.map((role) => {
      const { attack, defence } = table?.house?.dice[role] ?? DICE_TABLE[role];
      return `- **${capitalize(role)}**: ${makeDice(attack)} and ${makeDice(defence)}`;
    }),
    "-# The king's and queen's dice are published; the rest are Knook's own. With the fatigue option, each hold costs a piece 1 DEF.",
  ),
});

const KINDS = {
  action: 'An action is used once, then discarded.',
  equip: 'An equip stays on a piece until that piece leaves the board.',
  field: 'A field card stays face up and helps its player.',
};

function cardsPage(kind: keyof typeof KINDS, table: Table | null): Message {
  const faces = deckFaces(table).filter((face) => face.kind === kind);
  return {
    content: lines(
      `## ${capitalize(kind)} cards`,
      `${KINDS[kind]} Play any cards before your move. If you begin a turn with more than ${HAND_LIMIT}, you first discard.`,
      ...faces.map(({ name, text }) => `- **${name}**: ${text}`),
      '-# On a card, "piece" never means a king. A piece that a card places cannot move that turn, and no card opens an attack on the king in the turn that it is played.',
    ),
    picture: { kind: 'cards', faces, showCopies: true, alt: `The ${kind} cards, as in the text.` },
  };
}

const PAGES: Record<string, { title: string; page(table: Table | null): Message }> = {
  pieces: { title: 'How pieces move', page: piecesPage },
  dice: { title: 'Dice battles', page: dicePage },
  actions: { title: 'Action cards', page: (table) => cardsPage('action', table) },
  equips: { title: 'Equip cards', page: (table) => cardsPage('equip', table) },
  fields: { title: 'Field cards', page: (table) => cardsPage('field', table) },
};

export const RULE_TOPICS = [
  ...VARIANTS.map(({ id, name }) => ({ name, value: id })),
  ...Object.entries(PAGES).map(([value, { title }]) => ({ name: title, value })),
];

/** In a game's thread, `table` gives the dice and deck that the game began with. */
export function rulesMessage(topic: string, table: Table | null): Message {
  const variant = findVariant(topic);
  const page = variant
    ? variantPage(variant)
    : Object.hasOwn(PAGES, topic)
      ? PAGES[topic]?.page(table)
      : null;
  const topics = menus(
    'More rules',
    ['rules'],
    RULE_TOPICS.map(({ name, value }) => ({ label: name, value })),
  );
  return { ...(page ?? { content: 'Choose a topic.' }), rows: topics };
}
