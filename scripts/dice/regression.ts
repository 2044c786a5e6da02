import { prospectOf } from '../../src/computer/chance.js';
import { type Learned, TERMS, weightsOf } from '../../src/computer/dice/terms.js';
import type { Sample } from './self-play.js';

// Least squares by Gauss and Newton. A term has two unknowns, its weight at the middle phase and its slope. The last
// unknown is the logarithm of the curve's scale.

const SIZE = 2 * TERMS.length + 1;
const MIDDLE = 0.6;
/** A target's variance, times the number of neighbours in its game that share its error. */
const NOISE = 0.15;
/** How far a term may plausibly move a lead from where the prior has it, in hundredths of a pawn. */
const DOUBT = 30;
const STEPS = 3;

function unknownsOf(learned: Learned): Float64Array {
  const { full, empty } = weightsOf(learned);
  const terms = TERMS.flatMap((_, n) => [empty[n] + MIDDLE * (full[n] - empty[n]), full[n] - empty[n]]);
  return Float64Array.from([...terms, Math.log(learned.scale)]);
}

function learnedFrom(unknowns: Float64Array): Learned {
  const at = (n: number, phase: number) =>
    Math.round(10 * (unknowns[2 * n] + (phase - MIDDLE) * unknowns[2 * n + 1])) / 10;
  return {
    scale: Math.round(Math.exp(unknowns[SIZE - 1])),
    weights: Object.fromEntries(TERMS.map(([name], n) => [name, [at(n, 1), at(n, 0)]])),
  };
}

function leadIn({ counts, phase }: Sample, unknowns: Float64Array): number {
  let lead = 0;
  for (let n = 0; n < counts.length; n++)
    lead += counts[n] * (unknowns[2 * n] + (phase - MIDDLE) * unknowns[2 * n + 1]);
  return lead;
}

export function errorOf(samples: Sample[], learned: Learned): number {
  const unknowns = unknownsOf(learned);
  const squares = samples.map(
    (sample) => (prospectOf(leadIn(sample, unknowns), learned.scale) - sample.target) ** 2,
  );
  return squares.reduce((total, square) => total + square, 0) / samples.length;
}

/** Solves a symmetric system of which the upper half is given. Each row ends with its right-hand side. */
function solve(rows: Float64Array[]): Float64Array {
  for (let pivot = 0; pivot < SIZE; pivot++)
    for (let row = pivot + 1; row < SIZE; row++) {
      const share = rows[pivot][row] / rows[pivot][pivot];
      for (let column = row; column <= SIZE; column++) rows[row][column] -= share * rows[pivot][column];
    }
  const answer = new Float64Array(SIZE);
  for (let row = SIZE - 1; row >= 0; row--) {
    let rest = rows[row][SIZE];
    for (let column = row + 1; column < SIZE; column++) rest -= rows[row][column] * answer[column];
    answer[row] = rest / rows[row][row];
  }
  return answer;
}

/** The weights that best explain the samples without straying far from the prior's. */
export function fit(samples: Sample[], start: Learned, prior: Learned): Learned {
  const [unknowns, expected] = [unknownsOf(start), unknownsOf(prior)];
  const doubts = TERMS.flatMap(([, guess], n) => {
    const spread = Math.sqrt(
      samples.reduce((total, { counts }) => total + counts[n] ** 2, 0) / samples.length,
    );
    const doubt = Math.max(0.15 * Math.abs(guess), DOUBT / Math.max(0.7, spread));
    return [doubt, 0.7 * doubt];
  }).concat(1);
  const places = new Int32Array(SIZE + 1);
  const slopes = new Float64Array(SIZE + 1);
  for (let step = 0; step < STEPS; step++) {
    const scale = Math.exp(unknowns[SIZE - 1]);
    const rows = doubts.map((doubt, n) => {
      const row = new Float64Array(SIZE + 1);
      row[n] = NOISE / doubt ** 2;
      row[SIZE] = row[n] * (expected[n] - unknowns[n]);
      return row;
    });
    for (const sample of samples) {
      const lead = leadIn(sample, unknowns);
      const steepness = prospectOf(lead + 0.5, scale) - prospectOf(lead - 0.5, scale);
      let size = 0;
      const add = (place: number, slope: number) => {
        places[size] = place;
        slopes[size++] = slope;
      };
      for (const [n, count] of sample.counts.entries()) {
        if (count === 0) continue;
        add(2 * n, steepness * count);
        add(2 * n + 1, steepness * count * (sample.phase - MIDDLE));
      }
      add(SIZE - 1, -steepness * lead);
      add(SIZE, sample.target - prospectOf(lead, scale));
      for (let one = 0; one < size - 1; one++) {
        const row = rows[places[one]];
        for (let other = one; other < size; other++) row[places[other]] += slopes[one] * slopes[other];
      }
    }
    for (const [n, change] of solve(rows).entries()) unknowns[n] += change;
  }
  return learnedFrom(unknowns);
}
