import { timeOn } from '../timer.js';

/** How hard each position is searched. */
export interface Effort {
  /** The clock, in milliseconds: `performance.now()` unless given. */
  now?: () => number;
  /** At most so many steps of search for a position. If they fit in its time, the result is the same on any machine. */
  steps?: number;
}

export type Limits = Effort & { deadline: number };

/** In milliseconds, with dice. The rest of half a second is a margin. */
const SEARCH_TIME = 400;

export const limitsOf = (effort: Effort): Limits => ({ ...effort, deadline: timeOn(effort) + SEARCH_TIME });

/** A share of the time that is left, and of the steps. */
export function shareOf(limits: Limits, share: number): Limits {
  const time = timeOn(limits);
  return {
    ...limits,
    deadline: time + (limits.deadline - time) * share,
    steps: limits.steps && limits.steps * share,
  };
}
