export { lesson } from '../lessons/lesson-board.js';
export { puzzle } from '../puzzles/puzzle-board.js';
export { review } from '../reviews/retry-board.js';
export { proposal } from '../votes/proposal-board.js';
export { line } from './line.js';
