import { skirmish } from '../../../engine/variants/skirmish.js';
import type { Course } from '../lesson.js';
import { action, equip, field, guard, hold, odds, pikeman } from './dice.js';

export const skirmishCourse: Course = {
  variant: skirmish,
  lessons: [
    { ...pikeman, fen: '3k2/6/6/2n3/2p3/2M3/6/3K2 w' },
    { ...odds, fen: '3k2/6/1q1p2/4m1/2N3/6/6/3K2 w' },
    { ...hold, fen: '3k2/6/6/1m4/2P3/6/6/3K2 w' },
    { ...action, fen: '3k2/6/4p1/3p2/6/2N3/6/3K2 w' },
    { ...equip, fen: '3k2/6/1q4/6/2N3/6/6/3K2 w' },
    { ...field, fen: '3k2/6/6/2n3/2P3/6/6/3K2 w' },
    { ...guard, fen: '3k2/6/3q2/6/2N3/6/6/3K2 w' },
  ],
};
