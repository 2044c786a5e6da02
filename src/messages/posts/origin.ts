import type { Origin } from '../../games/records.js';
import type { Names } from '../../words/narration.js';
import { say, sayTitle } from '../../words/say.js';
import { type Button, button } from '../controls.js';
import { plain } from '../text.js';
import { formatNoun } from '../tournaments/words.js';

const LAST_STAGES = ['final', 'semi-final', 'quarter-final'] as const;

/** "round 2 of 6". In a knockout, "round 2" or "semi-final". */
export function stageName({ system, round, rounds }: Pick<Origin, 'system' | 'round' | 'rounds'>): string {
  if (system !== 'knockout') return say('stage-round-of', { round, rounds });
  const last = LAST_STAGES[rounds - round];
  return last ? say(`stage-${last}`) : say('stage-round', { round });
}

/** Heads the first post of a tournament's game. `anonymous` leaves out the name that its organiser chose. */
export function originWords(origin: Origin | null, names: Names, anonymous: boolean): string | null {
  if (!origin) return null;
  const { name, system, drawGoesTo } = origin;
  const game = { name: anonymous ? sayTitle(formatNoun(system)) : plain(name), stage: stageName(origin) };
  if (drawGoesTo) return say('post-origin-replay', { ...game, seeded: names[drawGoesTo] });
  return say(system === 'knockout' ? 'post-origin-knockout' : 'post-origin', game);
}

export const standingsButton = (tournamentId: string, ...marks: string[]): Button =>
  button(say('button-standings'), ['standings', tournamentId, ...marks], 'main');
