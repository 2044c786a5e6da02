import type { Steps } from './step.js';
import { upgradeTournament } from './tournaments-2.js';

export const FROM_2: Steps = { tournament: upgradeTournament };
