import { chessplus } from '../../../engine/variants/chessplus.js';
import type { Course } from '../lesson.js';

export const chessplusCourse: Course = {
  variant: chessplus,
  lessons: [
    {
      id: 'combine',
      title: 'Combine',
      fen: '6k1/5ppp/8/8/3N4/8/8/3R2K1 w',
      sentence:
        'Chessplus is chess in which a piece may move onto one of its own side, and the two become a **pair**.',
      task: 'Move your rook onto your knight.',
      move: { combines: true },
      moral: 'A pair stands on a gold base. Any two pieces can combine, but never the king.',
    },
    {
      id: 'whole',
      title: 'Move whole',
      fen: '6k1/6pp/4b3/8/3(RN)4/8/8/6K1 w',
      sentence:
        'A pair moves **whole** as either of its parts, so your Knook moves as a rook or as a knight.',
      task: 'Take the bishop with the whole Knook.',
      move: { takes: ['bishop'], by: ['rook', 'knight'] },
      moral: "The rook came along on the knight's jump.",
    },
    {
      id: 'split',
      title: 'Split',
      fen: '4r1k1/5ppp/8/2q5/4(BN)3/3P4/8/4K3 w',
      sentence: 'One part of a pair may **split** off by its own move, while the other stays.',
      task: 'Your Bight (bishop and knight) shields your king from the rook. Split it, and take the queen.',
      move: { takes: ['queen'] },
      moral: 'The bishop stayed, and still shields your king.',
    },
    {
      id: 'take-pair',
      title: 'Take a pair',
      fen: '4k3/r2p2(rn)1/8/8/3B4/8/8/4K3 w',
      sentence: 'When a pair is taken, **both parts** leave the board.',
      task: 'Take two pieces with one move.',
      move: { takes: ['rook', 'knight'] },
      moral: 'The rook and the knight are both gone. Your own pairs run the same risk.',
    },
    {
      id: 'promote',
      title: 'Promote a pair',
      fen: '8/6k1/6p1/8/8/8/1(RP)6/6K1 w',
      sentence: "A pair that carries a pawn to the far rank, by either part's move, becomes one **queen**.",
      task: 'Make a queen in one move with your Roawn (rook and pawn).',
      move: { promotes: true },
      moral: 'The rook carried the pawn all the way, and the queen takes the place of both.',
    },
    {
      id: 'mate',
      title: 'Mate with a pair',
      fen: '7k/6p1/7p/8/8/5(RN)2/8/6K1 w',
      sentence: 'A pair attacks as **both parts at once**, so it can mate with no help.',
      task: 'Give checkmate in one move.',
      move: { mates: true },
      moral: 'The rook gives check, and the knight covers h7.',
    },
    {
      id: 'see-split',
      title: 'See a split coming',
      fen: '6k1/5ppp/8/4(np)3/3N4/4P3/5PPP/6K1 w',
      sentence: 'An enemy pair can take with its **cheap part alone**, so a guarded piece may not be safe.',
      task: "Black's Knawn (knight and pawn) threatens to split. Make a move that loses nothing.",
      move: { losesNothing: true },
      moral: 'The pawn would have split off and taken your knight. In a game, **Danger** shows such threats.',
    },
  ],
};
