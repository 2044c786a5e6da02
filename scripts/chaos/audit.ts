import { isDeepStrictEqual } from 'node:util';
import { historyOf } from '../../src/engine/record/history.js';
import { turnsPlayed } from '../../src/engine/state/table.js';
import { latestWeeks } from '../../src/games/servers/activity.js';
import { namesIn, postNumbersIn } from '../../src/messages/posts/posts.js';
import { toldWords } from '../../src/messages/posts/turn-story.js';
import { withoutNumberedLists } from '../../src/messages/text.js';
import { memberId } from '../../src/store/ids.js';
import { readLog } from '../../src/store/play/game-log.js';
import type { Store } from '../../src/store/store.js';
import { isAsAgreed } from './house-terms.js';
import type { Players } from './players.js';

/** The events that each post after the first must tell. Those of an unfinished turn go with the game's ending. */
function turnsOf(first, steps) {
  const turns = [[]];
  let before = first.table;
  for (const { state, events } of steps) {
    turns.at(-1).push(...events.filter(({ type }) => type !== 'ready'));
    if (state.table.phase !== before.phase || turnsPlayed(state.table) > turnsPlayed(before)) turns.push([]);
    before = state.table;
  }
  return turns.filter((events) => events.length > 0);
}

/** Holds a game's thread against its log, and its log against what the players were told. */
export async function audit(store: Store, discord, players: Players) {
  const { gameId, server, attempts, armies } = players;
  const found = {
    lost: 0,
    doubled: 0,
    outOfOrder: 0,
    ratedTwice: 0,
    unfinished: 0,
    actions: 0,
    joined: 0,
    rated: 0,
    rulings: 0,
    misruled: 0,
    misdealt: 0,
    ownDecks: 0,
    twoLives: 0,
  };
  const game = gameId && (await store.get('game', gameId));
  if (!game) return { ...found, unfinished: 1 };
  const log = await readLog(store, game.id);
  found.actions = log.length;
  found.unfinished = Number(game.state.table.phase !== 'over');
  const weeks = await latestWeeks({ store, wallTime: Date.now }, [game.guildId], 2);
  const counted = weeks.reduce((sum, { moves }) => sum + moves, 0);
  found.doubled += Math.max(0, counted - turnsPlayed(game.state.table));
  found.lost += Math.max(0, turnsPlayed(game.state.table) - counted);

  const times = (list, { color, action }) =>
    list.filter((each) => each.color === color && isDeepStrictEqual(each.action, action)).length;
  const confirmed = attempts.filter((attempt) => attempt.confirmed);
  found.lost += confirmed.filter((attempt) => times(log, attempt) < times(confirmed, attempt)).length;
  for (const { userId, formation } of armies)
    if (!(await store.get('user', userId))?.armies.some((army) => army.formation === formation)) found.lost++;
  const byPeople = log.filter(({ color }) => game.seats[color].level === null);
  found.doubled += byPeople.filter((entry) => times(log, entry) > times(attempts, entry)).length;
  const { start, steps } = historyOf(game.state, log);
  const replayed = steps.at(-1)?.state.table.pieces;
  if (replayed && !isDeepStrictEqual(replayed, game.state.table.pieces)) found.lost++;

  const threads = discord.world.channelsOf(server.guild.id).filter(({ parentId }) => parentId);
  const posts = threads.flatMap(({ id }) => discord.postsIn(id));
  // A turn and the computer's reply share a message, which has both their numbers.
  const shown = posts.map(({ components }) => postNumbersIn(game.id, components));
  const numbers = shown.flatMap((some) => (some.length > 0 ? some : -1));
  found.joined = shown.filter(({ length }) => length > 1).length;
  // Post 0 opens the game, and post n tells its nth turn in order.
  const turns = turnsOf(start.state, steps);
  const tells = (number: number) => {
    const index = shown.findIndex((some) => some.includes(number));
    const events = shown[index].flatMap((each) => turns[each - 1] ?? []);
    return posts[index].content.includes(
      withoutNumberedLists(events.map((event) => toldWords(event, namesIn(game))).join('\n')),
    );
  };
  for (let number = 0; number < Math.max(game.posts, turns.length + 1); number++)
    if (!numbers.includes(number) || !tells(number)) found.lost++;
  const cardsTold = posts.flatMap(({ content }) => content.match(/ (plays|discards) \*\*/g) ?? []).length;
  const cardsUsed = log.filter(({ action }) => action.type === 'card' || action.type === 'discard').length;
  found.doubled += numbers.length - new Set(numbers).size + Math.max(0, threads.length - 1);
  found.doubled += Math.max(0, cardsTold - cardsUsed);
  found.outOfOrder = numbers.filter((number, index) => number < numbers[index - 1]).length;

  found.ownDecks = Number(game.state.table.opening.ownDecks);
  found.twoLives = Number(game.state.table.house?.lives === 2);
  found.misdealt = Number(!found.unfinished && !isAsAgreed({ game, log }, players, posts[0]?.content ?? ''));

  found.rulings = game.rulings?.length ?? 0;
  const announced = posts.filter(({ content }) => content.includes('**Ruling**')).length;
  found.misruled = Number(found.rulings > 1 || announced !== found.rulings);

  // Nobody plays a second game, so a rating that moved twice shows in any of these.
  for (const [color, { userId }] of Object.entries(game.seats)) {
    const standing = (await store.get('member', memberId(game.guildId, userId ?? '')))?.standings[
      game.terms.variant
    ];
    if (!standing) continue;
    const expected = [1500, ...(game.rating?.[color] ? [game.rating[color].after] : [])];
    if (
      standing.wins + standing.draws + standing.losses !== 1 ||
      standing.draws < found.rulings ||
      !isDeepStrictEqual(standing.history, expected)
    )
      found.ratedTwice++;
    if (color === 'white') found.rated += standing.ratedGames;
  }
  return found;
}
