import { ROLE_LETTERS, type Role, roleOfLetter } from '../vocabulary.js';
import { folded, type Gloss, type Glossary } from './glossary.js';

/** How the speakers of some language type moves. It is only data, which `words` takes from the catalog. */
export interface Dialect {
  /** By the letters as `inLatin` gives them, in capitals. */
  letters: ReadonlyMap<string, Role>;
  /** Small letters of another script, and the Latin ones that they stand for. "х#" is х before a digit. */
  lookAlikes: ReadonlyMap<string, string>;
  names: Readonly<Record<Role, string>>;
  /** Folded words that mark a piece as the one taken, wherever it stands. */
  victimMarks: readonly string[];
  /** The words of a move. */
  moves: Glossary;
  /** The words between a premove's moves. Those inside a move mean `IN_MOVE`. */
  lines: Glossary;
}

export const IN_MOVE = '·';

export const inLatin = ({ lookAlikes }: Pick<Dialect, 'lookAlikes'>, text: string): string =>
  text.replace(/\p{L}(?=(\d)?)/gu, (letter, digit) => {
    const small = letter.toLowerCase();
    const latin = (digit && lookAlikes.get(`${small}#`)) || lookAlikes.get(small);
    return latin ? (small === letter ? latin : latin.toUpperCase()) : letter;
  });

export interface Letter {
  typed: string;
  /** The English letter for the same piece. */
  english: string;
  rest: string;
}

/** The piece letter that the text starts with: the dialect's, or else the English. */
export function firstLetter({ letters }: Dialect, text: string, isInPair = false): Letter | null {
  for (const typed of [text.slice(0, 2), text.slice(0, 1)]) {
    const [own, english] = [letters.get(typed.toUpperCase()), roleOfLetter(typed)];
    // A lone pawn has no letter, so the German B is free to be a bishop.
    const role = own === 'pawn' && !isInPair ? (english ?? own) : (own ?? english);
    if (role) return { typed, english: ROLE_LETTERS[role], rest: text.slice(typed.length) };
  }
  return null;
}

/** Whether a capital of this SAN is another piece's letter in the dialect, as R is a king's in French. */
export const readsOtherwise = ({ letters }: Dialect, san: string): boolean =>
  [...san].some((letter) => letters.has(letter) && roleOfLetter(letter) !== letters.get(letter));

/** "tour f1" for Rf1, which nobody can take for another piece's move. */
export const withName = ({ names }: Dialect, san: string): string =>
  san.replace(/^[A-Z](?![A-Z-])/, (letter) => `${names[roleOfLetter(letter)!]} `);

const MOST_READINGS = 24;

/** Some languages may name the victim first, by its case. English may not. */
function withMoverFirst({ victimMarks, names }: Dialect, glosses: Gloss[]): Gloss[] {
  const verb = glosses.findIndex(({ meanings }) => meanings.includes('takes'));
  if (verb < 0) return glosses;
  const [before, after] = [glosses.slice(0, verb), glosses.slice(verb + 1)];
  const isPiece = ({ meanings }: Gloss) => meanings.some((each) => each.replace('with ', '') in names);
  const isMarked = ({ text }: Gloss) => victimMarks.includes(folded(text));
  if (!before.some(isMarked) || after.some(isMarked) || !after.some(isPiece)) return glosses;
  const space = { text: ' ', meanings: [] };
  return [...after.slice(1), space, glosses[verb]!, space, ...before.slice(0, -1)];
}

/** Every way to put a move's words into English, the likeliest first. Piece letters stay as they were typed. */
export function inEnglish(dialect: Dialect, typed: string): string[] {
  const spaced = typed.replace(/(\p{L}{3,}?)(x?\p{L}\d)/giu, (all, word, square) =>
    dialect.moves.meaningsOf(word)[0] ? `${word} ${square}` : all,
  );
  // A capital before a lone square is a piece's letter, though it may also be a word: "С c4".
  if (/^\p{Lu} \p{L}\d+\W*$/u.test(typed) && firstLetter(dialect, inLatin(dialect, typed)))
    return [inLatin(dialect, typed)];
  const glosses = withMoverFirst(dialect, dialect.moves.gloss(spaced));
  let readings = [''];
  for (const [index, { text, meanings }] of glosses.entries()) {
    const [before, after] = [glosses[index - 1]?.text ?? '', glosses[index + 1]?.text ?? ''];
    const literal = inLatin(dialect, text);
    // A word of one letter may be a file or a piece, and is one if a sign touches it: "с:d4", "O-O".
    const isSigned = /[-=/(.]$/.test(before) || /^[-:&×.]/.test(after);
    const isLetter = text.length === 1 && (/[a-l]/i.test(literal) || firstLetter(dialect, literal));
    const words = text.length === 1 && isSigned ? [] : meanings;
    const options = words.length === 0 || isLetter ? [...words, literal] : words;
    const kept = readings.length * options.length > MOST_READINGS ? options.slice(0, 1) : options;
    readings = readings.flatMap((start) => kept.map((option) => start + option));
  }
  return readings.map((text) => text.replace(/['’]/g, ' ').replace(/\s+(?=[:?]\s)/, ''));
}
