import { chooseAction } from '../src/computer/choose.js';
import { seededRandom } from '../src/computer/levels.js';
import { act } from '../src/engine/rules/act.js';
import { change } from '../src/games/change.js';
import { GameEdit } from '../src/games/play/edit.js';
import { relist } from '../src/games/play/listing.js';
import { DAY } from '../src/games/time.js';
import { Queues } from '../src/jobs/queues.js';
import { sweep } from '../src/jobs/sweep.js';
import { encodePacked } from '../src/store/codec.js';
import { KEYS } from '../src/store/keys.js';
import { placeAt } from '../src/store/lists/game-lists.js';
import { must } from '../test/support/board.js';
import { Knook } from '../test/support/knook.js';
import { atMost, median, ms, type Row, timeOf } from './measure.js';

const SIZES = [10_000, 100_000];
const SHUFFLE = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];

const CHANNELS = 10;

/** Lists copies of a finished game. Nine in ten are in a channel that only the server's owner sees. */
async function fillShelves(knook, game, size: number) {
  const { guild } = game.server;
  const { world } = knook.discord;
  const overwrites = [{ id: guild.id, deny: ['viewChannel'] }];
  const channels = Array.from({ length: CHANNELS }, (_, n) =>
    world.addChannel(guild.id, `room${n}`, n > 0 ? { overwrites } : {}),
  );
  const model = await game.record();
  for (let start = 0; start < size; start += 250) {
    await change(knook.backend, null, async (current) => {
      for (let n = start; n < start + 250; n++) {
        // The games that all can see are the oldest, so a page cannot find them by reading on from the newest.
        const channelId = channels[Math.floor((n * CHANNELS) / size)].id;
        const copy = {
          ...model,
          id: `over${n}`,
          channelId,
          listing: undefined,
          followed: null,
          wallStartedAt: n,
        };
        relist(current, copy);
        current.tx.putText(`game:${copy.id}`, encodePacked(copy, []));
      }
    });
  }
}

/** Presses a list's button with this id, on one private message. */
async function presser(person, channelId: string) {
  const list = await person.command(channelId, 'games');
  return async (customId: string) => {
    person.discord.world.save({ message: list });
    const gesture = { messageId: list.id, customId: 'shelf:running:top' };
    const tamper = ({ data }) => Object.assign(data, { custom_id: customId });
    const { content } = await person.discord.answerTo(person.begin(channelId, gesture, tamper));
    if (content.split('\n- ').length !== 9) throw new Error(`Not a full page: ${content}`);
  };
}

/** A Knook whose one server holds this many running games, as many finished ones, and a rated player for every two. */
async function crowded(size: number) {
  const knook = await Knook.open();
  const game = await knook.game({ variant: 'chess' });
  await game.play('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6');
  const model = await game.record();
  await game.press(game.black, await game.as(game.black, 'resign'), 'Resign');
  const { standings } = await knook.store.get('member', `${model.guildId}:${game.white.id}`);
  for (let start = 0; start < size; start += 250) {
    await change(knook.backend, null, async (current) => {
      for (let n = start; n < start + 250; n++) {
        const seat = (userId: string) => ({
          ...model.seats.white,
          userId,
          deadline: current.now + 2 * DAY + n,
        });
        const userId = String(n >> 1);
        const edit = new GameEdit(current, {
          ...model,
          id: `copy${n}`,
          listing: undefined,
          seats: { white: seat(userId), black: seat(String((n >> 1) + 1)) },
        });
        edit.list('running', true);
        edit.list('games', true);
        edit.save();
        current.tx.put('member', `${model.guildId}:${userId}`, { names: [userId], standings });
        current.tx.write('ZADD', KEYS.ladder(model.guildId, 'chess'), 1000 + (n % 997), userId);
      }
    });
  }
  await fillShelves(knook, game, size);
  const [asOwner, asMember] = [
    await presser(game.white, game.thread),
    await presser(game.watcher, game.thread),
  ];
  const games = [];
  for (let n = 0; n < 20; n++) games.push(await knook.game({ variant: 'chess' }, game.server));
  const queues = new Queues(knook.store);
  const deeds = {
    'A move': (n: number) => {
      const [turn, each] = [Math.floor(n / games.length), games[n % games.length]];
      return each[turn % 2 ? 'black' : 'white'].command(each.thread, 'move', { move: SHUFFLE[turn % 4] });
    },
    '/games': () => game.white.command(game.thread, 'games'),
    'A page of games to watch': () => asMember('shelf:running:top'),
    'A page from the middle of the finished games': () => asOwner(`shelf:all:${placeAt(size / 2)}`),
    "A page of a player's games, nine in ten hidden": () => asMember(`shelf:${game.white.id}:top`),
    '/leaderboard': () => game.white.command(game.thread, 'leaderboard', { variant: 'chess' }),
    'The sweep': () => sweep(knook.backend, queues),
  };
  return { knook, deeds, close: () => queues.close().then(() => knook.close()) };
}

async function bytesOfGame(variant: string): Promise<Row> {
  const knook = await Knook.open();
  const game = await knook.game({ variant });
  const random = seededRandom(3);
  for (let view = await game.next(); view.turns.black < 40; view = await game.next()) {
    const action = chooseAction(view, { level: 2, random, timeScale: Number.POSITIVE_INFINITY });
    // A game that ended would be packed.
    if (must(act((await game.record()).state, view.viewer, action)).state.table.outcome) break;
    await game.act(view.viewer, action);
  }
  const keys = [`game:${game.id}`, KEYS.log(game.id), `delivery:${game.id}`, KEYS.thread(game.thread)];
  const [state, log, ...rest] = await Promise.all(
    keys.map((key) => knook.store.redis.memory('USAGE', knook.store.fullKey(key), 'SAMPLES', 0)),
  );
  const actions = (await game.log()).length;
  await knook.close();
  return {
    what: `Redis bytes for a running ${variant} game`,
    measured: `${state + log + rest[0] + rest[1]} after ${actions} actions, of which the log is ${log}`,
  };
}

export async function* manyGames(): AsyncGenerator<Row> {
  const clubs = [];
  for (const size of SIZES) clubs.push(await crowded(size));
  for (const what of Object.keys(clubs[0].deeds)) {
    const times = clubs.map((): number[] => []);
    for (let n = 0; n < 140; n++) {
      for (const [index, { knook, deeds }] of clubs.entries()) {
        times[index].push(await timeOf(() => deeds[what](n)));
        await knook.idle();
      }
    }
    const [few, many] = times.map(median);
    yield {
      what: `${what}, 100,000 against 10,000 games`,
      measured: `${ms(many)} against ${ms(few)}`,
      ...atMost(1.2, many / few),
    };
  }
  for (const { close } of clubs) await close();
  for (const variant of ['chessplus', 'chess2']) yield await bytesOfGame(variant);
}
