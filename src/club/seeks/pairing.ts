import { randomInt } from 'node:crypto';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import { type Backend, momentOf } from '../../games/backend.js';
import { withdraw } from '../../games/challenges/challenges.js';
import { mayPair } from '../../games/challenges/may-pair.js';
import { beginGame } from '../../games/challenges/new-game.js';
import { type Change, change, setDue } from '../../games/change.js';
import { clockOf, isLiveClock } from '../../games/clocks/clocks.js';
import { newId } from '../../games/ids.js';
import { memberOf } from '../../games/people/people.js';
import type { GameEdit } from '../../games/play/edit.js';
import { oweAnnouncements } from '../../games/posts/announcements.js';
import { dropPool, editPool, isBetweenPeople, poolIn, poolOf, SEEK_LIFE } from '../../games/seeks/pool.js';
import { guildOf } from '../../games/servers/servers.js';
import { DAY, HOUR, MINUTE } from '../../games/time.js';
import type { Challenge, Terms } from '../../store/records.js';
import type { Pool, Seek } from '../../store/seeks/pool-schema.js';
import { inTurn } from '../tournaments/edit.js';
import { accessCheck } from './access.js';
import { type Match, matchesAmong, matchOf, REMEMBERED, type Seeker } from './matching.js';
import { seekerOf, seekersIn, seekIn } from './seekers.js';

/** Waits widen, vacations end and blocks are lifted with no word to the pool, so it is looked at this often. */
const LOOK_EVERY = { live: MINUTE, slow: HOUR / 4, paused: DAY };
/** Two people are not given at once the game that one of them has just aborted. */
const AFTER_ABORT = HOUR;
const PLAIN_TERMS = { rated: true, fatigue: false, decks: 'standard', lives: 1 } as const;

/** A person has at most one live seek, and one other. */
export const isSameSeek = (one: Seek, other: Seek): boolean =>
  one.userId === other.userId && isLiveClock(one) === isLiveClock(other);

function noteOpponent(seek: Seek, id: string, notBefore = 0): void {
  seek.recent = [{ id, notBefore }, ...seek.recent.filter((each) => each.id !== id)].slice(0, REMEMBERED);
}

/** The seeker as they are now. The write then fails if they get a game, or change their mind, before it. */
async function afresh(current: Change, guildId: string, pool: Pool, old: Seeker): Promise<Seeker | null> {
  await memberOf(current, guildId, old.seek.userId);
  const challenge = old.challenge && (await current.tx.get('challenge', old.challenge.id));
  if (challenge === null) return null;
  const seek = challenge ? seekIn(challenge, pool) : pool.seeks.find((each) => isSameSeek(each, old.seek));
  return seek ? seekerOf(current, guildId, await guildOf(current.backend, guildId), seek, challenge) : null;
}

/** The first's colour: what a challenge asks, or else White for whoever has had it less. */
function colorOf([one, other]: Match['pair']): Color {
  if (one.challenge && one.challenge.color !== 'random') return one.challenge.color;
  if (other.challenge && other.challenge.color !== 'random') return opposite(other.challenge.color);
  return (one.seek.whiteLead - other.seek.whiteLead || randomInt(2) - 0.5) < 0 ? 'white' : 'black';
}

async function begin(current: Change, guildId: string, pool: Pool, match: Match): Promise<void> {
  const { pair, variant, channelId } = match;
  const [white, black] = colorOf(pair) === 'white' ? pair : ([pair[1], pair[0]] as const);
  const challenge = white.challenge ?? black.challenge;
  const terms: Terms = challenge?.terms ?? { ...PLAIN_TERMS, variant, ...clockOf(white.seek) };
  const playerOf = async ({ seek: { userId } }: Seeker) => ({
    id: userId,
    names: (await memberOf(current, guildId, userId)).names,
  });
  const post = challenge?.post;
  if (challenge) withdraw(current, challenge);
  const game = await beginGame(current, {
    id: challenge?.id ?? newId(),
    guildId,
    channelId,
    terms,
    players: { white: await playerOf(white), black: await playerOf(black) },
    absent: COLORS,
    anchorId: post?.channelId === channelId ? post.messageId : null,
    announcements: post && [post],
    isSought: true,
  });
  await oweAnnouncements(current, game);
  for (const [{ seek }, other, lead] of [
    [white, black, 1],
    [black, white, -1],
  ] as const) {
    noteOpponent(seek, other.seek.userId);
    seek.whiteLead += lead;
    seek.waitingSince = null;
    seek.wallEndsAt = current.wall + SEEK_LIFE;
  }
  pool.seeks = pool.seeks.filter((seek) => !isLiveClock(seek) || !pair.some((each) => each.seek === seek));
  current.tx.put('pool', guildId, pool);
}

