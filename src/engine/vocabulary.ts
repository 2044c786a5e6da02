import { PIECES, type Role } from './pieces.js';

export type { Role };

export const COLORS = ['white', 'black'] as const;
export type Color = (typeof COLORS)[number];
export type ByColor<T> = Record<Color, T>;

export const opposite = (color: Color): Color => (color === 'white' ? 'black' : 'white');

export const byColor = <T>(make: (color: Color) => T): ByColor<T> => ({
  white: make('white'),
  black: make('black'),
});

const KINDS = ['king', 'officer', 'pawn', 'token'];

/** In the order in which a pair is written. */
export const ROLES: readonly Role[] = (Object.keys(PIECES) as Role[]).sort(
  (a, b) => KINDS.indexOf(PIECES[a].kind) - KINDS.indexOf(PIECES[b].kind),
);

export const byRole = <T>(make: (role: Role) => T): Record<Role, T> =>
  Object.fromEntries(ROLES.map((role) => [role, make(role)])) as Record<Role, T>;

export const ROLE_LETTERS = byRole((role) => PIECES[role].letter);

/** For what people type: a variant knows only the letters of its own pieces. */
export const roleIn = ({ roles }: { roles: readonly Role[] }, letter: string): Role | undefined =>
  roles.find((role) => ROLE_LETTERS[role] === letter.toUpperCase());

/** For letters that Knook wrote itself. No two pieces share one. */
export const roleOfLetter = (letter: string): Role | undefined => roleIn({ roles: ROLES }, letter);

/** A square's name, such as `e4` or `j10`. */
export type Square = string;

/** Files and ranks count from 0. */
export const makeSquare = (file: number, rank: number): Square =>
  `${String.fromCharCode(97 + file)}${rank + 1}`;
export const fileOf = (square: Square): number => square.charCodeAt(0) - 97;
export const rankOf = (square: Square): number => Number(square.slice(1)) - 1;

/** A value, or why there is none. */
export type Result<T, Why = string> = { ok: true; value: T } | { ok: false; reason: Why };

export const accept = <T>(value: T): Result<T, never> => ({ ok: true, value });
export const refuse = <const Why>(reason: Why): Result<never, Why> => ({ ok: false, reason });

export const isToken = (role: Role): boolean => PIECES[role].kind === 'token';
export const combines = (role: Role): boolean => role !== 'king' && !isToken(role);

export const copiesIn = <T>(items: readonly T[], item: T): number =>
  items.filter((each) => each === item).length;

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a knight", "an archbishop" */
export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** "a, b and c" */
export const listed = (items: readonly string[], word = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Someone's input, shortened and without control characters, for a refusal. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 80).replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ')];
  return `"${characters.slice(0, 30).join('')}${characters.length > 30 ? '…' : ''}"`;
}

/** The computer's name in a record, which is English everywhere. */
export const recordedComputer = (level: number): string => `Knook level ${level}`;

export const bySquare = (a: Square, b: Square): number => fileOf(a) - fileOf(b) || rankOf(a) - rankOf(b);
