import type { Marks } from '../../engine/marks.js';
import { checkedKing, type View } from '../../engine/rules/view.js';
import { hasResult } from '../../engine/state/events.js';
import { isWounded } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Color, copiesIn } from '../../engine/vocabulary.js';
import { colorNoun } from '../../phrases/nouns.js';
import { cardFace } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import { cardBack, emblemChip, nameChip } from '../art/cards.js';
import { glyphChip } from '../art/glyph.js';
import { fillRounded, label, pill, shortened, widthOf, write } from '../art/text.js';
import { drawableName } from '../fonts.js';
import { type Band, inRow, rowWidth, SMALL_TEXT, type Sprite, space, WIDTH } from '../picture.js';
import { paintWound } from './badges.js';
import type { Layout } from './layout.js';

const MARGIN = 8;
const SPACING = 2;
const NAME_SIZE = 28;
const VERDICT_SIZE = 32;
/** A longer name is shortened before the rest of the strip is. */
const ROOM_FOR_NAME = 170;
const MAX_BACKS = 4;
/** How much a strip spells out. The first that leaves room for the name is used. */
const DETAILS = ['full', 'emblems', 'terse', 'least'] as const;
type Detail = (typeof DETAILS)[number];
const isTerse = (detail: Detail): boolean => detail === 'terse' || detail === 'least';

function statusOf(view: View, color: Color): Sprite[] {
  const { outcome, phase } = view;
  if (outcome) {
    if (outcome.winner)
      return outcome.winner === color ? [pill(say('picture-winner'), SMALL_TEXT, 'gold')] : [];
    return [pill(hasResult(outcome) ? say('picture-draw') : say('picture-no-result'), SMALL_TEXT, 'dim')];
  }
  if (!view.waitingOn.includes(color))
    return phase === 'setup' ? [pill(say('picture-ready'), SMALL_TEXT, 'dim')] : [];
  if (checkedKing(view)) return [pill(say('picture-in-check'), SMALL_TEXT, 'bad')];
  const task =
    phase === 'setup'
      ? say('picture-setting-up')
      : phase === 'order'
        ? say('picture-to-choose')
        : say('picture-to-move');
  return [pill(task, SMALL_TEXT, 'good')];
}

/** The badge of a wounded king, and what it means. */
function woundOf({ pieces, outcome }: View, color: Color, size: number, detail: Detail): Sprite[] {
  if (outcome || !pieces.some((piece) => piece.color === color && isWounded(piece))) return [];
  const side = size - 6;
  const paint: Sprite['paint'] = (brush, theme) => paintWound(brush, theme, side);
  const badge = { key: `wound ${side}`, width: side, height: side, paint };
  return [space(6), badge, ...(isTerse(detail) ? [] : [label(say('picture-wounded'), SMALL_TEXT)])];
}

/** In every variant, the pieces that this side has lost. */
function graveyardOf(view: View, color: Color, size: number, detail: Detail): Sprite[] {
  const lost = view.graveyards[color];
  const groups = variantOf(view.variant).roles.flatMap((role) => {
    const count = copiesIn(lost, role);
    const times = count > 1 ? [label(`${isTerse(detail) ? '' : '×'}${count}`, SMALL_TEXT)] : [];
    return count === 0 ? [] : [glyphChip([role], color, detail === 'least' ? 30 : size), ...times];
  });
  return groups.length > 0
    ? [space(6), label(say('picture-lost'), SMALL_TEXT, 'dim'), space(1), ...groups]
    : [];
}

function cardsOf(view: View, color: Color, size: number, detail: Detail): Sprite[] {
  if (!variantOf(view.variant).cards) return [];
  const held = view.handSizes[color];
  const fields = view.fields[color].map(({ id }) =>
    (detail === 'full' ? nameChip : emblemChip)(cardFace(view, id), size),
  );
  if (detail === 'least' && fields.length > 2)
    fields.splice(1, fields.length, label(`+${fields.length - 1}`, SMALL_TEXT, 'violet'));
  const hand =
    held > MAX_BACKS || (held > 1 && isTerse(detail))
      ? [cardBack(size, held)]
      : Array<Sprite>(held).fill(cardBack(size));
  return [fields, hand].flatMap((group) => (group.length > 0 ? [space(6), ...group] : []));
}

/** What stands around a name, from the most to the least. */
function surroundingsOf(view: View, color: Color, size: number, isCaption: boolean) {
  const status = statusOf(view, color);
  const detailed = DETAILS.map((detail) => ({
    status,
    enough: isCaption ? WIDTH : isTerse(detail) ? ROOM_FOR_NAME / 2 : ROOM_FOR_NAME,
    right: () => [woundOf, graveyardOf, cardsOf].flatMap((group) => group(view, color, size, detail)),
  }));
  const bare = [status, []].map((kept) => ({ status: kept, enough: WIDTH, right: (): Sprite[] => [] }));
  return isCaption ? [...detailed, ...bare] : detailed;
}

/** A player's name and state, then graveyard, field cards and hand. All of those give way to a caption. */
export function playerBand(
  view: View,
  color: Color,
  names: readonly string[],
  { strip }: Layout,
  isCaption = false,
): Band {
  const size = strip > 40 ? 40 : 36;
  const name = drawableName(names) || say(colorNoun(color));
  let [status, right, room]: [Sprite[], Sprite[], number] = [[], [], 0];
  const left = (text: string, textSize = NAME_SIZE) => [
    glyphChip(['king'], color, size),
    space(2),
    label(text, textSize),
    space(4),
    ...status,
  ];
  for (const around of surroundingsOf(view, color, size, isCaption)) {
    [status, right] = [around.status, around.right()];
    room = WIDTH - 2 * MARGIN - rowWidth([...left(''), ...right], SPACING);
    if (room >= Math.min(around.enough, widthOf(name, NAME_SIZE))) break;
  }
  const textSize = isCaption && widthOf(name, NAME_SIZE) > room ? SMALL_TEXT : NAME_SIZE;
  const end = WIDTH - MARGIN - rowWidth(right, SPACING);
  return {
    height: strip,
    tiles: [
      ...inRow(left(shortened(name, textSize, room), textSize), MARGIN, strip, SPACING, end),
      ...inRow(right, Math.max(0, end), strip, SPACING),
    ],
  };
}

/** It takes the lower strip's place and height, so that the board does not jump. */
export function verdictBand(verdict: NonNullable<Marks['verdict']>, { strip }: Layout): Band {
  const text = say(`picture-verdict-${verdict}`);
  const paint: Sprite['paint'] = (brush, theme) => {
    fillRounded(brush, 0, 0, WIDTH, strip, 0, verdict === 'wrong' ? theme.bad : theme.good);
    write(brush, text, WIDTH / 2, strip / 2 - 1, VERDICT_SIZE, theme.ink, 'center');
  };
  const sprite = { key: `verdict ${verdict} ${strip} ${text}`, width: WIDTH, height: strip, paint };
  return { height: strip, tiles: [{ x: 0, y: 0, sprite }] };
}
