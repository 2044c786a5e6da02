import { chess2 } from '../../../engine/variants/chess2.js';
import type { Course } from '../lesson.js';
import { action, equip, field, guard, hold, odds, pikeman } from './dice.js';

export const chess2Course: Course = {
  variant: chess2,
  lessons: [
    { ...pikeman, fen: '5k4/10/10/10/4n5/4p5/4M5/10/10/5K4 w' },
    { ...odds, fen: '5k4/10/10/3q1p4/6r3/4N5/10/10/10/5K4 w' },
    { ...hold, fen: '5k4/10/10/10/3m6/4P5/10/10/10/5K4 w' },
    { ...action, fen: '5k4/10/10/6p3/5p4/10/4N5/10/10/5K4 w' },
    { ...equip, fen: '5k4/10/10/3q6/10/4N5/10/10/10/5K4 w' },
    { ...field, fen: '5k4/10/10/10/4n5/4P5/10/10/10/5K4 w' },
    {
      id: 'set-up',
      words: 'chess2-set-up',
      army: { role: 'rook', square: 'f2' },
    },
    { ...guard, fen: '5k4/10/10/10/5q4/10/4N5/10/10/5K4 w' },
  ],
};
