import { rolesOf } from '../board/cell.js';
import { squareAt } from '../board/geometry.js';
import type { Position } from '../board/position.js';
import { fileOf, makeSquare, rankOf } from '../vocabulary.js';
import { type Dialect, firstLetter } from './dialect.js';
import type { NamedMove } from './san.js';
import type { Phrase } from './worded.js';

const AFTER_LETTERS = /^[a-z]?\d{0,2}-?(?:[x&]?-?[a-z]\d|[x&]$)/i;

const withEnglishPromotion = (dialect: Dialect, notation: string): string =>
  notation.replace(/(?<=[a-z]\d+[=/(]*)\p{L}+(?=\)?$)/iu, (typed) => {
    const letter = firstLetter(dialect, typed);
    return letter && !letter.rest ? letter.english : typed;
  });

/** "TCc3" as "RNc3". */
function asPair(dialect: Dialect, notation: string): string | null {
  const first = firstLetter(dialect, notation, true);
  const second = first && firstLetter(dialect, first.rest, true);
  return second && AFTER_LETTERS.test(second.rest) ? first.english + second.english + second.rest : null;
}

/** Whether a pawn stands where "dxe5" would start. */
function hasPawnFor({ geometry, cells, turn }: Position, notation: string): boolean {
  const [, to = ''] = /^.[x&-]?([a-z]\d+)/i.exec(notation.toLowerCase()) ?? [];
  if (Math.abs(fileOf(to) - fileOf(notation)) !== 1) return false;
  const beside = [-1, 1].map((step) => makeSquare(fileOf(notation), rankOf(to) + step));
  return geometry.squares.some(
    (index) =>
      cells[index]! & turn && beside.includes(squareAt(index)) && rolesOf(cells[index]!).includes('pawn'),
  );
}

/**
 * What a phrase may mean in English letters or in the dialect's, and the reading to explain if it means nothing.
 * A letter that is also a file is held to the care that the English b is.
 */
export function readBothAlphabets<Move extends NamedMove>(
  position: Position,
  dialect: Dialect,
  phrase: Phrase,
  movesOf: (phrase: Phrase) => Move[],
): { meant: Move[]; likeliest: Phrase } {
  const reading = (notation: string): Phrase => ({ ...phrase, notation });
  const read = (notation: string | null) => (notation ? movesOf(reading(notation)) : []);
  const notation = withEnglishPromotion(dialect, phrase.notation).replace(/^\((\p{L}{2,4})\)/u, '$1');
  const english = [...new Set([phrase.notation, notation])].flatMap(read);
  const asEnglish = { meant: english, likeliest: reading(notation) };
  const first = phrase.subject.length === 0 && firstLetter(dialect, notation);
  if (!first) return asEnglish;

  const pair = asPair(dialect, notation);
  const isSurelyPair = pair && /^\p{Lu}.*\p{Ll}/u.test(first.rest);
  const lone = !isSurelyPair && AFTER_LETTERS.test(first.rest) ? first.english + first.rest : null;
  let own = read(lone);
  if (own.length === 0 || !/^\p{Ll}/u.test(first.rest)) own = [...own, ...read(pair)];

  const isFile = /^[a-z]$/i.test(first.typed) && fileOf(first.typed.toLowerCase()) < position.variant.files;
  const isSmall = isFile && /^[a-z]/.test(notation);
  if (isFile && /^\d/.test(first.rest)) {
    const byRank = isSmall && english[0] ? [] : own.filter(({ san }) => /^.\d/.test(san));
    return { ...asEnglish, meant: [...english, ...byRank] };
  }
  // A "dxe5" that the pawn cannot play must not move the queen.
  if (isSmall && (english[0] ? /^[x&]/.test(first.rest) : hasPawnFor(position, notation))) return asEnglish;
  return { meant: [...english, ...own], likeliest: reading(lone ?? pair ?? notation) };
}
