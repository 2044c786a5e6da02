import { chess } from '../../../engine/variants/chess.js';
import type { Course } from '../lesson.js';

/** For someone who knows how the pieces move, and has not played here. */
export const chessCourse: Course = {
  variant: chess,
  lessons: [
    {
      id: 'move',
      title: 'Make a move',
      fen: '6k1/5ppp/2q5/8/3N4/8/5PPP/6K1 w',
      sentence: 'This is ordinary chess: tap the button of a piece, and the board shows **where it can go**.',
      task: 'Take the queen.',
      caption: ['Tap a piece, then its target', 'Take the queen'],
      move: { takes: ['queen'] },
      moral: 'In a game, **Move** opens these buttons. You can also type `/move Nxc6`.',
    },
    {
      id: 'threat',
      title: 'See a threat',
      fen: '6k1/5ppp/8/4p3/3N4/4P3/5PPP/6K1 w',
      sentence: 'A guarded piece is not safe from an attacker that is **worth less**.',
      task: 'Make a move that loses nothing.',
      caption: ['A cheap piece can take a guarded one', 'Move so as to lose nothing'],
      move: { losesNothing: true },
      moral: 'The pawn would have taken your knight. In a game, **Danger** shows such threats.',
    },
    {
      id: 'mate',
      title: 'Checkmate',
      fen: '6k1/5ppp/8/8/8/8/8/3R2K1 w',
      sentence: 'You win by **checkmate**: an attack on the king that no move can end.',
      task: 'Give checkmate in one move.',
      caption: ['Checkmate wins the game', 'Give checkmate'],
      move: { mates: true },
      moral: 'The king is shut in by its own pawns.',
    },
  ],
};
