import type { Puzzle } from '../../engine/puzzle.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Actor, type Backend, momentOf } from '../../games/backend.js';
import { type Change, change, setDue } from '../../games/change.js';
import { memberOf } from '../../games/people/people.js';
import { oweBulletin } from '../../games/posts/bulletins.js';
import { Refusal } from '../../games/refusal.js';
import { guildOf } from '../../games/servers/servers.js';
import { DAY, HOUR, type Moment, nextLook } from '../../games/time.js';
import { memberId } from '../../store/ids.js';
import { ALL_GUILDS } from '../../store/indexes.js';
import type { Daily, DailyPost } from '../../store/puzzles/puzzle-schema.js';
import { findPuzzle, puzzlesOf } from './catalog.js';
import { requirePuzzles } from './solvers.js';

export type { DailyPost };
export type Plan = NonNullable<Daily['plan']>;

/** How many of a server's posts go on counting their solvers. */
const COUNTING = 30;
/** Easier ones make a poor puzzle of the day. */
const EASIEST = 950;

export interface DailyStatus {
  plan: Plan | null;
  /** Whether today's is on its way now. */
  isPosting: boolean;
  wallNext: number;
}

const dayOf = (wall: number): number => Math.floor(wall / DAY);

const timeOn = (day: number, plan: Plan | null): number => day * DAY + (plan?.hour ?? 0) * HOUR;

/** A post that was made ahead of its day, while the system's clock was wrong, is not that day's. */
const isPostedToday = ({ posts }: Daily, { now, wall }: Moment): boolean =>
  posts.some(({ day, madeAt = now }) => day === dayOf(wall) && now - madeAt < DAY);

function nextTime(daily: Daily, moment: Moment): number {
  const day = dayOf(moment.wall);
  const isToCome = moment.wall < timeOn(day, daily.plan) && !isPostedToday(daily, moment);
  return timeOn(isToCome ? day : day + 1, daily.plan);
}

const blankDaily = (): Daily => ({ plan: null, posts: [] });

const dailyOf = ({ tx }: Change, guildId: string): Promise<Daily> => tx.getOr('daily', guildId, blankDaily());

/** The same in every server. Ids are hashes, so their order is a shuffle, which comes round when all are used. */
function puzzleOfDay(variant: string, day: number): Puzzle | undefined {
  const pool = puzzlesOf(variant).filter(({ difficulty }) => difficulty >= EASIEST);
  return pool.sort((a, b) => (a.id < b.id ? -1 : 1))[day % pool.length];
}

const owePost = (current: Change, guildId: string, { day, channelId, messageId }: DailyPost): Promise<void> =>
  oweBulletin(
    // A new post is dated at its day's start, so that after a restore the channel is searched for it from there.
    messageId ? current : { ...current, wall: day * DAY },
    `daily.${guildId}.${day}`,
    { guildId, channelId, ...(messageId && { messageId }) },
    { kind: 'daily-puzzle', guildId, day },
  );

/** Owes today's post if there is none and its time has come. A day that was missed stays missed. */
async function tend(current: Change, guildId: string, daily: Daily, isAtOnce: boolean): Promise<DailyStatus> {
  const { plan, posts } = daily;
  const { wall, now } = current;
  const day = dayOf(wall);
  const isTime = !isPostedToday(daily, current) && (isAtOnce || wall >= timeOn(day, plan));
  const puzzle =
    plan && isTime && !(await guildOf(current.backend, guildId)).removed && puzzleOfDay(plan.variant, day);
  if (puzzle) {
    const post = {
      day,
      puzzleId: puzzle.id,
      channelId: plan.channelId,
      messageId: null,
      solvers: 0,
      madeAt: now,
    };
    daily.posts = [...posts.filter((each) => each.day !== day), post].slice(-COUNTING);
    await owePost(current, guildId, post);
  }
  if (puzzle || isAtOnce) current.tx.put('daily', guildId, daily);
  const wallNext = nextTime(daily, current);
  setDue(current, 'daily', guildId, plan && nextLook(current, wallNext));
  return { plan, isPosting: Boolean(puzzle), wallNext };
}

export async function dailyStatus(backend: Backend, guildId: string): Promise<DailyStatus> {
  const daily = (await backend.store.getIfSound('daily', guildId)) ?? blankDaily();
  return { plan: daily.plan, isPosting: false, wallNext: nextTime(daily, await momentOf(backend)) };
}

export const tendDaily = (backend: Backend, guildId: string): Promise<DailyStatus> =>
  change(backend, null, async (current) => tend(current, guildId, await dailyOf(current, guildId), false));

/** Turns it on, changes it, or with null turns it off. The caller must have checked that the actor manages the server. */
export const planDaily = (
  backend: Backend,
  manager: Actor,
  wish: { [K in keyof Plan]: Plan[K] | null } | null,
): Promise<DailyStatus> =>
  change(backend, manager, async (current) => {
    const { guildId } = manager;
    const { plan: old, posts } = await dailyOf(current, guildId);
    const channelId = wish?.channelId ?? old?.channelId ?? '';
    if (wish && !channelId) throw new Refusal('daily-needs-channel');
    const plan = wish && {
      channelId,
      variant: wish.variant ?? old?.variant ?? (await guildOf(backend, guildId)).variant,
      hour: wish.hour ?? old?.hour ?? Math.floor((current.wall % DAY) / HOUR),
    };
    if (plan) requirePuzzles(variantOf(plan.variant));
    ALL_GUILDS.add(current.tx, guildId);
    return tend(current, guildId, { plan, posts }, true);
  });

/** What a day's post shows. Null for one that was still not made when the next fell due, or when it was turned off. */
export async function dailyToShow(
  backend: Backend,
  guildId: string,
  day: number,
): Promise<{ post: DailyPost; puzzle: Puzzle } | null> {
  const daily = await backend.store.getIfSound('daily', guildId);
  const post = daily?.posts.find((each) => each.day === day);
  const puzzle = post && findPuzzle(post.puzzleId);
  const isWanted = post?.messageId || (daily?.plan && daily.posts.at(-1) === post);
  return post && puzzle && isWanted ? { post, puzzle } : null;
}

export const recordDailyPost = (
  backend: Backend,
  guildId: string,
  day: number,
  messageId: string,
): Promise<void> =>
  change(backend, null, async (current) => {
    const daily = await dailyOf(current, guildId);
    const post = daily.posts.find((each) => each.day === day);
    if (!post || post.messageId) return;
    post.messageId = messageId;
    current.tx.put('daily', guildId, daily);
    // Someone was quicker than this write.
    if (post.solvers > 0) await owePost(current, guildId, post);
  });

/** Adds a person to the count of that day's post in their server, once. */
export async function countSolver(
  current: Change,
  { id, guildId, names }: Actor,
  day: number,
  puzzle: Puzzle,
): Promise<void> {
  const daily = await dailyOf(current, guildId);
  const post = daily.posts.find((each) => each.day === day && each.puzzleId === puzzle.id);
  const member = await memberOf(current, guildId, id);
  const { dailies = [] } = member;
  if (!post || dailies.includes(day)) return;
  const counting = dailies.filter((solved) => daily.posts.some((each) => each.day === solved));
  current.tx.put('member', memberId(guildId, id), { ...member, names, dailies: [...counting, day] });
  post.solvers++;
  current.tx.put('daily', guildId, daily);
  if (post.messageId) await owePost(current, guildId, post);
}
