import type { Change } from '../../games/change.js';
import { tournamentsIndex } from '../../store/indexes.js';
import { save } from '../tournaments/edit.js';
import { SYSTEMS } from '../tournaments/progress.js';
import type { Entrant, Tournament } from '../tournaments/records.js';
import { divide, moversAmong } from './divisions.js';
import { derivedId } from './ids.js';

/**
 * Makes a league that has just started its own top division, and each lower one a tournament with a message of its
 * own. `joined` is the order before seeding, which for those carried over is last season's.
 */
export async function splitIntoDivisions(
  current: Change,
  top: Tournament,
  joined: readonly Entrant[],
): Promise<void> {
  const seeded = top.entrants;
  const divisions = divide([
    ...joined.filter(({ isCarried }) => isCarried),
    ...seeded.filter(({ isCarried }) => !isCarried),
  ]);
  if (divisions.length < 2) return;
  const ids = divisions.map((_, above) => (above === 0 ? top.id : derivedId(top.id, `division ${above}`)));
  for (const [above, players] of divisions.entries()) {
    const league: Tournament = above === 0 ? top : { ...structuredClone(top), id: ids[above] ?? '' };
    league.entrants = seeded.filter((each) => players.includes(each));
    league.division = { number: above + 1, ids, movers: moversAmong(divisions) };
    league.rounds = SYSTEMS.league.rounds(league);
    if (league === top) continue;
    league.post.messageId = null;
    tournamentsIndex(league.guildId).add(current.tx, league.id);
    save(current, league);
  }
}
