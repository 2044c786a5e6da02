import type { FenRefusal } from '../engine/board/fen-refusal.js';
import { capitalize, counted, quoted } from '../engine/vocabulary.js';

const PAIR_FAULTS = {
  size: 'is no pair: a pair has two parts',
  colors: 'mixes both colours',
  parts: 'is no pair: kings and tokens never combine',
};

const FIELDS = {
  turn: (text: string) => `the turn is ${text}, not w or b`,
  castling: (text: string) => `the castling rights are ${text}, not - or letters from KQkq`,
  'en-passant': (text: string) => `the en passant field is ${text}, not - or a square`,
  counter: (text: string) => `the counter ${text} is not a whole number below a million`,
};

export function fenRefusalWords(why: FenRefusal): string {
  switch (why.code) {
    case 'fen-too-long':
      return `it is longer than ${why.limit} characters`;
    case 'fen-fields':
      return 'a FEN has six fields: board, turn, castling, en passant, half-moves and move number';
    case 'fen-ranks':
      return `the board has ${counted(why.count, 'rank')}, and ${why.variant} has ${why.wanted}`;
    case 'fen-files':
      return `rank ${why.rank} has ${counted(why.count, 'square')}, not ${why.wanted}`;
    case 'fen-piece':
      return `${quoted(why.text)} is not a piece in ${why.variant}`;
    case 'fen-no-pairs':
      return `${quoted(why.text)} is a pair, and pieces do not combine in ${why.variant}`;
    case 'fen-pair':
      return `${quoted(why.text)} ${PAIR_FAULTS[why.fault]}`;
    case 'fen-field':
      return FIELDS[why.field](quoted(why.text));
    case 'king-count':
      return `${capitalize(why.color)} has ${why.count === 0 ? 'no king' : `${why.count} kings`}`;
    case 'no-kings':
      return 'neither side has a king';
    case 'too-many':
      return `${capitalize(why.color)} has ${counted(why.count, why.what)}`;
    case 'pawn-on-rank':
      return `the pawn on ${why.square} stands on ${why.rank === 'far' ? 'the far rank unpromoted' : 'its back rank'}`;
    case 'check-off-turn':
      return `${capitalize(why.color)} is in check but not on turn`;
    case 'castling-rights':
      return `there is no castling in ${why.variant}`;
    case 'nobody-passed':
      return `no pawn can just have passed the en passant square ${why.square}`;
  }
}
