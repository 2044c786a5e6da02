import { upgradeGame, upgradePost } from './games-1.js';
import type { Steps } from './step.js';

export const FROM_1: Steps = { game: upgradeGame, post: upgradePost };
