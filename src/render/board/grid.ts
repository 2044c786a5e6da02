import type { Marks } from '../../engine/marks.js';
import { checkedKing, type View } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Color, makeSquare } from '../../engine/vocabulary.js';
import { label } from '../art/text.js';
import { type Band, WIDTH } from '../picture.js';
import { squareSprite } from './squares.js';

const ROOM = 740;
const LARGEST_SQUARE = 100;
const FILE_BAND = 32;

/** One band for each rank, so that a move leaves most bands as they were, then the files' letters. */
export function gridBands(view: View, orientation: Color, marks?: Marks): Band[] {
  const { files, ranks } = variantOf(view.variant);
  const size = Math.min(LARGEST_SQUARE, Math.floor(ROOM / files));
  const left = (WIDTH - size * files) >> 1;
  const pieces = new Map(view.pieces.map((piece) => [piece.square, piece]));
  const check = checkedKing(view);
  const fileAt = (column: number) => (orientation === 'white' ? column : files - 1 - column);

  const rankBands = Array.from({ length: ranks }, (_, row): Band => {
    const rank = orientation === 'white' ? ranks - 1 - row : row;
    const number = label(String(rank + 1), 22, 'dim');
    const tiles = Array.from({ length: files }, (_, column) => {
      const square = makeSquare(fileAt(column), rank);
      const sprite = squareSprite({
        square,
        size,
        piece: pieces.get(square),
        moved: square === view.lastMove?.from || square === view.lastMove?.to,
        checked: square === check,
        mark: marks?.selected?.includes(square)
          ? 'selected'
          : marks?.targets?.some((target) => target.square === square)
            ? 'target'
            : null,
      });
      return { x: left + column * size, y: 0, sprite };
    });
    return {
      height: size,
      tiles: [
        { x: left - 15 - (number.width >> 1), y: (size - number.height) >> 1, sprite: number },
        ...tiles,
      ],
    };
  });
  const letters = Array.from({ length: files }, (_, column) => {
    const sprite = label(makeSquare(fileAt(column), 0).charAt(0), 22, 'dim');
    return { x: left + column * size + ((size - sprite.width) >> 1), y: 1, sprite };
  });
  return [...rankBands, { height: FILE_BAND, tiles: letters }];
}
