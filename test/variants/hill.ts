import { fileAt, rankAt } from '../../src/engine/board/geometry.js';
import type { Position } from '../../src/engine/board/position.js';
import { chess } from '../../src/engine/variants/chess.js';
import type { Variant } from '../../src/engine/variants/variant.js';

function stepsToHill({ kings, variant }: Position, side: number): number {
  const king = kings[side] ?? 0;
  const gap = (place: number, size: number) => Math.floor(Math.abs(place - (size - 1) / 2));
  return Math.max(gap(fileAt(king), variant.files), gap(rankAt(king), variant.ranks));
}

export const hill: Variant = {
  ...chess,
  id: 'hill',
  name: 'King of the Hill',
  goal: {
    isReached: (position, side) => stepsToHill(position, side) === 0,
    isPossible: () => true,
    pull: (position, side) => 400 >> stepsToHill(position, side),
  },
};
