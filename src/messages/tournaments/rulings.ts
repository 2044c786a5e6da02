import type { RulingEffect } from '../../club/tournaments/results.js';
import { say } from '../../words/say.js';
import { plain } from '../text.js';
import { nameOf } from './words.js';

/** Tells a manager what a ruling would do to the game's tournament. */
export const rulingEffectWords = (effect: RulingEffect | null): string | null =>
  effect &&
  [
    say(`ruling-effect-${effect.kind}`, { title: `**${plain(nameOf(effect.tournament))}**` }),
    effect.reinstates && say('ruling-reinstates'),
    effect.hasEnded && effect.kind !== 'stands' && say('ruling-after-end'),
  ]
    .filter(Boolean)
    .join(' ');
