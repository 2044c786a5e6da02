export { line } from './line.js';
export { puzzle } from './puzzle.js';
