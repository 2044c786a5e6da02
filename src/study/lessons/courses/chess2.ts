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
      title: 'Set up',
      sentence:
        'A game begins with a secret **set-up**, in which you place eight pieces on your first two ranks.',
      task: 'Put the rook from a1 on f2, and use that army.',
      caption: ['You place your army in secret', 'Put the a1 rook on f2'],
      army: { role: 'rook', square: 'f2' },
      moral: 'Both armies are shown together. Then the winner of a die roll chooses who moves first.',
    },
    { ...guard, fen: '5k4/10/10/10/5q4/10/4N5/10/10/5K4 w' },
  ],
};
