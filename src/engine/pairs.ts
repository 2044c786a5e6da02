import { ROLE_LETTERS, ROLES, type Role } from './vocabulary.js';

const PAIR_NAMES: Record<string, string> = {
  QQ: 'DQueen',
  QR: 'Quook',
  QB: 'Quishop',
  QN: 'Quight',
  QM: 'Quike',
  QP: 'Quawn',
  RR: 'DRook',
  RB: 'Biook',
  RN: 'Knook',
  RM: 'Rike',
  RP: 'Roawn',
  BB: 'DBishop',
  BN: 'Bight',
  BM: 'Bike',
  BP: 'Biawn',
  NN: 'DKnight',
  NM: 'Knike',
  NP: 'Knawn',
  MM: 'DPike',
  MP: 'Pikawn',
  PP: 'DPawn',
};

const inWrittenOrder = (a: Role, b: Role): number => ROLES.indexOf(a) - ROLES.indexOf(b);

/** The letters of a piece or pair in written order: `N`, `RN`. */
export function lettersOf(roles: readonly Role[]): string {
  let letters = '';
  for (const role of roles.length > 1 ? roles.toSorted(inWrittenOrder) : roles) letters += ROLE_LETTERS[role];
  return letters;
}

/** What players call a piece or pair: `knight`, `Knook`. */
export const pieceName = (roles: readonly Role[]): string =>
  PAIR_NAMES[lettersOf(roles)] ?? roles.join(' and ');

/** Every pair that these roles can form, in written order. */
export function pairsOf(roles: readonly Role[]): [Role, Role][] {
  const ordered = ROLES.filter((role) => roles.includes(role));
  return ordered
    .flatMap((first, index) => ordered.slice(index).map((second): [Role, Role] => [first, second]))
    .filter((pair) => lettersOf(pair) in PAIR_NAMES);
}
