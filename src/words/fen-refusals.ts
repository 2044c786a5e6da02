import type { FenRefusal } from '../engine/board/fen-refusal.js';
import { quoted } from '../engine/vocabulary.js';
import { colorNoun, pieceNoun, variantNoun } from '../phrases/nouns.js';
import { type Phrase, phrase } from '../phrases/phrase.js';

export function fenRefusal(why: FenRefusal): Phrase {
  switch (why.code) {
    case 'fen-too-long':
      return phrase('fen-too-long', why);
    case 'fen-fields':
      return phrase('fen-fields');
    case 'fen-ranks':
      return phrase('fen-ranks', { ...why, variant: variantNoun(why.variant) });
    case 'fen-files':
      return phrase('fen-files', why);
    case 'fen-piece':
    case 'fen-no-pairs':
      return phrase(why.code, { text: quoted(why.text), variant: variantNoun(why.variant) });
    case 'fen-pair':
      return phrase(`fen-pair-${why.fault}`, { text: quoted(why.text) });
    case 'fen-field':
      return phrase(`fen-field-${why.field}`, { text: quoted(why.text) });
    case 'king-count':
      return phrase('fen-king-count', { color: colorNoun(why.color), count: why.count });
    case 'no-kings':
      return phrase('fen-no-kings');
    case 'too-many':
      return phrase('fen-too-many', {
        color: colorNoun(why.color),
        count: why.count,
        piece: pieceNoun(why.what === 'piece' ? [] : [why.what]),
      });
    case 'pawn-on-rank':
      return phrase(`fen-pawn-on-${why.rank}-rank`, why);
    case 'check-off-turn':
      return phrase('fen-check-off-turn', { color: colorNoun(why.color) });
    case 'castling-rights':
      return phrase('illegal-no-castling', { variant: variantNoun(why.variant) });
    case 'nobody-passed':
      return phrase('fen-nobody-passed', why);
  }
}
