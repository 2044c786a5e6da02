import { cardFace, cardName } from '../engine/cards/index.js';
import { PIECES } from '../engine/pieces.js';
import { fighterOf } from '../engine/rules/match-up.js';
import type { View } from '../engine/rules/view.js';
import { equipsOf, type Piece, pieceOn, rolesIn } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import {
  COLORS,
  type Color,
  capitalize,
  listed,
  opposite,
  type Square,
  withArticle,
} from '../engine/vocabulary.js';
import { mayAbort } from '../games/deadlines.js';
import { clocksShown, type Look } from '../games/look.js';
import { diceWords } from '../words/battles.js';
import { button, buttonRows, menus } from './controls.js';
import { deadlineWords } from './deadlines.js';
import type { Message, Row } from './message.js';
import { outcomeWords } from './narration.js';
import { mayHint } from './picker.js';
import { byImportance, ownBoard, ownSide, pieceLabel, positionWords } from './position.js';
import { namesIn } from './posts.js';
import { lines } from './text.js';

/** "Waiting for you, until in 3 days" in Discord's words. */
export function statusWords({ game, view, moment }: Look): string {
  const names = namesIn(game);
  if (view.outcome) return outcomeWords(view.outcome, names, variantOf(view.variant));
  const who = listed(view.waitingOn.map((color) => (color === view.viewer ? '**you**' : names[color])));
  return `Waiting for ${who}.${game.pause ? '' : deadlineWords(game, clocksShown(view), names, moment)}`;
}

const diceOf = (view: View, piece: Piece): string =>
  `ATK ${diceWords(fighterOf(view, piece, 'attack'))} · DEF ${diceWords(fighterOf(view, piece, 'defence'))}`;

const pieceWords = (view: View, piece: Piece): string =>
  lines(
    `**${capitalize(piece.color)} ${pieceLabel(piece)}**: ${diceOf(view, piece)}`,
    ...[...new Set(rolesIn(piece))].map(
      (role) => `-# ${capitalize(withArticle(role))} moves ${PIECES[role].way}.`,
    ),
    ...piece.parts.flatMap(({ role, equips = [] }) =>
      equips.map(
        ({ id }) =>
          `- **${cardName(id)}**${piece.parts.length > 1 ? ` on the ${role}` : ''}: ${cardFace(view, id).text}`,
      ),
    ),
  );

const cardLines = (view: View): string[] =>
  COLORS.flatMap((color) => [
    ...view.fields[color].map(
      ({ id }) => `-# ${capitalize(color)}'s **${cardName(id)}**: ${cardFace(view, id).text}`,
    ),
    `-# ${capitalize(color)}'s discards: ${view.discards[color].map(cardName).join(', ') || 'none'}.`,
  ]);

function lookUpMenus({ game, view }: Look): Row[] {
  if (!view.house || view.phase === 'setup') return [];
  const optionsOf = (color: Color) =>
    view.pieces
      .filter((piece) => piece.color === color)
      .sort(byImportance)
      .map((piece) => ({
        label: [
          `${capitalize(color)} ${pieceLabel(piece)}`,
          ...equipsOf(piece).map(({ id }) => cardName(id)),
        ].join(', '),
        value: piece.square,
        description: diceOf(view, piece),
      }));
  // Two armies and all their tokens never need more than three menus.
  return COLORS.flatMap((color) =>
    menus(`Look up a ${color} piece`, ['inspect', game.id, color], optionsOf(color)),
  ).slice(0, 3);
}

/** The private board, with all that a player can do beside moving. */
export function boardMessage(
  look: Look,
  side: Color = ownSide(look),
  inspected: Square | null = null,
): Message {
  const { game, view, settings } = look;
  const { cards, battles } = variantOf(view.variant);
  const piece = pieceOn(view, inspected);
  const plays = view.viewer !== 'spectator' && view.phase !== 'over';
  const onTurn = view.waitingOn.some((color) => color === view.viewer);
  const board = { ...ownBoard(look), orientation: side };
  const picture = view.phase === 'setup' ? { ...board, alt: 'The board during set-up.' } : board;
  return {
    content: lines(
      statusWords(look),
      piece && pieceWords(view, piece),
      ...(cards ? cardLines(view) : []),
      settings.describe && `-# ${positionWords(view)}`,
    ),
    rows: [
      ...lookUpMenus(look),
      ...buttonRows(
        onTurn && button(view.phase === 'setup' ? 'Set up' : 'Move', ['move', game.id], 'main'),
        plays && cards && button('Hand', ['hand', game.id]),
        onTurn && mayHint(look) && button('Hint', ['hint', game.id]),
        piece ? button('Board', ['flip', game.id, side]) : button('Flip', ['flip', game.id, opposite(side)]),
        button('Rules', ['rules', view.variant]),
      ),
      ...buttonRows(
        plays && button('Offer draw', ['offer', game.id, game.version, 'draw']),
        plays && !battles && button('Take back', ['offer', game.id, game.version, 'takeback']),
        plays && button(mayAbort(game, view) ? 'Abort or resign' : 'Resign', ['quit', game.id], 'danger'),
      ),
    ],
    // On a phone, a picture would push a piece's details off the screen.
    picture: piece ? undefined : picture,
  };
}

export const quitMessage = ({ game, view }: Look): Message => ({
  content: mayAbort(game, view)
    ? 'Resigning gives your opponent the win. As you have not both moved yet, you can abort instead, with no result.'
    : 'Resign this game? Your opponent wins, and it cannot be undone.',
  rows: buttonRows(
    button('Resign', ['resign', game.id], 'danger'),
    mayAbort(game, view) && button('Abort', ['abort', game.id]),
    button('Keep playing', ['dismiss']),
  ),
});
