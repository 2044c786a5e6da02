import { pairsOf } from '../engine/pairs.js';
import type { Variant } from '../engine/variants/index.js';
import { makeSquare, type Role, roleOfLetter } from '../engine/vocabulary.js';
import { pieceNoun } from '../phrases/nouns.js';
import { say } from '../words/say.js';
import { glyphChip, paintGlyph } from './art/glyph.js';
import { fillRounded, label, shortened, wrapped, write } from './art/text.js';
import { squareSprite } from './board/squares.js';
import { type Band, centred, gap, type Picture, type Sprite, WIDTH } from './picture.js';
import { themeOf } from './theme.js';

function pairSprite(roles: Role[], index: number, width: number): Sprite {
  const name = shortened(say(pieceNoun(roles)), 28, width);
  return {
    key: `pair ${roles} ${index % 2} ${width} ${name}`,
    width,
    height: width + 36,
    paint(brush, theme) {
      write(brush, name, width / 2, width + 10, 28, theme.text, 'center');
      brush.translate(6, 0);
      fillRounded(brush, 0, 0, width - 12, width - 12, 10, index % 2 ? theme.light : theme.dark);
      paintGlyph(brush, theme, roles, index % 2 ? 'black' : 'white', width - 12);
    },
  };
}

const ROOM = WIDTH - 24;
const heading = (text: string): Band[] =>
  wrapped(text, 36, ROOM).map((line) => centred([label(line, 36)], 68));
const caption = (text: string): Band[] =>
  wrapped(text, 30, ROOM).map((line) => centred([label(line, 30, 'dim')], 46));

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
        target: text === '?' ? { square, kind: 'quiet' } : undefined,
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
  const pairs = pairsOf(variant.roles);
  const across = pairs.length > 20 ? 6 : 5;
  const width = Math.floor(780 / across);
  const sprites = pairs.map((pair, index) =>
    pairSprite(pair, index + (across % 2 ? 0 : Math.floor(index / across)), width),
  );
  const rows = Array.from({ length: Math.ceil(sprites.length / across) }, (_, row) =>
    centred(sprites.slice(across * row, across * (row + 1)), width + 42),
  );
  return [...heading(say('diagram-pairs', { count: sprites.length })), ...rows];
}

const combiningBands = (): Band[] => [
  ...heading(say('diagram-combine')),
  ...beforeAndAfter(['N . .', '. . .', 'R . .'], ['RN* . .', '. . .', '.* . .']),
  ...caption(say('diagram-combine-caption')),
  gap(12),
  ...heading(say('diagram-split')),
  ...beforeAndAfter(['RN . .', '. . .', '. . .'], ['R* . .', '. . N*', '. . .']),
  ...caption(say('diagram-split-caption')),
];

const pikemanBands = (): Band[] => [
  centred([glyphChip(['pikeman'], 'white', 48), label(` ${say('diagram-pikeman')}`, 36)], 68),
  ...diagram(['. . ? . .', '. ? . ? .', '? . M P ?', '. ? . ? .', '. . ? . .'], 100).map((row) =>
    centred(row, 100),
  ),
  gap(10),
  ...caption(say('diagram-pikeman-caption')),
];

export const LESSONS = { pairs: pairBands, combining: combiningBands, pikeman: pikemanBands };

export const lessonPicture = (lesson: keyof typeof LESSONS, variant: Variant): Picture => ({
  theme: themeOf('classic', variant.battles),
  bands: [gap(8), ...LESSONS[lesson](variant), gap(16)],
});
