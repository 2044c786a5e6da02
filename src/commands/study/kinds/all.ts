export { line } from './line.js';
