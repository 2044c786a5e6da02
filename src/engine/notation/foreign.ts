import type { Variant } from '../variants/variant.js';
import { type Role, roleIn } from '../vocabulary.js';
import type { Phrase } from './worded.js';

/** Capitals that we read as a pawn or its file, with the pieces that they stand for elsewhere. */
const ELSEWHERE: Record<string, Role[]> = {
  A: ['bishop'], // Spanish, Italian
  C: ['knight'], // French, Spanish, Italian, Portuguese
  D: ['queen'], // German, French, Spanish and many more
  F: ['bishop'], // French, Turkish, Hungarian
  G: ['bishop'], // Polish
  H: ['queen', 'knight'], // Polish; Hungarian
  J: ['knight'], // Czech
  P: ['knight', 'pikeman'], // Dutch; the pikeman's own initial
};

/** What "Cxd4" says if its capital is a piece's letter, and not the c-pawn as a phone writes it. */
export function foreignReadings(variant: Variant, phrase: Phrase): Phrase[] {
  const { notation, worded } = phrase;
  const letter = notation.charAt(0);
  const isOurs = (roleIn(variant, letter) ?? 'pawn') !== 'pawn';
  if (worded || isOurs || !/^.[x&-]?[a-z]\d+$/i.test(notation)) return [];
  return (ELSEWHERE[letter] ?? [])
    .filter((role) => variant.roles.includes(role))
    .map((role) => ({ ...phrase, subject: [role], notation: notation.slice(1) }));
}
