import type { Arrow, Marks } from '../../engine/marks.js';
import { checkedKing, type View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import { pieceOn } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Color, fileOf, makeSquare, rankOf, type Square } from '../../engine/vocabulary.js';
import { label } from '../art/text.js';
import { type Band, SMALL_TEXT } from '../picture.js';
import { GUTTER, type Layout } from './layout.js';
import { type ArrowPart, crosses, type FigureName } from './marks.js';
import { type SquareLook, squareSprite } from './squares.js';
import { tracesOf } from './traces.js';

/** The figures behind each square's piece, for the squares that have any. */
function figuresOf(view: View, marks: Marks, events: readonly GameEvent[]): Map<Square, FigureName[]> {
  const { selected = [], exposed = [], dangers = [] } = marks;
  const { held, destroyed, touched } = tracesOf(events);
  const check = checkedKing(view);
  const kings = [...(check ? [check] : []), ...dangers.map(({ king }) => king)];
  const layers: [FigureName, Square[]][] = [
    ['selected', selected],
    ['touched', touched.filter((square) => pieceOn(view, square))],
    ['destroyed', destroyed.filter((square) => !pieceOn(view, square))],
    ['held', held.filter((square) => pieceOn(view, square))],
    ['exposed', exposed],
    ['danger', kings],
  ];
  const figures = new Map<Square, FigureName[]>();
  for (const [name, squares] of layers)
    for (const square of new Set(squares)) figures.set(square, [...(figures.get(square) ?? []), name]);
  return figures;
}

const lengthOf = ({ from, to }: Arrow): number =>
  Math.hypot(fileOf(to) - fileOf(from), rankOf(to) - rankOf(from));

const shortestTo = (square: Square, arrows: Arrow[]): Arrow | undefined =>
  arrows
    .filter(({ to, count }) => to === square && count !== undefined)
    .sort((a, b) => lengthOf(a) - lengthOf(b))[0];

function arrowsOver(square: Square, arrows: Arrow[], orientation: Color): ArrowPart[] {
  const turned = orientation === 'white' ? 1 : -1;
  const offsetOf = (other: Square): [number, number] => [
    turned * (fileOf(other) - fileOf(square)),
    turned * (rankOf(square) - rankOf(other)),
  ];
  return arrows
    .map(({ kind, from, to, count }): ArrowPart => {
      const part = { kind, from: offsetOf(from), to: offsetOf(to) };
      // Of the arrows that meet on a square, only the shortest has its count there.
      const meets = count !== undefined && shortestTo(to, arrows)?.from !== from;
      return count === undefined ? part : { ...part, count: { value: count, along: meets ? 0.5 : 1 } };
    })
    .filter(crosses);
}

/** Says how each square looks. */
export function looksOf(
  view: View,
  orientation: Color,
  size: number,
  marks: Marks,
  events: readonly GameEvent[],
) {
  const { dangers = [] } = marks;
  const pieces = new Map(view.pieces.map((piece) => [piece.square, piece]));
  const targets = new Map(marks.targets?.map((target) => [target.square, target]));
  const figures = figuresOf(view, marks, events);
  // A post may show a turn and the computer's reply.
  const moves = [view.lastMove, ...events.filter((event) => event.type === 'move')];
  const risks = new Map<Square, number>();
  for (const { king, chance } of dangers)
    if (chance !== null) risks.set(king, Math.max(chance, risks.get(king) ?? 0));
  const arrows = [
    ...dangers.map(({ from, king }): Arrow => ({ from, to: king, kind: 'threat' })),
    ...(marks.arrows ?? []),
  ];
  return (square: Square): SquareLook => ({
    square,
    size,
    piece: pieces.get(square),
    moved: moves.some((move) => square === move?.from || square === move?.to),
    figures: figures.get(square),
    target: targets.get(square),
    risk: risks.get(square),
    arrows: arrows.length > 0 ? arrowsOver(square, arrows, orientation) : undefined,
  });
}

/** One band for each rank, then the files' letters. */
export function gridBands(
  view: View,
  orientation: Color,
  { size, left, letters }: Layout,
  marks: Marks,
  events: readonly GameEvent[],
): Band[] {
  const { files, ranks } = variantOf(view.variant);
  const lookOf = looksOf(view, orientation, size, marks, events);
  const fileAt = (column: number) => (orientation === 'white' ? column : files - 1 - column);

  const rankBands = Array.from({ length: ranks }, (_, row): Band => {
    const rank = orientation === 'white' ? ranks - 1 - row : row;
    const number = label(String(rank + 1), SMALL_TEXT, 'dim');
    const tiles = Array.from({ length: files }, (_, column) => ({
      x: left + column * size,
      y: 0,
      sprite: squareSprite(lookOf(makeSquare(fileAt(column), rank))),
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
