import { chessplus } from '../../../engine/variants/chessplus.js';
import type { Course } from '../lesson.js';

export const chessplusCourse: Course = {
  variant: chessplus,
  lessons: [
    {
      id: 'combine',
      words: 'chessplus-combine',
      fen: '6k1/5ppp/8/8/8/3N4/8/2KR4 w',
      move: { combines: true },
    },
    {
      id: 'whole',
      words: 'chessplus-whole',
      fen: '6k1/6pp/8/8/8/Pb6/8/(RN)1K5 w',
      move: { takes: ['bishop'], by: ['rook', 'knight'] },
    },
    {
      id: 'split',
      words: 'chessplus-split',
      fen: '6kr/5pp1/8/6q1/8/7(BN)/6P1/7K w',
      move: { takes: ['queen'] },
    },
    {
      id: 'take-pair',
      words: 'chessplus-take-pair',
      fen: '4k3/8/8/8/5(rn)2/r7/8/2B3K1 w',
      move: { takes: ['rook', 'knight'] },
    },
    {
      id: 'promote',
      words: 'chessplus-promote',
      fen: '8/6k1/6p1/8/8/8/(RP)K6/8 w',
      move: { promotes: true },
    },
    {
      id: 'mate',
      words: 'chessplus-mate',
      fen: '7k/6p1/7p/8/8/8/8/4K(RN)2 w',
      move: { mates: true },
    },
    {
      id: 'see-split',
      words: 'chessplus-see-split',
      fen: '6k1/5pp1/2(rn)4p/R7/P7/7P/3B1PPK/8 w',
      move: { losesNothing: true },
    },
  ],
};
