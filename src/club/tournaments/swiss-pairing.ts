import type { Color } from '../../engine/vocabulary.js';
import { leadOfWhite } from './fixtures.js';
import { longestSchedule, type Meeting, scheduleOf } from './later-rounds.js';
import { cheapestRound, type Option, roundsByCost } from './matching.js';

export interface Contender {
  /** Their seed. */
  player: number;
  points: number;
  colors: Color[];
  met: number[];
  hadBye: boolean;
  wonByForfeit: boolean;
}

export type Pair = [white: number, black: number | null];

// Each cost outweighs all the lesser ones together, in a field of 128 over ten rounds.
const SECOND_FREE_POINT = 2e14;
const BROKEN_COLOR_RULE = 1e12;
const POINTS_APART = 1e7;
const UNWANTED_COLOR = 2e4;

/** With more seats, each has over half of the others left to meet in round ten, so a pairing always exists. */
const MOST_SEATS_PLANNED = 20;
/** After so many of the best pairings have spoilt a later round, any that does not will do. */
const MOST_TRIES = 100;

/** Whether this colour would be their third in a row, or put it more than two ahead of the other. */
function breaksColorRule({ colors }: Contender, color: Color): boolean {
  const lead = leadOfWhite(colors) * (color === 'white' ? 1 : -1);
  return lead >= 2 || (colors.at(-1) === color && colors.at(-2) === color);
}

/** Above 0 for someone who is due White: chiefly to even their colours, and else to alternate. */
const wishForWhite = ({ colors }: Contender): number =>
  -2 * Math.sign(leadOfWhite(colors)) - leadOfWhite(colors.slice(-1));

const colorCost = (white: Contender, black: Contender): number =>
  BROKEN_COLOR_RULE * (Number(breaksColorRule(white, 'white')) + Number(breaksColorRule(black, 'black'))) +
  UNWANTED_COLOR * (Math.max(0, -wishForWhite(white)) + Math.max(0, wishForWhite(black)));

const pointsCost = (one: number, other: number): number => POINTS_APART * (2 * (one - other)) ** 2;

/** All who may meet, by their places in the ranking. The bye is one more opponent, a point below the last. */
function optionsFor(ranked: Contender[]): Option[] {
  const bye = ranked.length;
  const byePoints = Math.min(...ranked.map(({ points }) => points)) - 1;
  const options: Option[] = [];
  for (const [high, one] of ranked.entries()) {
    const halfGroup = ranked.filter(({ points }) => points === one.points).length >> 1;
    for (const [low, other] of ranked.entries()) {
      if (low <= high || one.met.includes(other.player)) continue;
      // Among equals the top half meets the bottom half, so that the favourites meet late.
      const offset = Math.abs(low - high - (one.points === other.points ? halfGroup : 0));
      const colors = Math.min(colorCost(one, other), colorCost(other, one));
      options.push({ meeting: [high, low], cost: colors + pointsCost(one.points, other.points) + offset });
    }
    if (bye % 2 && !one.hadBye) {
      const cost = pointsCost(one.points, byePoints) + 2 * (bye - high);
      options.push({ meeting: [high, bye], cost: cost + (one.wonByForfeit ? SECOND_FREE_POINT : 0) });
    }
  }
  return options;
}

const meetingsIn = (options: Option[]): Meeting[] => options.map(({ meeting }) => meeting);

/** The cheapest round after which as many more as possible can be paired. */
function plannedRound(seats: number, all: Option[], roundsLeft: number): Meeting[] | undefined {
  const longest = longestSchedule(seats, meetingsIn(all), roundsLeft);
  const fair = all.filter(({ cost }) => cost < SECOND_FREE_POINT);
  const fairSchedule = scheduleOf(seats, meetingsIn(fair), longest.length);
  const [options, schedule] = fairSchedule ? [fair, fairSchedule] : [all, longest];
  let tries = 0;
  for (const round of roundsByCost(seats, options)) {
    const rest = options.filter((each) => !round.includes(each));
    if (scheduleOf(seats, meetingsIn(rest), Math.max(0, schedule.length - 1))) return meetingsIn(round);
    if (++tries === MOST_TRIES) break;
  }
  return schedule[0]?.sort(([a], [b]) => a - b);
}

/**
 * The best pairing with no repeat and no second bye, from the top board down. Null if there is none. It leaves the
 * later rounds possible, keeps the bye from winners by forfeit, breaks the colour rules for as few as it can, and
 * then has the least sum of squared differences in points.
 */
export function pairSwissRound(contenders: readonly Contender[], roundsLeft = 1): Pair[] | null {
  const ranked = contenders.toSorted((a, b) => b.points - a.points || a.player - b.player);
  if (ranked.length < 2) return null;
  const seats = ranked.length + (ranked.length % 2);
  const options = optionsFor(ranked);
  const meetings =
    seats > MOST_SEATS_PLANNED
      ? cheapestRound(seats, options)?.map(({ meeting }) => meeting)
      : plannedRound(seats, options, roundsLeft);
  if (!meetings) return null;
  return meetings.flatMap(([high, low], board): Pair[] => {
    const [one, other] = [ranked[high], ranked[low]];
    if (!one || !other) return one ? [[one.player, null]] : [];
    const gain = colorCost(other, one) - colorCost(one, other);
    return [
      gain > 0 || (gain === 0 && board % 2 === 0) ? [one.player, other.player] : [other.player, one.player],
    ];
  });
}
