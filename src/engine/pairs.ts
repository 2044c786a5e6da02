import { PIECES } from './pieces.js';
import { combines, ROLE_LETTERS, ROLES, type Role } from './vocabulary.js';

export const inWrittenOrder = (a: Role, b: Role): number => ROLES.indexOf(a) - ROLES.indexOf(b);

/** The letters of a piece or pair in written order: `N`, `RN`. */
export function lettersOf(roles: readonly Role[]): string {
  let letters = '';
  for (const role of roles.length > 1 ? roles.toSorted(inWrittenOrder) : roles) letters += ROLE_LETTERS[role];
  return letters;
}

/** The game's own name for a pair, if it has one: `Knook`. */
export const pairName = (one: Role, other: Role): string | undefined =>
  PIECES[one].pairNames?.[ROLE_LETTERS[other]] ?? PIECES[other].pairNames?.[ROLE_LETTERS[one]];

/** Every pair that these roles can form, in written order. */
export function pairsOf(roles: readonly Role[]): [Role, Role][] {
  const ordered = ROLES.filter((role) => roles.includes(role) && combines(role));
  return ordered.flatMap((first, index) =>
    ordered.slice(index).map((second): [Role, Role] => [first, second]),
  );
}
