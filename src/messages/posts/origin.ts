import { capitalize } from '../../engine/vocabulary.js';
import type { Origin } from '../../games/records.js';
import type { Names } from '../../words/narration.js';
import { type Button, button } from '../controls.js';
import { plain } from '../text.js';

const LAST_STAGES = ['final', 'semi-final', 'quarter-final'];

/** "round 2 of 6". In a knockout, "round 2" or "semi-final". */
export const stageName = ({ system, round, rounds }: Pick<Origin, 'system' | 'round' | 'rounds'>): string =>
  system === 'knockout' ? (LAST_STAGES[rounds - round] ?? `round ${round}`) : `round ${round} of ${rounds}`;

/** Heads the first post of a tournament's game. `anonymous` leaves out the name that its organiser chose. */
export function originWords(origin: Origin | null, names: Names, anonymous: boolean): string | null {
  if (!origin) return null;
  const { name, system, drawGoesTo } = origin;
  const title = `🏆 **${anonymous ? capitalize(system) : plain(name)}**, ${stageName(origin)}`;
  if (drawGoesTo)
    return `${title}, replay. If this is drawn too, ${names[drawGoesTo]} goes through as the higher seed.`;
  return system === 'knockout' ? `${title}. A draw is replayed with colours swapped.` : `${title}.`;
}

export const standingsButton = (tournamentId: string, ...marks: string[]): Button =>
  button('Standings', ['standings', tournamentId, ...marks], 'main');
