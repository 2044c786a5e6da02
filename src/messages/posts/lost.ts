import { say } from '../../words/say.js';
import type { Message } from '../message.js';

// For what Discord still shows of the time that a restore lost.

export const lostMessage = (what: 'game' | 'tournament' | 'news'): Message => ({
  content: `⚠️ ${say('lost-cause')} ${say(`lost-${what}`)}`,
});
