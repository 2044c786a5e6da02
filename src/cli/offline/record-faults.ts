import type { RecordRefusal } from '../../engine/record/record-refusal.js';
import { listed, quoted } from '../../engine/vocabulary.js';
import { fenRefusal } from '../../words/fen-refusals.js';
import { moveRefusal } from '../../words/move-refusals.js';
import { clause } from './coded.js';
import { diceRecordRefusalWords, placeWords } from './dice-record-faults.js';

const LIMITS = {
  nesting: (limit: number) => `variations are nested more than ${limit} deep`,
  tags: (limit: number) => `it has more than ${limit} tags`,
  entries: (limit: number) => `it has more than ${limit} moves and notes`,
  games: (limit: number) => `the file has more than ${limit} games; split it`,
};

/** Why a PGN file or one of its games is refused. */
export function recordRefusalWords(why: RecordRefusal): string {
  switch (why.code) {
    case 'unclosed-comment':
      return 'a comment opens with { and never closes';
    case 'unclosed-variation':
      return 'a variation opens with ( and never closes';
    case 'unopened-variation':
      return 'a ) closes no variation';
    case 'not-a-tag':
      return `${quoted(why.text)} is not a tag like [White "Name"] of at most ${why.limit} characters`;
    case 'over-limit':
      return LIMITS[why.of](why.limit);
    case 'unknown-variant':
      return `${quoted(why.text)} is an unknown variant; Knook plays ${listed(why.known)}`;
    case 'impossible-fen':
      return `the FEN is impossible: ${clause(fenRefusal(why.why))}`;
    case 'null-move':
      return `${placeWords(why)} is a null move, and a player cannot skip a turn`;
    case 'refused-move':
      return `${placeWords(why)}: ${clause(moveRefusal(why.why))}`;
    default:
      return diceRecordRefusalWords(why);
  }
}