/** Begins a planned game if the two still fit, and tells whether it did. */
async function carryOut(current: Change, guildId: string, { pair, channelId }: Match): Promise<boolean> {
  const pool = await poolIn(current, guildId);
  const one = await afresh(current, guildId, pool, pair[0]);
  const other = await afresh(current, guildId, pool, pair[1]);
  const match = one && other && matchOf(one, other, current.now);
  if (!match || match.channelId !== channelId) return false;
  if (!(await mayPair(current.backend, guildId, one.seek.userId, other.seek.userId))) return false;
  await begin(current, guildId, pool, match);
  return true;
}

/** Notes who is left waiting, ends old seeks, and says when to look again. */
async function settle(current: Change, guildId: string, seen: Pool, seekers: Seeker[]): Promise<void> {
  const { tx, now, wall } = current;
  const pool = await poolIn(current, guildId);
  if (pool.edition !== seen.edition && pool.seeks.length > 0) return setDue(current, 'pool', guildId, now);
  for (const seek of pool.seeks) {
    const own = seekers.find((each) => !each.challenge && isSameSeek(each.seek, seek));
    seek.waitingSince = own && own.room > 0 ? (seek.waitingSince ?? now) : null;
    if (own?.opponents.length && !isLiveClock(seek)) seek.wallEndsAt = wall + SEEK_LIFE;
  }
  pool.seeks = pool.seeks.filter(({ wallEndsAt }) => wallEndsAt > wall);
  if (pool.seeks.length === 0) return dropPool(current, guildId);
  tx.put('pool', guildId, pool);
  const waits = pool.seeks.map(
    (seek) => LOOK_EVERY[isLiveClock(seek) ? 'live' : seek.isPaused ? 'paused' : 'slow'],
  );
  setDue(current, 'pool', guildId, now + Math.min(...waits));
}

/** Returns whether it began any game, or found someone who cannot have theirs. */
async function pairOnce(backend: Backend, guildId: string): Promise<boolean> {
  const survey = { backend, ...(await momentOf(backend)) };
  const pool = await poolOf(backend, guildId);
  const seekers = await seekersIn(survey, guildId, pool);
  const mayBothPlay = accessCheck(backend, guildId);
  let hasChanged = false;
  for (const match of matchesAmong(seekers, survey.now))
    if (
      !(await mayBothPlay(match)) ||
      (await change(backend, null, (current) => carryOut(current, guildId, match)))
    )
      hasChanged = true;
  if (!hasChanged) await change(backend, null, (current) => settle(current, guildId, pool, seekers));
  return hasChanged;
}

/** Begins every game that a server's seeks call for. It is safe to repeat, and to run in two processes at once. */
export async function pairSeeks(backend: Backend, guildId: string): Promise<void> {
  for (let more = true; more; ) more = await inTurn(`pairing ${guildId}`, () => pairOnce(backend, guildId));
}

export async function offerToSeeks(backend: Backend, { guildId, opponentId }: Challenge): Promise<void> {
  if (!opponentId) await change(backend, null, (current) => editPool(current, guildId));
}

/** A game between people has ended, so its players may want another, and with someone else. */
export async function seekAgain({ change: current, game }: GameEdit): Promise<void> {
  if (!isBetweenPeople(game)) return;
  const notBefore = game.state.table.outcome?.ending === 'aborted' ? current.now + AFTER_ABORT : 0;
  await editPool(current, game.guildId, ({ seeks }) => {
    for (const color of COLORS) {
      const otherId = game.seats[opposite(color)].userId;
      for (const seek of seeks)
        if (otherId && seek.userId === game.seats[color].userId) noteOpponent(seek, otherId, notBefore);
    }
  });
}
