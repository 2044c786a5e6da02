import { lettersOf } from '../pairs.js';
import { type Role, roleOfLetter, type Square } from '../vocabulary.js';

/** One way to understand what someone typed. Empty strings stand for what they left out. */
export interface Intent {
  /** Letters of what travels, in written order. Empty for bare coordinates, which fit anything. */
  travels: string;
  file: string;
  rank: string;
  sign: '' | 'x' | '&';
  to: Square;
  promotion: Role | null;
  /** The text is more likely something else, so this reading counts only if it is a move's own notation. */
  farFetched: boolean;
}

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

/** Drops what people write around a move, and keeps its letter case. */
export function tidy(typed: string): { text: string; enPassant: boolean } {
  const plain = typed
    .normalize('NFKC')
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'.charAt(FIGURINES.indexOf(figurine) % 6))
    .replace(/[\p{Cf}`"'“”‘’]|\ufe0e|\ufe0f/gu, '')
    .replace(/[\p{Pd}−→]|->/gu, '-')
    .replace(/[×:]/g, 'x')
    .replace(/^\s*(\d+\s*[.)][.\s]*|\.+|[1-9]\d*\s+(?=[a-z0]))/i, '')
    .replace(/\s+to\s+|\s+/gi, '')
    .replace(/[+#!?]/g, '');
  const text = plain.replace(/(?<=\d)\(?e\.?p\.?\)?$/i, '');
  return { text: text.replace(/[.,;]+$/, ''), enPassant: text !== plain };
}

/** 0 for the king's side and 1 for the queen's, or null if the text is not castling. */
export function castlingSide(text: string): 0 | 1 | null {
  const match = /^[o0]-?[o0](-?[o0])?$/i.exec(text);
  return match && (match[1] ? 1 : 0);
}

const AFTER_LETTERS = /^([a-wyz])?(\d{1,2})?(?:([x&])|->?)?([a-z])(\d{1,2})(?:[=/]?\(?([a-z])\)?)?$/;

/** Every way to split tidy text into letters, origin, sign, target and promotion, the likeliest first. */
export function intentsOf(text: string): Intent[] {
  const lower = text.toLowerCase().replace(/^\(([a-z]{2})\)/, '$1');
  const mixedCase = /[a-z]/.test(text) && /[A-Z]/.test(text);
  const intents: Intent[] = [];
  for (const length of [0, 1, 2]) {
    const roles = [...lower.slice(0, length)].map(roleOfLetter).filter((role) => role !== undefined);
    const match = AFTER_LETTERS.exec(lower.slice(length));
    if (roles.length < length || !match) continue;
    const [, file = '', rank = '', sign = '', toFile = '', toRank = '', promotionLetter] = match;
    const promotion = promotionLetter ? roleOfLetter(promotionLetter) : null;
    if (promotion === undefined || (file && roleOfLetter(file) && file !== 'b')) continue;
    if (file === 'b' && mixedCase && text.charAt(length) === 'B') continue;
    if (length === 0 && rank && !file) continue;

    // "b1c3" is coordinates rather than a bishop from rank 1, and "bb4" a bishop rather than the b-pawn.
    const hidesCoordinates = lower.startsWith('b') && length === 1 && !file && rank !== '';
    const hidesBishop = length === 0 && file === 'b' && toFile === 'b' && !rank;
    intents.push({
      travels: length > 0 ? lettersOf(roles) : rank ? '' : 'P',
      file,
      rank,
      sign: sign === 'x' || sign === '&' ? sign : '',
      to: toFile + toRank,
      promotion,
      farFetched: hidesBishop || (hidesCoordinates && !(mixedCase && text.startsWith('B'))),
    });
  }
  return intents.sort((a, b) => Number(a.farFetched) - Number(b.farFetched));
}

export const startsAt = ({ file, rank }: Intent, square: Square): boolean =>
  (!file || square.charAt(0) === file) && (!rank || square.slice(1) === rank);
