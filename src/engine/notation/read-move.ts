import type { Position } from '../board/position.js';
import { accept, type Result, refuse } from '../vocabulary.js';
import { type Dialect, inEnglish } from './dialect.js';
import { fits } from './fit.js';
import { foreignReadings } from './foreign.js';
import type { MoveRefusal } from './move-refusal.js';
import { readBothAlphabets } from './own-letters.js';
import { whyIllegal, whyNoCastling, wingOf } from './refusal.js';
import { type NamedMove, nameMoves } from './san.js';
import { splitLabel, tidy } from './tidy.js';
import { foreignLetterIn, intentsOf, looksLikeTwoSquares } from './typed.js';
import { type Phrase, readingsOf, readPhrase, wingsIn } from './worded.js';

export type Reading<Move> =
  | { kind: 'move'; move: Move }
  | { kind: 'choices'; choices: Move[] }
  | { kind: 'refused'; reason: MoveRefusal };

export const MAX_LENGTH = 200;

const refused = (reason: MoveRefusal): Reading<never> => ({ kind: 'refused', reason });
const bare = (san: string): string => san.replace(/[+#]$/, '');

export const oneOf = <Move>(choices: Move[]): Reading<Move> | null =>
  choices.length > 1 ? { kind: 'choices', choices } : choices[0] ? { kind: 'move', move: choices[0] } : null;

export const movesIn = <Move>(reading: Reading<Move>): Move[] =>
  reading.kind === 'move' ? [reading.move] : reading.kind === 'choices' ? reading.choices : [];

const preferring = <T>(items: T[], test: (item: T) => boolean): T[] =>
  items.some(test) ? items.filter(test) : items;

/** The move of which this is the SAN, check signs and annotations aside. */
export function moveWritten<Move extends NamedMove>(moves: Move[], text: string): Move | undefined {
  const san = text.slice(0, MAX_LENGTH).replace(/[^\w]+$/, '');
  return moves.find((move) => bare(move.san) === san);
}

function movesMeant<Move extends NamedMove>(position: Position, moves: Move[], phrase: Phrase): Move[] {
  const { notation, subject, meets, promotion, splits, enPassant } = phrase;
  const isNotation = !subject[0] && !meets[0] && !promotion && splits === null && !phrase.anyPiece;
  const exact = isNotation && !looksLikeTwoSquares(notation) && moveWritten(moves, notation);
  if (exact && (exact.enPassant || !enPassant)) return [exact];

  const intents = intentsOf(position.variant, phrase);
  const fitting = (some: typeof intents) =>
    moves.filter((move) => some.some((intent) => fits(position, intent, move)));
  // "b1c3" is two squares if it can be, while "B1c3" may as well be a bishop's own notation.
  const asSquares = /^[a-z]/.test(notation)
    ? fitting(intents.filter(({ doubt }) => doubt !== 'two-squares'))
    : [];
  const meant = asSquares.length > 0 ? asSquares : fitting(intents);
  return enPassant ? preferring(meant, (move) => move.enPassant) : meant;
}

/** What all the readings of one text share. */
interface Question<Move> {
  position: Position;
  moves: Move[];
  typed: string;
  dialect: Dialect | undefined;
}

function readOneWay<Move extends NamedMove>(
  { position, moves, typed, dialect }: Question<Move>,
  text: string,
) {
  const { variant } = position;
  const wings = wingsIn(text);
  if (wings) {
    const castles = moves.filter((move) => move.kind === 'castle' && wings.includes(wingOf(move)));
    return oneOf(castles) ?? refused(whyNoCastling(position, wings));
  }
  const castlesTo = /^(\S+) ?· ?castle$/i.exec(text)?.[1];
  const phrase = readPhrase(castlesTo ? `to ${castlesTo}` : text);
  if (!phrase) return refused({ code: 'not-a-move', text: typed });
  const movesOf = (reading: Phrase) =>
    movesMeant(position, moves, reading).filter(({ kind }) => !castlesTo || kind === 'castle');
  // A figurine has become its English letter, and means no other piece.
  const { meant, likeliest } =
    dialect && !/[♔-♟]/.test(typed)
      ? readBothAlphabets(position, dialect, phrase, movesOf)
      : { meant: movesOf(phrase), likeliest: phrase };
  const foreign = dialect || /[♙♟]/.test(typed) ? [] : foreignReadings(variant, phrase).flatMap(movesOf);
  if (meant.length > 0) return oneOf([...new Set([...meant, ...foreign])])!;
  const intents = intentsOf(variant, likeliest);
  const letter =
    foreign.length > 0
      ? phrase.notation.charAt(0)
      : intents.every(({ doubt }) => doubt) && foreignLetterIn(variant, likeliest);
  if (letter) return refused({ code: 'foreign-letter', letter, roles: variant.roles });
  if (intents.length === 0) return refused({ code: 'not-a-move', text: typed });
  return refused(whyIllegal(position, moves, intents) ?? { code: 'no-move-fits', text: typed });
}

const anyOf = <Move>(readings: Reading<Move>[]): Reading<Move> | null =>
  oneOf([...new Set(readings.flatMap(movesIn))]);

const isUnread = (reading: Reading<unknown>): boolean =>
  reading.kind === 'refused' && reading.reason.code === 'not-a-move';

function readText<Move extends NamedMove>(question: Question<Move>, text: string) {
  const readings = readingsOf(text).map((reading) => readOneWay(question, reading));
  return anyOf(readings) ?? readings[0]!;
}

function readEnglish<Move extends NamedMove>(question: Question<Move>, english: string): Reading<Move> {
  const text = tidy(english);
  const label = splitLabel(text);
  if (!label) return readText(question, text);

  // Someone may have edited one half of a label, so the halves must agree.
  const written = moveWritten(question.moves, label.san);
  const bySan = written ? oneOf([written])! : readText(question, label.san);
  const byWords = readText(question, label.words);
  if (bySan.kind === 'refused' || isUnread(byWords)) return bySan;
  if (byWords.kind === 'refused') return byWords;
  const agreed = movesIn(bySan).filter((move) => movesIn(byWords).includes(move));
  return oneOf(agreed) ?? oneOf([...movesIn(bySan), ...movesIn(byWords)])!;
}

/**
 * Finds the one move of `moves` that a person meant, or the several that they might have, or says why none.
 * It takes notation, two squares, words, and the labels that Knook gives to moves, in English or the `dialect`.
 */
export function readTypedMove<Move extends NamedMove>(
  position: Position,
  moves: Move[],
  typed: string,
  dialect?: Dialect,
): Reading<Move> {
  if (position.kings.includes(0, 1)) return refused({ code: 'king-destroyed' });
  if (typed.length > MAX_LENGTH) return refused({ code: 'not-a-move', text: typed.slice(0, MAX_LENGTH) });
  const read = (text: string) => readEnglish({ position, moves, typed, dialect }, text);
  if (!dialect || wingsIn(tidy(typed))) return read(typed);
  const readings = inEnglish(dialect, typed).map(read);
  return anyOf(readings) ?? readings.find((reading) => !isUnread(reading)) ?? read(typed);
}

/** For records and buttons, where nobody can be asked to choose, and a move's own SAN means that move. */
export function readWrittenMove<Move extends NamedMove>(
  position: Position,
  moves: Move[],
  text: string,
): Result<Move, MoveRefusal> {
  const written = moveWritten(moves, text);
  return written ? accept(written) : soleMove(readTypedMove(position, moves, text));
}

export function soleMove<Move extends NamedMove>(reading: Reading<Move>): Result<Move, MoveRefusal> {
  if (reading.kind === 'move') return accept(reading.move);
  if (reading.kind === 'refused') return refuse(reading.reason);
  return refuse({ code: 'ambiguous-move', sans: reading.choices.map(({ san }) => san) });
}

/** Reads a written move and plays it on the position. */
export function playTypedMove(position: Position, text: string): Result<NamedMove, MoveRefusal> {
  const move = readWrittenMove(position, nameMoves(position), text);
  if (move.ok) position.make(move.value.code);
  return move;
}
