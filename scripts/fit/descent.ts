import { Evaluator } from '../../src/computer/alpha-beta/evaluate.js';
import { FULL_PHASE } from '../../src/computer/alpha-beta/survey.js';
import { BLACK, WHITE } from '../../src/engine/board/cell.js';
import { positionOf } from '../../test/support/board.js';
import { repeat } from '../progress.js';

/** A position's FEN, and White's expected result from 0 to 1. */
export type Label = [string, number];

const [EPOCHS, BATCH] = [40, 4096];

/** The curve on which weights are fitted. It fixes what a hundredth of a pawn means. */
export const expectation = (score: number): number => 1 / (1 + Math.exp(-score / 220));

function sampleOf(variant: string, [fen, target]: Label) {
  const amounts = new Map<number, number>();
  const evaluator = new Evaluator(positionOf(variant, fen));
  evaluator.survey.trace = (term, count) => amounts.set(term, (amounts.get(term) ?? 0) + count);
  evaluator.evaluate();
  const used = [...amounts].filter(([, amount]) => amount !== 0).flat();
  const scale = evaluator.winnability(target > 0.5 ? WHITE : BLACK);
  const early = evaluator.survey.phase / FULL_PHASE;
  return { used: Int16Array.from(used), early: scale * early, late: scale * (1 - early), target };
}

/**
 * The weights that best give the labels: those for most pieces on the board, then those for few.
 * Each is drawn towards its `prior` by its `pull`, which keeps rare terms sane.
 */
export async function fitWeights(variant: string, labels: Label[], prior: number[], pulls: number[]) {
  const samples = labels.map((label) => sampleOf(variant, label));
  const terms = prior.length / 2;
  const weights = Float64Array.from(prior);
  const [drift, spread] = [new Float64Array(weights.length), new Float64Array(weights.length)];
  const batches = Math.ceil(samples.length / BATCH);

  /** One step of Adam. A batch takes evenly spaced samples, as neighbours come from the same game. */
  function step(batch: number, rate: number): number {
    const slopes = weights.map((weight, index) => (weight - prior[index]) * pulls[index] * BATCH);
    let loss = 0;
    for (let index = batch; index < samples.length; index += batches) {
      const { used, early, late, target } = samples[index];
      let score = 0;
      for (let n = 0; n < used.length; n += 2)
        score += (weights[used[n]] * early + weights[terms + used[n]] * late) * used[n + 1];
      const error = expectation(score) - target;
      loss += error ** 2;
      for (let n = 0; n < used.length; n += 2) {
        slopes[used[n]] += error * early * used[n + 1];
        slopes[terms + used[n]] += error * late * used[n + 1];
      }
    }
    slopes.forEach((slope, index) => {
      drift[index] = 0.9 * drift[index] + 0.1 * slope;
      spread[index] = 0.99 * spread[index] + 0.01 * slope ** 2;
      weights[index] -= (rate * drift[index]) / (Math.sqrt(spread[index]) + 1e-9);
    });
    return loss;
  }

  const losses = await repeat('Fitting', EPOCHS * batches, (n) =>
    step(n % batches, 1.5 * (1 - n / (EPOCHS * batches))),
  );
  const rounded = [...weights].map((weight) => Math.round(weight) + 0);
  return {
    early: rounded.slice(0, terms),
    late: rounded.slice(terms),
    loss: losses.slice(-batches).reduce((total, each) => total + each) / samples.length,
  };
}
