import type { RulingEffect } from '../../club/tournaments/results.js';
import { plain } from '../text.js';

const EFFECTS: Record<RulingEffect['kind'], (title: string) => string> = {
  counts: (title) => `${title} counts this result, and games already paired stand.`,
  unscored: (title) => `Neither player scores for it in ${title}.`,
  decides: (title) => `This decides who goes through in ${title}.`,
  replayed: (title) => `The two then play again in ${title}.`,
  forfeited: (title) => `There is no replay in ${title}: whoever has withdrawn loses the match.`,
  stands: (title) => `The bracket of ${title} stays as it is, as its next game has been paired.`,
  waits: (title) => `${title} waits for the new result.`,
};

/** Tells a manager what a ruling would do to the game's tournament. */
export const rulingEffectWords = (effect: RulingEffect | null): string | null =>
  effect &&
  EFFECTS[effect.kind](`**${plain(effect.name)}**`) +
    (effect.reinstates ? ' The player who was withdrawn for missing games is back in.' : '') +
    (effect.hasEnded && effect.kind !== 'stands'
      ? ' It has ended; if its winner changes, I announce that.'
      : '');
