import { chess2 } from '../../../engine/variants/chess2.js';
import { chessplus } from '../../../engine/variants/chessplus.js';
import { fusion } from '../../../engine/variants/fusion.js';
import type { Course } from '../lesson.js';

export const fusionCourse: Course = {
  variant: fusion,
  buildsOn: [chessplus, chess2],
  lessons: [
    {
      id: 'pikeman-pair',
      words: 'fusion-pikeman-pair',
      fen: '5k4/10/10/10/4N5/4p5/4M5/10/10/5K4 w',
      move: { combines: true },
    },
    {
      id: 'pair-dice',
      words: 'fusion-pair-dice',
      fen: '5k4/10/10/10/3r6/4(NP)5/10/10/10/5K4 w',
      move: { bestOdds: true },
    },
    {
      id: 'part-equip',
      words: 'fusion-part-equip',
      fen: '5k4/10/10/3q6/10/4(NM)5/10/10/10/5K4 w',
      card: { id: 'whetstone', on: 'knight' },
      move: { takes: ['queen'], by: ['knight'] },
    },
    {
      id: 'shield',
      words: 'fusion-shield',
      fen: '5k4/10/5r4/10/10/4q5/10/5(NP)4/10/5K4 w',
      move: { takes: ['queen'], guardsKing: true },
    },
  ],
};
