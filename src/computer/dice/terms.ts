import { ROLE_MASK, roleCode } from '../../engine/board/cell.js';
import { PIECES } from '../../engine/pieces.js';
import type { Variant } from '../../engine/variants/index.js';
import { ROLES } from '../../engine/vocabulary.js';
import { LEARNED } from './learned.js';

// The evaluation is a sum of terms: how much more of something the side on turn has, times a learned weight.

/** Each term's name, and the weight from which learning starts, in hundredths of a pawn. */
export const TERMS: [name: string, guess: number][] = [];

/** Adds terms, and returns the place of the first. */
function terms(name: string, guesses: Record<string, number> | number): number {
  const rows = typeof guesses === 'number' ? { '': guesses } : guesses;
  const first = TERMS.length;
  for (const [row, guess] of Object.entries(rows)) TERMS.push([`${name} ${row}`.trim(), guess]);
  return first;
}

/** By role code, the place of its first term. The others follow in this order. */
export const ROLE_TERMS = new Int32Array(ROLE_MASK + 1);
export const [MATERIAL, MOBILITY, CENTRE, PROGRESS, HUNT, GUARD] = [0, 1, 2, 3, 4, 5];
for (const role of ROLES) {
  const { kind, value } = PIECES[role];
  const isOfficer = kind === 'officer';
  ROLE_TERMS[roleCode(role)] = terms(role, {
    material: value,
    mobility: isOfficer ? 3 : 0,
    centre: kind === 'king' ? 0 : 1,
    progress: kind === 'king' ? -8 : kind === 'pawn' ? 4 : 0,
    hunt: isOfficer ? 5 : 0,
    guard: kind === 'king' ? 0 : 6,
  });
}

export const PROMOTES_IN = terms('pawn promotes in', { 1: 130, 2: 60, 3: 25, 4: 10 });
export const RUNS_IN = terms('pawn on a free file promotes in', { 1: 120, 2: 80, 3: 40, 4: 20 });
export const PAIR = terms('pair', -5);
export const PAIRED_OFFICERS = terms('pair of officers', -10);
export const LOOSE_OFFICER = terms('undefended officer', -8);
export const ATTACKS = terms('attacks', { 'by the mover': 5, 'by the other': 5 });
/** By the side that waits, in hundreds of what they stand to gain. */
export const THREATS = terms('threat', { first: 12, second: 35 });
export const FLIGHTS = terms('king with flights', { 0: -60, 1: -25, 2: -8 });
export const SIEGE = terms('attacked squares by the king', { each: -12, squared: -3 });
export const OPEN_LINES = terms('open lines to the king', { straight: -2, diagonal: -2 });
const checks = { safe: -35, 'safe if cramped': -60, risky: -10, 'risky if cramped': -25 };
export const CHECKS_NOW = terms('open to checks by the mover', checks);
export const CHECKS_NEXT = terms('open to checks by the other', {
  safe: -15,
  'safe if cramped': -20,
  risky: -4,
  'risky if cramped': -8,
});
export const TEMPO = terms('tempo', 20);
export const SPARE_LIVES = terms('spare life', 600);
/** In hundreds of the worth that the cards' own definitions give. */
export const CARDS = terms('cards', 100);

/** What `npm run fit-dice` writes for a variant. */
export interface Learned {
  /** Of the curve from a lead to a winning chance. */
  scale: number;
  /** By term: with full armies, and on an empty board. */
  weights: Record<string, number[]>;
}

export interface Weights {
  full: Float64Array;
  empty: Float64Array;
}

/** A variant with no weights of its own borrows those of Chess 2, and a new piece keeps its guesses. */
export const learnedFor = ({ id }: Variant): Learned => LEARNED[id] ?? LEARNED.chess2!;

const known = new WeakMap<Learned, Weights>();

export function weightsOf(learned: Learned): Weights {
  const at = (phase: number) =>
    Float64Array.from(TERMS, ([name, guess]) => learned.weights[name]?.[phase] ?? guess);
  const weights = known.get(learned) ?? { full: at(0), empty: at(1) };
  known.set(learned, weights);
  return weights;
}
