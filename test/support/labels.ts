import { PIECES } from '../../src/engine/pieces.js';
import { capitalize, ROLES } from '../../src/engine/vocabulary.js';
import { pieceName } from './words.js';

const roleOf = (letter) => ROLES.find((role) => PIECES[role].letter === letter);

/** What a button tells a player: "Knight b1" for a knight's picture, or its letter, before "b1". */
export function spoken({ label, emoji }) {
  const [, letters, rest] = /^([KQRBNMPTW]{1,2}) ([a-j]\d+(?: .+)?)$/.exec(label ?? '') ?? [];
  const roles = emoji?.name.split('_').slice(1) ?? (letters && [...letters].map(roleOf));
  return roles ? `${capitalize(pieceName(roles))} ${rest ?? label}` : label;
}

/** In a crowded panel, a pawn is only its square. */
export const begins = (label, wanted) => !!label && (label.startsWith(wanted) || `Pawn ${label}` === wanted);
