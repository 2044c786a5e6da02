import type { Role } from '../../engine/vocabulary.js';

/** SVG paths in a 100×100 box. Solids are filled and outlined in order; lines are drawn over them. */
export interface Shape {
  solids: string[];
  lines: string;
}

const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const base = (half: number) => `M${50 - half} 88v-6q0-6 6-6h${2 * half - 12}q6 0 6 6v6z`;
const collar = (y: number, half: number) =>
  `M${54 - half} ${y}h${2 * half - 8}a4 4 0 0 1 0 8h${8 - 2 * half}a4 4 0 0 1 0-8z`;
const counter = (top: number) => [
  `M19 ${top}v15a31 12 0 0 0 62 0v-15z`,
  `M19 ${top}a31 12 0 1 0 62 0a31 12 0 1 0-62 0z`,
];

export const SHAPES: Record<Role, Shape> = {
  king: {
    solids: [
      'M46 6h8v7h7v8h-7v12h-8V21h-7v-8h7z',
      'M50 28c9 0 12 8 9 18l-9 16-9-16c-3-10 0-18 9-18z',
      'M30 76C27 65 14 60 14 47c0-15 26-18 36 3 10-21 36-18 36-3 0 13-13 18-16 29z',
      base(27),
    ],
    lines: 'M50 52v15M33 68h34',
  },
  queen: {
    solids: [
      'M29 76L14 32l19 20-2-31 14 28 5-33 5 33 14-28-2 31 19-20-15 44z',
      ...[
        circle(13, 30, 5.5),
        circle(30, 19, 5.5),
        circle(50, 14, 5.5),
        circle(70, 19, 5.5),
        circle(87, 30, 5.5),
      ],
      base(27),
    ],
    lines: 'M33 67h34',
  },
  rook: {
    solids: ['M34 38h32l3 38H31z', 'M25 15h12v9h7v-9h12v9h7v-9h12v18l-8 7H33l-8-7z', base(28)],
    lines: 'M37 40h26',
  },
  bishop: {
    solids: [
      'M41 66h18c0 5 3 8 7 10H34c4-2 7-5 7-10z',
      'M50 17c12 9 21 19 21 30 0 7-4 12-9 15H38c-5-3-9-8-9-15 0-11 9-21 21-30z',
      circle(50, 13, 5.5),
      collar(60, 17),
      base(26),
    ],
    lines: 'M50 33v19M42 42h16',
  },
  knight: {
    solids: [
      'M31 76c0-14 13-18 17-30-5 4-10 5-14 7-3 3-6 7-11 5-5-2-9-6-8-11 5-7 11-13 14-20 2-4 6-6 9-7l1-11 11 9c20 2 29 24 25 58z',
      base(28),
    ],
    lines: 'M37 33l-1.5 1.5M56 28c9 7 12 20 11 38M23 48l-.5 .5',
  },
  pikeman: {
    solids: [...counter(60), ...counter(34)],
    lines: 'M36 34a14 4.5 0 1 0 28 0a14 4.5 0 1 0-28 0M28 55q22 10 44 0',
  },
  pawn: {
    solids: ['M42 52c0 11-4 18-10 24h36c-6-6-10-13-10-24z', circle(50, 33, 13.5), collar(45, 16), base(24)],
    lines: '',
  },
  militia: {
    solids: [
      'M73 88V32h-5l8-20 8 20h-5v56z',
      circle(42, 32, 12),
      'M20 46h44v16c0 14-11 22-22 26-11-4-22-12-22-26z',
    ],
    lines: 'M42 54v24M30 63h24',
  },
  wall: {
    solids: ['M13 34h74v54H13z'],
    lines: 'M17 52h66M17 70h66M38 38v14M62 38v14M50 52v18M26 52v18M74 52v18M38 70v14M62 70v14',
  },
};
