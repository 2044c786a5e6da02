import { setTimeout as sleep } from 'node:timers/promises';
import { isUnderWay } from '../../src/club/tournaments/fixtures.js';
import { tournamentsOf } from '../../src/club/tournaments/look.js';
import { winnersOf } from '../../src/club/tournaments/standings.js';
import { memberId } from '../../src/store/ids.js';
import type { Table } from './gestures.js';
import { Organiser } from './tournaments.js';

/** Enough for two divisions. */
const PLAYERS = 9;

/** Plays a repeating league's first season through whatever happens. Returns what counts its faults. */
export async function runSeason(table: Table, mayEndGames: () => boolean, isLate: () => boolean) {
  const { discord, store } = table;
  const organiser = new Organiser(table, PLAYERS, { format: 'league', repeat: true });
  const { guild, channel, people } = organiser.server;
  const divisionsOf = ({ division }) => Promise.all(division.ids.map((id) => store.get('tournament', id)));

  /** Returns whether the second season has its message. */
  async function step(): Promise<boolean> {
    const first = await organiser.getStarted();
    if (!first) return false;
    if (first.nextId) return (await store.get('tournament', first.nextId)).post.messageId !== null;
    const games = (await divisionsOf(first)).flatMap(({ fixtures }) => fixtures.filter(isUnderWay));
    if (mayEndGames()) await Promise.all(games.map(({ gameId }) => organiser.endGame(gameId)));
    return false;
  }

  while (!isLate() && !(await step().catch(() => false))) await sleep(500);
  return async (): Promise<number> => {
    const first = organiser.id && (await store.get('tournament', organiser.id));
    if (!first?.nextId) return 1;
    const opened = (await tournamentsOf({ store }, guild.id)).filter(({ previousId }) => previousId);
    const carried = opened.flatMap(({ entrants }) => entrants.map(({ userId }) => userId));
    // A command that seemed lost may have made a second first season, whose message is the same.
    const posts = discord.postsIn(channel.id).filter(({ content }) => /^.*(division|season 2)/.test(content));
    const marks = new Set(posts.map(({ components }) => components[0].id));
    const messages = posts.filter(({ content }) => /^.*\*\*\n/.test(content));
    const members = await Promise.all(people.map(({ id }) => store.get('member', memberId(guild.id, id))));
    const titles = members.reduce((sum, member) => sum + (member.titles?.count ?? 0), 0);
    return (
      Math.abs(opened.length - 1) +
      (carried.length - new Set(carried).size) +
      (posts.length - marks.size) +
      Math.abs(messages.length - 3) +
      Math.abs(titles - (await divisionsOf(first)).flatMap(winnersOf).length)
    );
  };
}
