export { lesson } from './lesson.js';
export { line } from './line.js';
export { puzzle } from './puzzle.js';
export { review } from './review.js';
