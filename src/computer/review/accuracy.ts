import type { Judged } from '../../engine/review.js';
import type { Color } from '../../engine/vocabulary.js';

// The method is the one that Lichess publishes, so that the figures can be compared with its own.

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** 100 for a move that loses nothing, about 65 for a loss of 10 points, and 25 for one of 30. */
const accuracyOfMove = ({ before, after }: Judged): number =>
  clamp(103.1668 * Math.exp(-0.04354 * (before - after)) - 2.1669, 0, 100);

function spreadOf(values: number[]): number {
  const mean = sum(values) / values.length;
  return Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length);
}

/** Half-way between a mean that weighs the moves of a swinging game most, and one that weighs the worst most. */
export function accuracyOf(moves: Judged[], graph: number[], color: Color): number | null {
  const window = clamp(Math.floor(moves.length / 10), 2, 8);
  const own = moves.flatMap((move, place) => {
    if (move.color !== color) return [];
    const start = Math.max(0, place + 2 - window);
    return {
      accuracy: accuracyOfMove(move),
      weight: clamp(spreadOf(graph.slice(start, start + window)), 0.5, 12),
    };
  });
  if (own.length === 0) return null;
  const weighted =
    sum(own.map(({ accuracy, weight }) => accuracy * weight)) / sum(own.map(({ weight }) => weight));
  const harmonic = own.length / sum(own.map(({ accuracy }) => 1 / Math.max(1, accuracy)));
  return Math.round((weighted + harmonic) / 2);
}
