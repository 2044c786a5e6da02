import { cardFace } from '../../engine/cards/index.js';
import { checkedKing, type View } from '../../engine/rules/view.js';
import { hasResult } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Color, capitalize, opposite, ROLES } from '../../engine/vocabulary.js';
import { CARD_BACK, fieldChip } from '../art/cards.js';
import { glyphChip } from '../art/glyph.js';
import { label, pill, shortened } from '../art/text.js';
import { drawableName } from '../fonts.js';
import { type Band, inRow, rowWidth, type Sprite, WIDTH } from '../picture.js';

export const MARGIN = 30;
const MAX_BACKS = 5;

function statusOf(view: View, color: Color): Sprite[] {
  const { outcome, phase } = view;
  if (outcome) {
    if (outcome.winner) return outcome.winner === color ? [pill('Winner', 24, 'gold')] : [];
    return [pill(hasResult(outcome) ? 'Draw' : 'No result', 24, 'dim')];
  }
  if (!view.waitingOn.includes(color)) return phase === 'setup' ? [pill('Ready', 24, 'dim')] : [];
  if (checkedKing(view)) return [pill('In check, to move', 24, 'bad')];
  return [pill(phase === 'setup' ? 'Setting up' : phase === 'order' ? 'To choose' : 'To move', 24, 'good')];
}

function leftAndRight(left: Sprite[], right: Sprite[], height: number, spacing: number): Band {
  const rightStart = WIDTH - MARGIN - rowWidth(right, spacing);
  return {
    height,
    tiles: [
      ...inRow(left, MARGIN, height, spacing, rightStart),
      ...inRow(right, rightStart, height, spacing),
    ],
  };
}

/** With cards a side shows its own graveyard, which cards draw on. Otherwise it shows what it has taken. */
function capturesOf(view: View, color: Color): Sprite[] {
  const { cards } = variantOf(view.variant);
  const loser = cards ? color : opposite(color);
  const groups = ROLES.flatMap((role) => {
    const count = view.graveyards[loser].filter((lost) => lost === role).length;
    return count === 0
      ? []
      : [glyphChip([role], loser, 36), ...(count > 1 ? [label(`×${count}`, 21, 'dim')] : [])];
  });
  return groups.length > 0 ? [label(cards ? 'Lost' : 'Took', 21, 'dim'), ...groups] : [];
}

function handOf(view: View, color: Color): Sprite[] {
  const size = view.handSizes[color];
  return size > MAX_BACKS ? [CARD_BACK, label(`×${size}`, 22)] : Array<Sprite>(size).fill(CARD_BACK);
}

/** A player's name and state, then captures, then field cards. `steady` keeps the height the same all game. */
export function playerBands(view: View, color: Color, names: readonly string[], steady: boolean): Band[] {
  const { cards } = variantOf(view.variant);
  const right = [...(cards ? handOf(view, color) : []), label(' ', 21), ...statusOf(view, color)];
  const name = shortened(drawableName(names) || capitalize(color), 30, cards ? 340 : 420);
  const piles = cards
    ? [
        label(`Deck ${view.deckSizes[color]}`, 21, 'dim'),
        label(` Discards ${view.discards[color].length}`, 21, 'dim'),
      ]
    : [];
  const bands = [
    leftAndRight([glyphChip(['king'], color, 44), label(` ${name}`, 30)], right, 52, 4),
    leftAndRight(capturesOf(view, color), piles, 42, 4),
  ];
  const fields = view.fields[color].map(({ id }) => fieldChip(cardFace(view, id)));
  if (fields.length > 0 || (steady && cards)) bands.push({ height: 40, tiles: inRow(fields, MARGIN, 40, 8) });
  return bands;
}
