import { COLORS, type Color } from '../../engine/vocabulary.js';
import { isLiveClock } from '../../games/clocks/clocks.js';
import { isSilentHour } from '../../games/people/silence.js';
import { isPresent } from '../../games/posts/replies.js';
import type { Post, Settings } from '../../games/records.js';
import type { Message } from '../message.js';
import { pingedVoters } from '../votes/posts.js';
import type { PostContext } from './post-context.js';

/** Someone who is at the board is notified only of these: a start, a warning, and what follows a break. */
const ALERTS: readonly Post['news']['kind'][] = ['start', 'reminder', 'ruling', 'restored', 'new-thread'];

/** Whether this person is waiting in the thread for the computer's answer, and needs no calling. */
export const isWatching = ({ game, post, moment }: PostContext, color: Color): boolean =>
  !ALERTS.includes(post.news.kind) && isPresent(game.seats[color], moment.wall);

function wantsSilence({ game, post, moment }: PostContext, { silence }: Partial<Settings> = {}): boolean {
  // A live game is lost in minutes by someone who misses its start.
  if (!silence || isLiveClock(game.terms)) return false;
  // Reminders have a switch of their own.
  return silence === 'always' ? post.news.kind !== 'reminder' : isSilentHour(silence, moment.wall);
}

/** Whom a post pings, and whether with a notification. */
export function pingsOf(context: PostContext): Pick<Message, 'ping' | 'isSilent'> {
  const { game, post, settings, voters } = context;
  const players = post.ping.flatMap((color) => {
    const id = game.seats[color].userId;
    return id && !isWatching(context, color) ? { id, settings: settings[color] } : [];
  });
  const called = [...players, ...pingedVoters(context).map((id) => ({ id, settings: voters?.get(id) }))];
  const aloud = called.filter((person) => !wantsSilence(context, person.settings));
  const areThere =
    (isLiveClock(game.terms) && !ALERTS.includes(post.news.kind)) ||
    COLORS.some((color) => isWatching(context, color));
  // Discord silences a whole message or none of it. So beside a ping that sounds, a silent one is only a name.
  return {
    ping: (aloud.length > 0 ? aloud : called).map(({ id }) => id),
    isSilent: areThere || (called.length > 0 && aloud.length === 0),
  };
}
