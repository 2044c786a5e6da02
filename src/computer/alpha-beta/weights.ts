import type { Variant } from '../../engine/variants/index.js';
import * as chess from './chess-weights.js';
import * as chessplus from './chessplus-weights.js';

/** Where pieces combine, even what chess has too is worth something else. */
export const weightsOf = ({ pairs }: Variant): { EARLY: Int16Array; LATE: Int16Array } =>
  pairs ? chessplus : chess;
