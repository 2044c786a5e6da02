import rate from 'glicko2-lite';
import type { Outcome } from '../engine/state/events.js';
import { type ByColor, byColor, COLORS, type Color, opposite } from '../engine/vocabulary.js';
import { memberId, rivalryId } from '../store/ids.js';
import { putOnLadder } from '../store/ladder.js';
import type { Game, RecordOf, Standing } from '../store/records.js';
import type { Change } from './change.js';
import { memberOf } from './people.js';
import { DAY } from './time.js';

/** A game counts for ratings only if each player made this many moves. */
export const MIN_RATED_TURNS = 5;
/** And only this many games between the same two people count in a week. */
export const MAX_RATED_A_WEEK = 3;

const WEEK = 7 * DAY;
const HISTORY = 100;
const MAX_DEVIATION = 350;
const GLICKO_SCALE = 173.7178;

const thisWeek = (times: number[] | undefined, now: number): number[] =>
  times?.filter((time) => now - time < WEEK) ?? [];

const newRivalry = (): RecordOf<'rivalry'> => ({ wins: {}, draws: 0, ratedAt: [] });

const newStanding = (now: number): Standing => ({
  rating: 1500,
  deviation: MAX_DEVIATION,
  volatility: 0.06,
  ratedAt: now,
  ratedGames: 0,
  history: [1500],
  wins: 0,
  draws: 0,
  losses: 0,
});

/** A rating grows less certain with each idle week. */
const deviationOf = ({ deviation, volatility, ratedAt }: Standing, now: number): number =>
  Math.min(
    MAX_DEVIATION,
    Math.sqrt(deviation ** 2 + ((volatility * GLICKO_SCALE) ** 2 * Math.max(0, now - ratedAt)) / WEEK),
  );

function applyGlicko(
  standings: ByColor<Standing>,
  scoreOf: (color: Color) => number,
  now: number,
): Game['rating'] {
  const rated = byColor((color) => {
    const own = standings[color];
    const other = standings[opposite(color)];
    return rate(own.rating, deviationOf(own, now), own.volatility, [
      [other.rating, deviationOf(other, now), scoreOf(color)],
    ]);
  });
  return byColor((color) => {
    const standing = standings[color];
    const { rating, rd: deviation, vol: volatility } = rated[color];
    const step = { before: Math.round(standing.rating), after: Math.round(rating) };
    const history = [...standing.history, step.after].slice(-HISTORY);
    Object.assign(standing, {
      rating,
      deviation,
      volatility,
      history,
      ratedAt: now,
      ratedGames: standing.ratedGames + 1,
    });
    return step;
  });
}

/** Counts a result between two people. It shares the write that ends the game, so it happens exactly once. */
export async function recordResult(current: Change, game: Game, { winner }: Outcome): Promise<void> {
  const { tx, now } = current;
  const { guildId, terms, seats } = game;
  if (!seats.white.userId || !seats.black.userId) return;
  const ids = { white: seats.white.userId, black: seats.black.userId };
  const members = {
    white: await memberOf(current, guildId, ids.white),
    black: await memberOf(current, guildId, ids.black),
  };
  const standings = byColor((color) => members[color].standings[terms.variant] ?? newStanding(now));
  const pairId = rivalryId(guildId, ids.white, ids.black);
  const rivalry = await tx.getOr('rivalry', pairId, newRivalry());
  if (winner) rivalry.wins[ids[winner]] = (rivalry.wins[ids[winner]] ?? 0) + 1;
  else rivalry.draws++;
  rivalry.ratedAt = thisWeek(rivalry.ratedAt, now);
  // A newcomer may be a forgotten opponent come back, so the games against those count here too.
  const orphaned = COLORS.flatMap((color) =>
    standings[opposite(color)].ratedGames === 0 ? thisWeek(members[color].orphanedAt, now) : [],
  );

  if (terms.rated) {
    if (COLORS.some((color) => game.state.table.turns[color] < MIN_RATED_TURNS)) game.rating = 'too-short';
    else if (rivalry.ratedAt.length >= MAX_RATED_A_WEEK) game.rating = 'too-often';
    else if (rivalry.ratedAt.length + orphaned.length >= MAX_RATED_A_WEEK)
      game.rating = 'too-often-for-newcomers';
    else {
      game.rating = applyGlicko(standings, (color) => (winner ? Number(winner === color) : 0.5), now);
      rivalry.ratedAt.push(now);
    }
  }
  tx.put('rivalry', pairId, rivalry);
  for (const color of COLORS) {
    const standing = standings[color];
    standing[winner === null ? 'draws' : winner === color ? 'wins' : 'losses']++;
    members[color].standings[terms.variant] = standing;
    tx.put('member', memberId(guildId, ids[color]), members[color]);
    if (standing.ratedGames > 0) putOnLadder(tx, guildId, terms.variant, ids[color], standing.rating);
  }
}

/** Before two people's record is deleted: the one who stays keeps count of their recent rated games. */
export async function keepAllowance(
  current: Change,
  guildId: string,
  stayerId: string,
  leaverId: string,
): Promise<void> {
  const rivalry = await current.tx.getOr('rivalry', rivalryId(guildId, stayerId, leaverId), newRivalry());
  if (rivalry.ratedAt.length === 0) return;
  const member = await memberOf(current, guildId, stayerId);
  member.orphanedAt = thisWeek([...(member.orphanedAt ?? []), ...rivalry.ratedAt], current.now);
  current.tx.put('member', memberId(guildId, stayerId), member);
}
