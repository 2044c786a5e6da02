import type { Steps } from './step.js';

export const FROM_1: Steps = {};
