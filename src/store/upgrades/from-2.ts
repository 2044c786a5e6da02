import type { Steps } from './step.js';

export const FROM_2: Steps = {};
