import type { Outcome } from '../../engine/state/events.js';
import { type ByColor, byColor, COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import { memberId, rivalryId } from '../../store/ids.js';
import { putOnLadder, takeOffLadder } from '../../store/ratings/ladder.js';
import type { Game, Member, RecordOf, Standing } from '../../store/records.js';
import type { RatedFrom } from '../../store/rulings/ruling-schema.js';
import { ratedFromSteps } from '../../store/upgrades/ratings-1.js';
import type { Change } from '../change.js';
import { memberOf } from '../people/people.js';
import { type Strength, scoreOf, strengthAfter, UNRATED, WEEK } from './glicko.js';
import { addStep, removeStep } from './rating-history.js';

/** A game counts for ratings only if each player made this many moves. */
export const MIN_RATED_TURNS = 5;
/** And only this many games between the same two people count in a week. */
export const MAX_RATED_A_WEEK = 3;

const thisWeek = (times: number[] | undefined, now: number): number[] =>
  times?.filter((time) => now - time < WEEK) ?? [];

const newRivalry = (): RecordOf<'rivalry'> => ({ wins: {}, draws: 0, ratedAt: [] });

const newStanding = (now: number): Standing => ({
  ...UNRATED,
  ratedAt: now,
  ratedGames: 0,
  history: [UNRATED.rating],
  wins: 0,
  draws: 0,
  losses: 0,
});

/** All that a result between two people counts in. A forgotten player has blanks, which are never written. */
interface Books {
  members: ByColor<Member>;
  standings: ByColor<Standing>;
  rivalry: RecordOf<'rivalry'>;
  /** The times of the rated games that use up their weekly allowance. */
  slots: number[];
}

async function editBooks(current: Change, game: Game, edit: (books: Books) => void): Promise<void> {
  const { tx, now } = current;
  const { guildId, terms, seats } = game;
  if (COLORS.some((color) => seats[color].level !== null)) return;
  const ids = byColor((color) => seats[color].userId);
  const read = async (id: string | null): Promise<Member> =>
    id ? memberOf(current, guildId, id) : { names: [], standings: {} };
  const members = { white: await read(ids.white), black: await read(ids.black) };
  const standings = byColor((color) => (members[color].standings[terms.variant] ??= newStanding(now)));
  const pairId = ids.white && ids.black && rivalryId(guildId, ids.white, ids.black);
  const rivalry = pairId ? await tx.getOr('rivalry', pairId, newRivalry()) : newRivalry();
  rivalry.ratedAt = thisWeek(rivalry.ratedAt, now);
  const stayer = members[ids.white ? 'white' : 'black'];
  if (!pairId) stayer.orphanedAt ??= [];
  edit({ members, standings, rivalry, slots: pairId ? rivalry.ratedAt : (stayer.orphanedAt ?? []) });

  if (pairId) tx.put('rivalry', pairId, rivalry);
  for (const color of COLORS) {
    const [id, standing] = [ids[color], standings[color]];
    if (!id) continue;
    tx.put('member', memberId(guildId, id), members[color]);
    if (standing.ratedGames > 0) putOnLadder(tx, guildId, terms.variant, id, standing.rating);
    else takeOffLadder(tx, guildId, terms.variant, id);
  }
}

function tally({ standings, rivalry }: Books, { seats }: Game, { winner }: Outcome, step: 1 | -1): void {
  const stepped = (count = 0) => Math.max(0, count + step);
  const winnerId = winner && seats[winner].userId;
  if (winnerId) rivalry.wins[winnerId] = stepped(rivalry.wins[winnerId]);
  if (!winner) rivalry.draws = stepped(rivalry.draws);
  for (const color of COLORS) {
    const column = winner === null ? 'draws' : winner === color ? 'wins' : 'losses';
    standings[color][column] = stepped(standings[color][column]);
  }
}

function obstacleToRating({ members, standings, slots }: Books, game: Game, now: number): Game['rating'] {
  if (COLORS.some((color) => game.state.table.turns[color] < MIN_RATED_TURNS)) return 'too-short';
  // A void game that gets its result back counts at its own time, which may be long past.
  if (game.ratedFrom && now - (game.ratedFrom.at ?? 0) >= WEEK) return null;
  const used = thisWeek(slots, now).length;
  if (used >= MAX_RATED_A_WEEK) return 'too-often';
  // A newcomer may be a forgotten opponent come back, so the games against those count here too.
  const orphaned = COLORS.flatMap((color) => {
    const isNew = game.seats[opposite(color)].userId && standings[opposite(color)].ratedGames === 0;
    return isNew ? thisWeek(members[color].orphanedAt, now) : [];
  });
  return used + orphaned.length >= MAX_RATED_A_WEEK ? 'too-often-for-newcomers' : null;
}

/** Hundredths keep a finished game small. */
const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Gives each player the points that the result is worth, from the ratings with which they came to the game. */
function rateGame({ standings, slots }: Books, game: Game, outcome: Outcome, now: number): void {
  const at = game.ratedFrom ? game.ratedFrom.at : now;
  const from = byColor((color): Strength => ({ ...standings[color], ...game.ratedFrom?.sides[color] }));
  const to = byColor((color) =>
    strengthAfter(from[color], from[opposite(color)], scoreOf(outcome, color), at ?? 0),
  );
  const sides = byColor((color) => {
    const standing = standings[color];
    const { rating, deviation, ratedAt } = from[color];
    const gain = to[color].rating - rating;
    const isLatest = standing.ratedAt === ratedAt || standing.ratedGames === 0;
    if (isLatest) Object.assign(standing, { ...to[color], rating: standing.rating });
    standing.ratedGames++;
    addStep(standing, { at, from: rating, gain, isLatest });
    return { rating: rounded(rating), deviation: rounded(deviation), ratedAt, gain: rounded(gain) };
  });
  game.ratedFrom = { at, sides };
  game.rating = byColor((color) => ({
    before: Math.round(from[color].rating),
    after: Math.round(to[color].rating),
  }));
  if (at !== null) slots.push(at);
}

/** Takes the game's points back. For a player who has had no rated game since, their certainty goes back too. */
function unrateGame({ standings, slots }: Books, { at, sides }: RatedFrom): void {
  for (const color of COLORS) {
    const standing = standings[color];
    const { rating, deviation, ratedAt, gain } = sides[color];
    const isLatest = standing.ratedAt === at;
    if (isLatest) Object.assign(standing, { deviation, ratedAt });
    removeStep(standing, { at, from: rating, gain, isLatest });
    standing.ratedGames = Math.max(0, standing.ratedGames - 1);
    if (standing.ratedGames === 0)
      Object.assign(standing, UNRATED, { history: [UNRATED.rating], historyTimes: undefined });
  }
  if (at !== null && slots.includes(at)) slots.splice(slots.indexOf(at), 1);
}

function count(books: Books, game: Game, outcome: Outcome, now: number): void {
  tally(books, game, outcome, 1);
  const hasBoth = COLORS.every((color) => game.seats[color].userId);
  if (!game.terms.rated || !(hasBoth || game.ratedFrom)) return;
  game.rating = obstacleToRating(books, game, now);
  if (!game.rating) rateGame(books, game, outcome, now);
}

/** Counts a result between two people. It shares the write that ends the game, so it happens exactly once. */
export const recordResult = (current: Change, game: Game, outcome: Outcome): Promise<void> =>
  editBooks(current, game, (books) => count(books, game, outcome, current.now));

/** Takes a counted result back, and counts any other in its place. Whether the game is rated is not judged again. */
export const replaceResult = (
  current: Change,
  game: Game,
  old: Outcome,
  next: Outcome | null,
): Promise<void> =>
  editBooks(current, game, (books) => {
    const steps = typeof game.rating === 'object' && game.rating;
    tally(books, game, old, -1);
    if (steps) {
      const started = game.wallStartedAt + current.now - current.wall;
      const times = books.slots.filter((time) => time >= started).sort((a, b) => a - b);
      game.ratedFrom ??= ratedFromSteps(
        { UNRATED, scoreOf, strengthAfter },
        steps,
        old,
        books.standings,
        times,
      );
      unrateGame(books, game.ratedFrom);
    }
    if (next) tally(books, game, next, 1);
    else game.rating = null;
    if (next && steps) rateGame(books, game, next, current.now);
  });

/** Each player's present rating in the game's variant. Null for the computer, and for one who was forgotten. */
export async function presentRatings(current: Change, game: Game): Promise<ByColor<number | null>> {
  const ratingOf = async (color: Color) => {
    const { userId } = game.seats[color];
    const member = userId ? await memberOf(current, game.guildId, userId) : null;
    return member && Math.round((member.standings[game.terms.variant] ?? UNRATED).rating);
  };
  return { white: await ratingOf('white'), black: await ratingOf('black') };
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
