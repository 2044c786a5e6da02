import { isDeepStrictEqual } from 'node:util';
import { historyOf } from '../../src/engine/record/history.js';
import { eventWords } from '../../src/messages/narration.js';
import { withoutNumberedLists } from '../../src/messages/text.js';
import { readLog } from '../../src/store/game-log.js';
import { memberId } from '../../src/store/ids.js';
import type { Store } from '../../src/store/store.js';
import type { Players } from './players.js';

const NAMES = { white: 'White', black: 'Black' };

/** Holds a game's thread against its log, and its log against what the players were told. */
export async function audit(store: Store, discord, { gameId, server, attempts }: Players) {
  const found = { lost: 0, doubled: 0, outOfOrder: 0, ratedTwice: 0, unfinished: 0, actions: 0, rated: 0 };
  const game = gameId && (await store.get('game', gameId));
  if (!game) return { ...found, unfinished: 1 };
  const log = await readLog(store, game.id);
  found.actions = log.length;
  found.unfinished = Number(game.state.table.phase !== 'over');

  const times = (list, { color, action }) =>
    list.filter((each) => each.color === color && isDeepStrictEqual(each.action, action)).length;
  const confirmed = attempts.filter((attempt) => attempt.confirmed);
  found.lost += confirmed.filter((attempt) => times(log, attempt) < times(confirmed, attempt)).length;
  found.doubled += log.filter((entry) => times(log, entry) > times(attempts, entry)).length;
  const { steps } = historyOf(game.state, log);
  const replayed = steps.at(-1)?.state.table.pieces;
  if (replayed && !isDeepStrictEqual(replayed, game.state.table.pieces)) found.lost++;

  // Post 0 opens the game, and post n tells the log's nth action.
  const threads = discord.world.channelsOf(server.guild.id).filter(({ parentId }) => parentId);
  const posts = threads.flatMap(({ id }) => discord.postsIn(id));
  const numbers = posts.map(({ components }) =>
    Number(/board:\w+:(\d+)/.exec(JSON.stringify(components))?.[1]),
  );
  const tells = (number: number) =>
    (steps[number - 1]?.events ?? []).every((event) =>
      posts[numbers.indexOf(number)].content.includes(withoutNumberedLists(eventWords(event, NAMES))),
    );
  for (let number = 0; number < Math.max(game.posts, log.length + 1); number++)
    if (!numbers.includes(number) || !tells(number)) found.lost++;
  found.doubled += numbers.length - new Set(numbers).size + Math.max(0, threads.length - 1);
  found.outOfOrder = numbers.filter((number, index) => number < numbers[index - 1]).length;

  // Nobody plays a second game, so a rating that moved twice shows in any of these.
  for (const [color, { userId }] of Object.entries(game.seats)) {
    const standing = (await store.get('member', memberId(game.guildId, userId ?? '')))?.standings[
      game.terms.variant
    ];
    if (!standing) continue;
    const expected = [1500, ...(game.rating?.[color] ? [game.rating[color].after] : [])];
    if (
      standing.wins + standing.draws + standing.losses !== 1 ||
      !isDeepStrictEqual(standing.history, expected)
    )
      found.ratedTwice++;
    if (color === 'white') found.rated += standing.ratedGames;
  }
  return found;
}
