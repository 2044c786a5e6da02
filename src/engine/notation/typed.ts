import type { Variant } from '../variants/index.js';
import { fileOf, type Role, roleIn, type Square } from '../vocabulary.js';
import type { Phrase } from './worded.js';

/** One way to understand what someone typed. Empty strings and lists stand for what they left out. */
export interface Intent extends Pick<Phrase, 'leaves' | 'meets' | 'promotion' | 'splits' | 'worded'> {
  /** Empty for bare coordinates, which fit anything. */
  traveller: Role[];
  file: string;
  rank: string;
  sign: '' | 'x' | '&';
  to: Square;
  /**
   * What else the text more likely is, which narrows the moves that this reading may mean:
   * two squares ("B1c3" as a bishop), a foreign piece ("Cc3" as a pawn), or a piece in one case ("bb4" or "CC3" as a pawn).
   */
  doubt: 'two-squares' | 'capital' | 'one-case' | null;
}

const WITH_TARGET = /^([a-wyz])?(\d{1,2})?-?([x&])?-?([a-z]\d{1,2})(?:[=/]?\(?([a-z])\)?)?$/;
const WITHOUT_TARGET = /^([a-wyz])?(\d{1,2})?([x&])?$/;

const isFile = (variant: Variant, letter: string): boolean => fileOf(letter) < variant.files;

export const looksLikeTwoSquares = (notation: string): boolean => /^[a-z]\d+[x&-]?[a-z]\d/i.test(notation);

function doubtAbout(variant: Variant, { notation, subject }: Phrase, letters: number, intent: Intent) {
  const { file, rank, sign, to } = intent;
  if (subject.length > 0) return null;
  if (letters === 1 && !file && rank && isFile(variant, notation.toLowerCase())) return 'two-squares';
  if (letters > 0 || !file || rank || !to) return null;
  const across = Math.abs(fileOf(file) - fileOf(to));
  if (/^[A-Z]/.test(notation))
    return sign && across <= 1 ? null : /[a-z]/.test(notation) ? 'capital' : 'one-case';
  return across === 0 && !sign ? 'one-case' : null;
}

/** The reading in which the first `letters` letters name what travels. */
function intentOf(variant: Variant, phrase: Phrase, letters: number, pattern: RegExp): Intent | null {
  const { subject, leaves, meets, splits, worded } = phrase;
  const notation = phrase.notation.replace(/^\(([a-z]{2})\)/i, '$1');
  const roles = [...notation.slice(0, letters)].flatMap((letter) => roleIn(variant, letter) ?? []);
  const match = pattern.exec(notation.slice(letters).toLowerCase());
  if (roles.length < letters || !match) return null;
  const [, file = '', rank = '', sign = '', to = '', promotionLetter] = match;
  const promotion = promotionLetter ? roleIn(variant, promotionLetter) : phrase.promotion;
  if (promotion === undefined || (promotionLetter && phrase.promotion)) return null;

  if (rank && !file && letters + subject.length === 0) return null;
  if (file && !isFile(variant, file) && (!rank || roleIn(variant, file))) return null;
  const isPieceLetter =
    /[a-z]/.test(notation) && /[A-Z]/.test(notation.charAt(letters)) && roleIn(variant, file);
  if (isPieceLetter && !rank && subject.length === 0) return null;

  const named = [...subject, ...roles];
  const intent: Intent = {
    traveller: named.length > 0 || rank || phrase.anyPiece ? named : ['pawn'],
    file,
    rank,
    sign: sign === 'x' || sign === '&' ? sign : '',
    to,
    promotion,
    leaves,
    meets,
    splits,
    worded,
    doubt: null,
  };
  return { ...intent, doubt: doubtAbout(variant, phrase, letters, intent) };
}

/** Every way to split a phrase into letters, origin, sign, target and promotion, the likeliest first. */
export function intentsOf(variant: Variant, phrase: Phrase): Intent[] {
  const { notation, subject, endsAtOrigin, worded } = phrase;
  const patterns = [
    ...(endsAtOrigin === 'yes' ? [] : [WITH_TARGET]),
    ...(endsAtOrigin !== 'no' || (worded && /[x&]$/i.test(notation)) ? [WITHOUT_TARGET] : []),
  ];
  return patterns
    .flatMap((pattern) =>
      (subject.length > 0 ? [0] : [0, 1, 2]).flatMap(
        (letters) => intentOf(variant, phrase, letters, pattern) ?? [],
      ),
    )
    .sort((a, b) => Number(a.doubt !== null) - Number(b.doubt !== null));
}

/** A letter that stands where a piece's would, and is not one of this variant's. */
export function foreignLetterIn(variant: Variant, { notation, subject }: Phrase): string | null {
  const first = /^(Кр|\p{L})(?=[a-z]?\d{0,2}[x&-]?[a-z]\d{1,2}(?!\d))(?!\d|x\d)/iu.exec(notation)?.[1];
  const last = /[a-z]\d+[=/]?\(?(\p{L})\)?$/iu.exec(notation)?.[1];
  const letters = [subject.length > 0 ? undefined : first, last];
  return letters.find((letter) => letter && !roleIn(variant, letter)) ?? null;
}

export const startsAt = ({ file, rank }: Intent, square: Square): boolean =>
  (!file || square.charAt(0) === file) && (!rank || square.slice(1) === rank);

/** Whether `roles` has all of `named`. */
export const holds = (roles: Role[], named: Role[]): boolean =>
  named.length < 2
    ? named.every((role) => roles.includes(role))
    : `${roles.toSorted()}` === `${named.toSorted()}`;
