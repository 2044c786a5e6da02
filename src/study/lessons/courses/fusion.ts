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
      title: 'Pikemen combine',
      fen: '5k4/10/10/10/4N5/4p5/4M5/10/10/5K4 w',
      sentence: 'Fusion is Chess 2 with the pairs of Chessplus, and **pikemen combine** too.',
      task: 'Make a pair.',
      caption: ['Pikemen combine too', 'Make a pair'],
      move: { combines: true },
      moral: 'Combining takes no dice.',
    },
    {
      id: 'pair-dice',
      title: "A pair's dice",
      fen: '5k4/10/10/10/3r6/4(NP)5/10/10/10/5K4 w',
      sentence:
        "A whole pair fights with its **better part's dice**, and a part that splits off has only its own.",
      task: 'Attack the rook with the best chance.',
      caption: ["A whole pair rolls its better part's dice", 'Attack with the best chance'],
      move: { bestOdds: true },
      moral: "It moved as a pawn, and rolled the knight's dice. A pair defends with its better dice too.",
    },
    {
      id: 'part-equip',
      title: 'Equip a part',
      fen: '5k4/10/10/3q6/10/4(NM)5/10/10/10/5K4 w',
      sentence: 'An equip belongs to **one part** of a pair, and leaves with it.',
      task: 'Play Whetstone on the knight, then split it off to attack the queen.',
      caption: ['An equip leaves with its part', 'Equip the knight, split, attack'],
      card: { id: 'whetstone', on: 'knight' },
      move: { takes: ['queen'], by: ['knight'] },
      moral: 'The knight took its card along. A whole pair uses the equips of both parts.',
    },
    {
      id: 'shield',
      title: 'Split and shield',
      fen: '5k4/10/5r4/10/10/4q5/10/5(NP)4/10/5K4 w',
      sentence: 'There is **no check**, so nothing stops a pair that shields your king from leaving whole.',
      task: 'Attack the queen, and keep your king safe however the battle ends.',
      caption: ['The part left behind shields the king', 'Attack, and keep the king safe'],
      move: { takes: ['queen'], guardsKing: true },
      moral:
        'The pawn still shields your king. Had the queen held, the knight would have stayed in the pair.',
    },
  ],
};
