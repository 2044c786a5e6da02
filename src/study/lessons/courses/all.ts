export { chessCourse } from './chess.js';
export { chess2Course } from './chess2.js';
export { chessplusCourse } from './chessplus.js';
export { fusionCourse } from './fusion.js';
export { skirmishCourse } from './skirmish.js';
