import { isDark, isOnBoard } from '../board/geometry.js';
import { depthOf } from '../cards/targets.js';
import { type Dialect, firstLetter, inLatin } from '../notation/dialect.js';
import type { Placement } from '../state/action.js';
import type { FormationRefusal } from '../state/refusals.js';
import type { Variant } from '../variants/index.js';
import { accept, type Color, copiesIn, isToken, type Result, rankOf, refuse, roleIn } from '../vocabulary.js';
import {
  fixedPlacements,
  makeFormation,
  placementsOf,
  rolesToPlace,
  squareFor,
  standardPlacements,
} from './formation.js';

const MAX_LENGTH = 200;

function readPlacements(variant: Variant, color: Color, text: string): Result<Placement[], FormationRefusal> {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const hasSquares = words.length > 0 && words.every((word) => /^[A-Z]@?[A-Z]\d\d?$/.test(word));
  const letters = hasSquares ? words.map((word) => word.charAt(0)) : (text.match(/[A-Z]/g) ?? []);
  const roles = letters.flatMap((letter) => roleIn(variant, letter) ?? []).filter((role) => !isToken(role));
  const isShaped = text.length <= MAX_LENGTH && (hasSquares || /^[A-Z\d\s.…/_-]+$/.test(text));
  if (!isShaped || roles.length < letters.length)
    return refuse({ code: 'not-a-formation', text, example: standardPlacements(variant, color) });
  if (roles.includes('pawn'))
    return refuse({ code: 'pawn-in-formation', placeable: [...new Set(rolesToPlace(variant))] });
  if (hasSquares) {
    const squares = words.map((word) => word.slice(1).replace('@', '').toLowerCase());
    return accept(roles.map((role, index) => ({ role, square: squares[index] ?? '' })));
  }
  const rows = text
    .replace(/\s/g, '')
    .replace(/…/g, '...')
    .replace(/10|\d/g, (gap) => '.'.repeat(Number(gap)))
    .split('/');
  if (rows.length > variant.pawnRank) return refuse({ code: 'too-many-ranks', ranks: variant.pawnRank });
  const uneven = rows.find((row) => row.length !== variant.files);
  if (uneven !== undefined)
    return refuse({ code: 'uneven-rank', files: variant.files, found: uneven.length });
  return accept(placementsOf(variant, color, rows));
}

function faultOf(
  variant: Variant,
  color: Color,
  { role, square }: Placement,
  placed: Placement[],
): FormationRefusal | null {
  if (!isOnBoard(variant, square) || depthOf(variant, color, square) >= variant.pawnRank) {
    const ranks = Array.from(
      { length: variant.pawnRank },
      (_, depth) => rankOf(squareFor(variant, color, 0, depth)) + 1,
    );
    return { code: 'outside-area', square, ranks };
  }
  const fixed = fixedPlacements(variant, color);
  const home = fixed.find((each) => each.role === role)?.square;
  if (home) return home === square ? null : { code: 'fixed-piece', role, home };
  const occupant = [...fixed, ...placed].find((other) => other.square === square);
  if (occupant) return { code: 'square-taken', square, role: occupant.role };
  const twin = placed.find((other) => other.role === role && isDark(other.square) === isDark(square));
  return twin ? { code: 'same-colour', role, squares: [twin.square, square] } : null;
}

/** Reads a back rank, both ranks, or pieces with their squares. Returns the formation in its one form. */
export function parseFormation(
  variant: Variant,
  color: Color,
  text: string,
): Result<string, FormationRefusal> {
  const tidied = text.slice(0, MAX_LENGTH + 1).trim();
  const read = readPlacements(variant, color, tidied.toUpperCase());
  if (!read.ok) return read;
  const wanted = rolesToPlace(variant);
  for (const role of new Set(wanted)) {
    const found = read.value.filter((each) => each.role === role).length;
    const needed = copiesIn(wanted, role);
    if (found !== needed) return refuse({ code: 'wrong-count', role, needed, found });
  }
  for (const [index, placement] of read.value.entries()) {
    const fault = faultOf(variant, color, placement, read.value.slice(0, index));
    if (fault) return refuse(fault);
  }
  return accept(makeFormation(variant, color, read.value));
}

function withEnglishLetters(dialect: Dialect, text: string): string {
  const letter = text && firstLetter(dialect, text);
  if (letter) return letter.english + withEnglishLetters(dialect, letter.rest);
  return text && text.charAt(0) + withEnglishLetters(dialect, text.slice(1));
}

/** Reads a formation in English letters or the dialect's. An army has every kind of piece, so only one can fit. */
export function parseTypedFormation(
  variant: Variant,
  color: Color,
  typed: string,
  dialect: Dialect | undefined,
): Result<string, FormationRefusal> {
  const english = parseFormation(variant, color, typed);
  const isForeign = !english.ok && english.reason.code === 'not-a-formation';
  if (!dialect || !isForeign || typed.length > MAX_LENGTH) return english;
  const text = inLatin(dialect, typed).toUpperCase();
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const placed = words.flatMap((word) => {
    const letter = firstLetter(dialect, word);
    return letter && /^@?[A-Z]\d\d?$/.test(letter.rest) ? letter.english + letter.rest : [];
  });
  const own = parseFormation(
    variant,
    color,
    placed.length === words.length ? placed.join(' ') : withEnglishLetters(dialect, text),
  );
  return !own.ok && own.reason.code === 'not-a-formation' ? english : own;
}
