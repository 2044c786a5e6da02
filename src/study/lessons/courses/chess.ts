import { chess } from '../../../engine/variants/chess.js';
import type { Course } from '../lesson.js';

/** For someone who knows how the pieces move, and has not played here. */
export const chessCourse: Course = {
  variant: chess,
  lessons: [
    {
      id: 'move',
      words: 'chess-move',
      fen: '6k1/5ppp/2q5/8/3N4/8/5PPP/6K1 w',
      move: { takes: ['queen'] },
    },
    {
      id: 'threat',
      words: 'chess-threat',
      fen: '6k1/5ppp/8/4p3/3N4/4P3/5PPP/6K1 w',
      move: { losesNothing: true },
    },
    {
      id: 'mate',
      words: 'chess-mate',
      fen: '6k1/5ppp/8/8/8/8/8/3R2K1 w',
      move: { mates: true },
    },
  ],
};
