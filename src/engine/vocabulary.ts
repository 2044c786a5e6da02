export const COLORS = ['white', 'black'] as const;
export type Color = (typeof COLORS)[number];
export type ByColor<T> = Record<Color, T>;

export const opposite = (color: Color): Color => (color === 'white' ? 'black' : 'white');

export const byColor = <T>(make: (color: Color) => T): ByColor<T> => ({
  white: make('white'),
  black: make('black'),
});

/** In the order in which a pair is written. The last two are tokens. */
export const ROLES = [
  'king',
  'queen',
  'rook',
  'bishop',
  'knight',
  'pikeman',
  'pawn',
  'militia',
  'wall',
] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_LETTERS: Record<Role, string> = {
  king: 'K',
  queen: 'Q',
  rook: 'R',
  bishop: 'B',
  knight: 'N',
  pikeman: 'M',
  pawn: 'P',
  militia: 'T',
  wall: 'W',
};

export const roleOfLetter = (letter: string): Role | undefined =>
  ROLES.find((role) => ROLE_LETTERS[role] === letter.toUpperCase());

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

export const isToken = (role: Role): boolean => role === 'militia' || role === 'wall';

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c" */
export const listed = (items: readonly string[], word = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Someone's input, shortened and without control characters, for a refusal. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 80).replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ')];
  return `"${characters.slice(0, 30).join('')}${characters.length > 30 ? '…' : ''}"`;
}
