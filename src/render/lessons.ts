import type { CardFace } from '../engine/cards/card.js';
import { pairsOf, pieceName } from '../engine/pairs.js';
import type { Variant } from '../engine/variants/index.js';
import { makeSquare, type Role, roleOfLetter } from '../engine/vocabulary.js';
import { cardSprite } from './art/cards.js';
import { glyphChip, paintGlyph } from './art/glyph.js';
import { fillRounded, label, write } from './art/text.js';
import { squareSprite } from './board/squares.js';
import { type Band, centred, gap, type Picture, type Sprite } from './picture.js';
import { themeOf } from './theme.js';

export const cardsPicture = (faces: CardFace[], showCopies = false): Picture => ({
  theme: themeOf(),
  bands: [
    gap(16),
    ...faces.map((face) => {
      const sprite = cardSprite(face, showCopies ? ` ×${face.copies}` : '');
      return centred([sprite], sprite.height + 16);
    }),
    gap(16),
  ],
});

const pairSprite = (roles: Role[]): Sprite => ({
  key: `pair ${roles}`,
  width: 240,
  height: 146,
  paint(brush, theme) {
    for (const [index, color] of (['white', 'black'] as const).entries()) {
      brush.save();
      brush.translate(24 + 96 * index, 4);
      fillRounded(brush, 0, 0, 96, 96, 0, index ? theme.light : theme.dark);
      paintGlyph(brush, theme, roles, color, 96);
      brush.restore();
    }
    write(brush, pieceName(roles), 120, 122, 28, theme.text, 'center');
  },
});

const heading = (text: string): Band => centred([label(text, 32)], 64);
const caption = (text: string): Band => centred([label(text, 25, 'dim')], 38);

/** A scrap of board. Each row lists its squares: letters for white pieces, `.` for none, `*` for the last move, `?` for a target. */
function diagram(rows: string[], size: number): Sprite[][] {
  return rows.map((row, fromTop) =>
    row.split(' ').map((text, file) => {
      const square = makeSquare(file, rows.length - 1 - fromTop);
      const parts = [...text].flatMap((letter) => roleOfLetter(letter) ?? []).map((role) => ({ role }));
      const piece = parts.length > 0 ? { square, color: 'white' as const, parts } : undefined;
      return squareSprite({
        square,
        size,
        piece,
        moved: text.includes('*'),
        mark: text === '?' ? 'target' : null,
      });
    }),
  );
}

function beforeAndAfter(before: string[], after: string[]): Band[] {
  const later = diagram(after, 92);
  return diagram(before, 92).map((row, index) => {
    const arrow = { ...label(index === 1 ? '  →' : ' ', 52), width: 104 };
    return centred([...row, { ...arrow, key: `between ${index}` }, ...(later[index] ?? [])], 92);
  });
}

function pairBands(variant: Variant): Band[] {
  const sprites = pairsOf(variant.roles).map(pairSprite);
  const rows = Array.from({ length: Math.ceil(sprites.length / 3) }, (_, row) =>
    centred(sprites.slice(3 * row, 3 * row + 3), 150, 12),
  );
  return [heading(`The ${sprites.length} pairs`), ...rows];
}

const combiningBands = (): Band[] => [
  heading('Combine: move onto your own piece'),
  ...beforeAndAfter(['N . .', '. . .', 'R . .'], ['RN* . .', '. . .', '.* . .']),
  caption('The rook joins the knight, making a Knook.'),
  gap(12),
  heading('Split: one part leaves by its own move'),
  ...beforeAndAfter(['RN . .', '. . .', '. . .'], ['R* . .', '. . N*', '. . .']),
  caption('The knight leaps away, and the rook stays.'),
];

const pikemanBands = (): Band[] => [
  centred([glyphChip(['pikeman'], 'white', 48), label(' The pikeman', 32)], 68),
  ...diagram(['. . ? . .', '. ? . ? .', '? . M P ?', '. ? . ? .', '. . ? . .'], 84).map((row) =>
    centred(row, 84),
  ),
  caption('It leaps two squares straight, over anything,'),
  caption('or steps one square diagonally.'),
];

export const LESSONS = { pairs: pairBands, combining: combiningBands, pikeman: pikemanBands };

export const lessonPicture = (lesson: keyof typeof LESSONS, variant: Variant): Picture => ({
  theme: themeOf('classic', variant.battles),
  bands: [gap(8), ...LESSONS[lesson](variant), gap(16)],
});
