import { parseFen } from '../board/fen.js';
import { hasLegalMove } from '../board/legal.js';
import { PIECES } from '../pieces.js';
import { isToken, ROLES, type Role } from '../vocabulary.js';
import type { Variant } from './variant.js';

// These faults are for whoever writes a variant or a piece, and stop Knook as it loads. No player sees one.

type Fault = string | false | undefined;

const isBetween = (number: number, low: number, high: number): boolean =>
  Number.isInteger(number) && number >= low && number <= high;

function pieceFaults(role: Role): Fault[] {
  const { code, letter, kind, slides = [], leaps = [], marches, defence } = PIECES[role];
  const others = ROLES.filter((other) => other !== role).map((other) => PIECES[other]);
  const lineOf = ([a, b]: readonly [number, number]) => (a === b ? 'diagonal' : a * b === 0 && 'straight');
  const ways = [...slides, ...leaps.map((leap) => leap.toSorted().join())];
  return [
    (!isBetween(code, 1, 15) || others.some((other) => other.code === code)) &&
      'needs a code of its own, from 1 to 15',
    (!/^[A-NP-WYZ]$/.test(letter) || others.some((other) => other.letter === letter)) &&
      'needs a capital letter of its own, other than O and X',
    (kind === 'king' || kind === 'pawn') && role !== kind && `cannot be a second kind of ${kind}`,
    marches && (kind === 'officer' || ways.length > 0) && 'can march only as a token with no other move',
    leaps.some((leap) => !leap.every((length) => isBetween(length, 0, 4)) || !leap.some(Boolean)) &&
      'can leap only from 1 to 4 squares',
    (new Set(ways).size < ways.length ||
      leaps.some((leap) => slides.some((line) => line === lineOf(leap)))) &&
      'reaches one square in two ways',
    defence.length === 0 && 'needs a defence die',
  ].map((fault) => fault && `the ${role} ${fault}`);
}

function boardFaults({ id, files, ranks, pawnRank, roles, promotions }: Variant): Fault[] {
  const misfit = promotions.find((role) => !roles.includes(role) || PIECES[role].kind !== 'officer');
  return [
    !/^[a-z][a-z0-9]*$/.test(id) && 'its id must be small letters and digits',
    !(isBetween(files, 4, 12) && isBetween(ranks, 4, 12)) && 'it needs from 4 to 12 files and ranks',
    !isBetween(pawnRank, 1, Math.min(ranks / 2 - 1, ranks - 4)) &&
      'its pawnRank must leave a rank behind it, and a double step that stops short of the far rank',
    !roles.includes('king') && 'its roles need a king',
    roles.includes('pawn') && promotions.length === 0 && 'its pawns need promotions',
    !roles.includes('pawn') && promotions.length > 0 && 'promotions do nothing without pawns',
    misfit && `a pawn cannot promote to the ${misfit}, which is not one of its officers`,
  ];
}

function flagFaults({ roles, promotions, pairs, check, battles, cards, setup }: Variant): Fault[] {
  return [
    cards && !battles && 'cards do nothing without battles, which deal them',
    setup && !battles && 'setup does nothing without battles, whose roll-off follows it',
    check && battles && 'check cannot go with battles, as a held attack would leave a king in check',
    !cards && roles.some(isToken) && 'tokens do nothing without cards, which make them',
    cards &&
      !(roles.includes('militia') && roles.includes('wall')) &&
      'cards need militia and wall in its roles',
    pairs &&
      roles.includes('pawn') &&
      promotions[0] !== 'queen' &&
      'pairs need the queen as the first promotion, as a carried pawn becomes one',
    pairs &&
      roles.every((role) => role === 'king' || isToken(role)) &&
      'pairs do nothing with no piece to combine',
  ];
}

function startFaults(variant: Variant): Fault[] {
  const start = parseFen(variant, variant.startFen);
  if (!start.ok) return [`its startFen is refused: ${JSON.stringify(start.reason)}`];
  if (!hasLegalMove(start.value)) return ['its startFen is already over'];
  if (!variant.setup) return [];
  const placed = /\/([A-Z]+) /.exec(variant.startFen)?.[1]?.replace(/[KQP]/g, '');
  return [
    !placed && 'setup does nothing without a full back rank that has more than a king and queen',
    /(.).*\1.*\1/.test(placed ?? '') && 'setup cannot put three like pieces on different colours',
  ];
}

/** The variant, or an error that names what in it does nothing or cannot work. */
export function checked(variant: Variant): Variant {
  const faults = [...variant.roles.flatMap(pieceFaults), ...boardFaults(variant), ...flagFaults(variant)];
  const named = (faults.some(Boolean) ? faults : startFaults(variant)).filter(Boolean);
  if (named.length > 0) throw new Error(`The variant "${variant.id}" is faulty: ${named.join('; ')}`);
  return variant;
}
