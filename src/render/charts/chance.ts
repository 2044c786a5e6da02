import { Path2D } from '@napi-rs/canvas';
import type { ChanceChart } from '../../engine/charts.js';
import { COLORS, type Color } from '../../engine/vocabulary.js';
import { colorNoun } from '../../phrases/nouns.js';
import { chanceWords } from '../../words/review.js';
import { say } from '../../words/say.js';
import { glyphChip } from '../art/glyph.js';
import { fillRounded, label, shortened, write } from '../art/text.js';
import { drawableName } from '../fonts.js';
import { type Brush, centred, gap, inRow, type Picture, type Sprite, WIDTH } from '../picture.js';
import { type Theme, themeOf } from '../theme.js';

const PLOT = { left: 96, right: 768, top: 66, bottom: 306 };
const HEIGHT = 348;
const TEXT = 28;
const PIN = 23;
const PIN_SPACING = 2 * PIN + 6;
const MOST_TICKS = 8;
const SIDE_X: Record<Color, number> = { white: 24, black: WIDTH / 2 + 12 };
const CHIP = 48;

type Pin = ChanceChart['pins'][number];

const yOf = (chance: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * chance) / 100;

/** Where the head of the pin at this rank goes: over its dot, or as near as keeps all apart and in the picture. */
const headX = (xs: number[], rank: number): number =>
  Math.min(
    Math.max(...xs.slice(0, rank + 1).map((x, n) => x + (rank - n) * PIN_SPACING)),
    PLOT.right - (xs.length - 1 - rank) * PIN_SPACING,
  );

const disc = (brush: Brush, x: number, y: number, radius: number, color: string) =>
  fillRounded(brush, x - radius, y - radius, 2 * radius, 2 * radius, radius, color);

/** A turning point is a round letter, and a roll a die. Its stem leads to its dot on the graph. */
function paintPin(brush: Brush, theme: Theme, { letter }: Pin, head: number, x: number, y: number): void {
  const color = letter ? theme.gold : theme.blue;
  const stem = new Path2D(`M${head} ${2 * PIN}L${x} ${PLOT.top}V${y}`);
  for (const [style, width] of [[theme.ink, 7] as const, [color, 3] as const]) {
    brush.strokeStyle = style;
    brush.lineWidth = width;
    brush.stroke(stem);
  }
  disc(brush, x, y, 12, theme.ink);
  disc(brush, x, y, 9, color);
  fillRounded(brush, head - PIN, 1, 2 * PIN, 2 * PIN, letter ? PIN : 8, color);
  if (letter) write(brush, letter, head, PIN + 1, 32, theme.ink, 'center');
  else for (const step of [-12, 0, 12]) disc(brush, head + step, PIN + 1 + step, 5, theme.ink);
}

function plotSprite({ side, graph, pins }: ChanceChart): Sprite {
  const { left, right, top, bottom } = PLOT;
  const xOf = (place: number) => left + ((right - left) * place) / Math.max(1, graph.length - 1);
  const moves = (graph.at(-1)?.number ?? 0) - (graph[0]?.number ?? 0) + 1;
  const every = [1, 2, 5, 10, 20, 50].find((step) => moves / step <= MOST_TICKS) ?? 100;
  const ticks = graph.flatMap(({ number }, place) =>
    place > 0 && number % every === 0 && (place === 1 || graph[place - 1]?.number !== number)
      ? { number, place }
      : [],
  );
  const inOrder = pins.toSorted((a, b) => a.place - b.place);
  const levels = [0, 50, 100].map((chance) => ({ chance, text: chanceWords(chance) }));
  const xs = inOrder.map(({ place }) => xOf(place));
  return {
    key: `chance ${JSON.stringify([side, graph, pins, levels])}`,
    width: WIDTH,
    height: HEIGHT,
    paint(brush, theme) {
      const curve = graph.map(({ chance }, place) => `${xOf(place)} ${yOf(chance)}`).join('L');
      fillRounded(brush, left - 2, top - 2, right - left + 4, bottom - top + 4, 0, theme.dim);
      fillRounded(brush, left, top, right - left, bottom - top, 0, side === 'white' ? theme.ink : theme.text);
      brush.fillStyle = side === 'white' ? theme.text : theme.ink;
      brush.fill(new Path2D(`M${left} ${bottom}L${curve}V${bottom}z`));
      fillRounded(brush, left, yOf(50) - 1, right - left, 2, 0, theme.dim);
      for (const { chance, text } of levels)
        write(brush, text, left - 12, yOf(chance), TEXT, theme.dim, 'right', left - 16);
      for (const { number, place } of ticks) {
        fillRounded(brush, xOf(place) - 1, bottom, 2, 10, 0, theme.dim);
        write(brush, String(number), xOf(place), bottom + 26, TEXT, theme.dim, 'center');
      }
      // The die goes first, as a turning point may share its place.
      for (const pin of inOrder.toSorted((a, b) => Number(a.letter !== null) - Number(b.letter !== null))) {
        const { place } = pin;
        paintPin(
          brush,
          theme,
          pin,
          headX(xs, inOrder.indexOf(pin)),
          xOf(place),
          yOf(graph[place]?.chance ?? 50),
        );
      }
    },
  };
}

export function chancePicture(chart: ChanceChart): Picture {
  const sides = (height: number, spritesOf: (color: Color) => Sprite[], indent = 0) => ({
    height,
    tiles: COLORS.flatMap((color) => inRow(spritesOf(color), SIDE_X[color] + indent, height, 10)),
  });
  const name = (color: Color) =>
    shortened(drawableName(chart.players[color].names) || say(colorNoun(color)), 32, WIDTH / 2 - CHIP - 44);
  const accuracy = (color: Color) => {
    const share = chart.players[color].accuracy;
    return share === null
      ? [label(say('review-graph-no-moves'), TEXT, 'dim')]
      : [label(chanceWords(share), 36), label(say('review-graph-accuracy'), TEXT, 'dim')];
  };
  return {
    theme: themeOf(),
    bands: [
      gap(8),
      sides(CHIP + 4, (color) => [glyphChip(['king'], color, CHIP), label(name(color), 32)]),
      sides(50, accuracy, CHIP + 10),
      gap(6),
      centred([plotSprite(chart)], HEIGHT),
      centred(
        [
          label(
            shortened(say('review-graph-caption', { color: colorNoun(chart.side) }), TEXT, WIDTH),
            TEXT,
            'dim',
          ),
        ],
        44,
      ),
    ],
  };
}
