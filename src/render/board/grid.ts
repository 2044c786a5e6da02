import type { Arrow, Marks } from '../../engine/marks.js';
import { checkedKing, type View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Color, fileOf, makeSquare, rankOf, type Square } from '../../engine/vocabulary.js';
import { label } from '../art/text.js';
import { type Band, SMALL_TEXT } from '../picture.js';
import { GUTTER, type Layout } from './layout.js';
import { type ArrowPart, crosses, type FigureName } from './marks.js';
import { type SquareLook, squareSprite } from './squares.js';
import { tracesOf } from './traces.js';

/** Says how each square looks, but for its size. */
function looksOf(view: View, orientation: Color, marks: Marks, events: readonly GameEvent[]) {
  const { selected = [], targets = [], exposed = [], dangers = [] } = marks;
  const pieces = new Map(view.pieces.map((piece) => [piece.square, piece]));
  const { held, destroyed, touched } = tracesOf(events);
  const check = checkedKing(view);
  const kings = [...(check ? [check] : []), ...dangers.map(({ king }) => king)];
  const figures: [FigureName, Square[]][] = [
    ['selected', selected],
    ['touched', touched.filter((square) => pieces.has(square))],
    ['destroyed', destroyed.filter((square) => !pieces.has(square))],
    ['held', held.filter((square) => pieces.has(square))],
    ['exposed', exposed.filter((square) => !kings.includes(square))],
    ['danger', kings],
  ];
  const arrows = [
    ...dangers.map(({ from, king }): Arrow => ({ from, to: king, kind: 'threat' })),
    ...(marks.arrows ?? []),
  ];
  const turned = orientation === 'white' ? 1 : -1;
  return (square: Square): Omit<SquareLook, 'size'> => {
    const offsetOf = (other: Square): [number, number] => [
      turned * (fileOf(other) - fileOf(square)),
      turned * (rankOf(square) - rankOf(other)),
    ];
    const risks = dangers.flatMap(({ king, chance }) => (king === square ? (chance ?? []) : []));
    return {
      square,
      piece: pieces.get(square),
      moved: square === view.lastMove?.from || square === view.lastMove?.to,
      figures: figures.filter(([, squares]) => squares.includes(square)).map(([name]) => name),
      target: targets.find((target) => target.square === square),
      risk: risks.length > 0 ? Math.max(...risks) : undefined,
      arrows: arrows
        .map(({ kind, from, to }): ArrowPart => ({ kind, from: offsetOf(from), to: offsetOf(to) }))
        .filter(crosses),
    };
  };
}

/** One band for each rank, so that a move leaves most bands as they were, then the files' letters. */
export function gridBands(
  view: View,
  orientation: Color,
  { size, left, letters }: Layout,
  marks: Marks,
  events: readonly GameEvent[],
): Band[] {
  const { files, ranks } = variantOf(view.variant);
  const lookOf = looksOf(view, orientation, marks, events);
  const fileAt = (column: number) => (orientation === 'white' ? column : files - 1 - column);

  const rankBands = Array.from({ length: ranks }, (_, row): Band => {
    const rank = orientation === 'white' ? ranks - 1 - row : row;
    const number = label(String(rank + 1), SMALL_TEXT, 'dim');
    const tiles = Array.from({ length: files }, (_, column) => ({
      x: left + column * size,
      y: 0,
      sprite: squareSprite({ ...lookOf(makeSquare(fileAt(column), rank)), size }),
    }));
    const x = left - ((GUTTER + number.width) >> 1);
    return { height: size, tiles: [{ x, y: (size - number.height) >> 1, sprite: number }, ...tiles] };
  });
  const names = Array.from({ length: files }, (_, column) => {
    const sprite = label(makeSquare(fileAt(column), 0).charAt(0), SMALL_TEXT, 'dim', letters);
    return { x: left + column * size + ((size - sprite.width) >> 1), y: 0, sprite };
  });
  return [...rankBands, { height: letters, tiles: names }];
}
