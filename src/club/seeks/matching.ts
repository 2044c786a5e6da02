import { isDeepStrictEqual } from 'node:util';
import { isWithin } from '../../games/challenges/conditions.js';
import { clockOf, isLiveClock } from '../../games/clocks/clocks.js';
import { HOUR, MINUTE } from '../../games/time.js';
import type { Challenge } from '../../store/records.js';
import type { Seek } from '../../store/seeks/pool-schema.js';

/** Ratings may differ by this much at once, and by `WIDENING` more for each step of waiting. */
const FIRST_GAP = 200;
const WIDENING = 100;
const STEP = { slow: HOUR, live: MINUTE };
/** Someone waits this many steps for a new opponent, if there is one to wait for. */
const STEPS_FOR_NEW = 6;
/** What a repeat costs in rating points, for the last opponent and each before. */
const REPEAT_COSTS = [400, 200, 100];
export const REMEMBERED = REPEAT_COSTS.length;

/** Someone who wants a game, by a seek or by an open challenge. */
export interface Seeker {
  seek: Seek;
  challenge?: Challenge;
  /** By variant. */
  ratings: Record<string, number>;
  /** Those of the seek's channels in which games may start. */
  channels: string[];
  /** How many more games they want now. */
  room: number;
  /** Whom they are playing at this kind of pace. */
  opponents: string[];
  blocked: string[];
}

export interface Match {
  /** The one who has waited longer comes first. */
  pair: [Seeker, Seeker];
  variant: string;
  channelId: string;
}

const sharedChannel = (one: Seeker, other: Seeker): string | undefined =>
  one.channels.find((id) => other.channels.includes(id));

const areApart = (one: Seeker, other: Seeker): boolean =>
  one.seek.userId === other.seek.userId ||
  one.blocked.includes(other.seek.userId) ||
  other.blocked.includes(one.seek.userId);

/** The game that two could have some day, in the variant in which they are closest. */
function gameFor(one: Seeker, other: Seeker): (Match & { gap: number }) | null {
  if (one.challenge && other.challenge) return null;
  if (areApart(one, other) || !isDeepStrictEqual(clockOf(one.seek), clockOf(other.seek))) return null;
  const channelId = sharedChannel(one, other);
  const [closest] = one.seek.variants
    .filter((variant) => other.seek.variants.includes(variant))
    .map((variant) => ({ variant, own: one.ratings[variant] ?? 0, theirs: other.ratings[variant] ?? 0 }))
    .filter(
      ({ own, theirs }) => isWithin(own, other.challenge?.range) && isWithin(theirs, one.challenge?.range),
    )
    .map(({ variant, own, theirs }) => ({ variant, gap: Math.abs(own - theirs) }))
    .sort((a, b) => a.gap - b.gap);
  return channelId && closest ? { pair: [one, other], channelId, ...closest } : null;
}

const placeOf = ({ seek }: Seeker, other: Seeker): number =>
  seek.recent.findIndex(({ id }) => id === other.seek.userId);

const isHeldBack = (own: Seeker, other: Seeker, now: number): boolean =>
  own.room <= 0 ||
  own.opponents.includes(other.seek.userId) ||
  (own.seek.recent[placeOf(own, other)]?.notBefore ?? 0) > now;

/** The game that two may have now, with its cost, if it is near enough for their wait. `all` may hold others to wait for. */
export function matchOf(
  one: Seeker,
  other: Seeker,
  now: number,
  all: readonly Seeker[] = [],
): (Match & { cost: number }) | null {
  if (isHeldBack(one, other, now) || isHeldBack(other, one, now)) return null;
  const game = gameFor(one, other);
  if (!game) return null;
  const since = Math.min(one.seek.waitingSince ?? now, other.seek.waitingSince ?? now);
  const steps = Math.max(0, now - since) / STEP[isLiveClock(one.seek) ? 'live' : 'slow'];
  if (game.gap > FIRST_GAP + WIDENING * steps) return null;
  const hopesForNew = (own: Seeker, last: Seeker) =>
    placeOf(own, last) === 0 &&
    all.some((third) => third !== last && !own.opponents.includes(third.seek.userId) && gameFor(own, third));
  if (steps < STEPS_FOR_NEW && (hopesForNew(one, other) || hopesForNew(other, one))) return null;
  const repeat = Math.max(REPEAT_COSTS[placeOf(one, other)] ?? 0, REPEAT_COSTS[placeOf(other, one)] ?? 0);
  return { ...game, cost: game.gap + repeat };
}

/** At most one game each. Whoever has the fewest games, and then has waited longest, gets their best opponent first. */
export function matchesAmong(all: readonly Seeker[], now: number): Match[] {
  let free = all
    .filter(({ room }) => room > 0)
    .sort(
      (a, b) =>
        Number(Boolean(a.challenge)) - Number(Boolean(b.challenge)) ||
        a.opponents.length - b.opponents.length ||
        (a.seek.waitingSince ?? now) - (b.seek.waitingSince ?? now),
    );
  const matches: Match[] = [];
  for (let first = free.shift(); first; first = free.shift()) {
    const chooser = first;
    const [best] = free
      .flatMap((other) => matchOf(chooser, other, now, all) ?? [])
      .sort((a, b) => a.cost - b.cost);
    if (!best) continue;
    matches.push(best);
    free = free.filter(({ seek }) => !best.pair.some((each) => each.seek.userId === seek.userId));
  }
  return matches;
}
