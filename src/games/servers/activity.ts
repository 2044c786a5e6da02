import { memberId } from '../../store/ids.js';
import { addOne, type Count, readActivity, WEEK, weekOf } from '../../store/servers/activity.js';
import type { Backend } from '../backend.js';
import type { Change } from '../change.js';
import { memberOf } from '../people/people.js';

/** Counts a game or a move, in the write that makes it. */
export const countThisWeek = ({ tx, wall }: Change, guildId: string, count: 'games' | 'moves'): void =>
  addOne(tx, guildId, weekOf(wall), count);

/** Counts a person among this week's players, once. The caller must have enrolled them in the server. */
export async function countPlayer(current: Change, guildId: string, userId: string): Promise<void> {
  const week = weekOf(current.wall);
  const member = await memberOf(current, guildId, userId);
  if (member.activeWeek === week) return;
  current.tx.put('member', memberId(guildId, userId), Object.assign(member, { activeWeek: week }));
  addOne(current.tx, guildId, week, 'players');
}

export interface WeekCounts extends Record<Count, number> {
  /** Its Monday, like 2026-12-28. */
  week: string;
}

/** These servers' weeks together, from this one back, but none from before the first that was counted. */
export async function latestWeeks(
  { store, wallTime }: Pick<Backend, 'store' | 'wallTime'>,
  guildIds: string[],
  most: number,
): Promise<WeekCounts[]> {
  const wall = wallTime();
  const weeks = Array.from({ length: most }, (_, ago) => ({
    week: weekOf(wall - ago * WEEK),
    players: 0,
    games: 0,
    moves: 0,
  }));
  let first = weekOf(wall);
  for (const guildId of guildIds)
    for (const { week, count, value } of await readActivity(store, guildId)) {
      const row = weeks.find((each) => each.week === week);
      if (row) row[count] += value;
      if (week < first) first = week;
    }
  return weeks.filter(({ week }) => week >= first);
}
