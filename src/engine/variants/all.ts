export { chess } from './chess.js';
export { chess2 } from './chess2.js';
export { chessplus } from './chessplus.js';
export { fusion } from './fusion.js';
export { skirmish } from './skirmish.js';
