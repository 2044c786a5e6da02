import { afterAll, expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { playComputer } from '../../src/games/computer-turn.js';
import { BOT } from '../../src/sandbox/world.js';
import { personalIndex } from '../../src/store/indexes.js';
import { stateOf } from '../support/board.js';
import { labelsOf } from '../support/discord.js';
import { Knook } from '../support/knook.js';
import { randomAction } from '../support/random-play.js';

const knook = await Knook.open();
afterAll(() => knook.close());

async function challenge(options) {
  const server = knook.discord.addServer();
  const [{ id }] = server.people;
  await server.people[0].command(server.channel.id, 'challenge', {
    opponent: BOT.id,
    color: 'white',
    level: 1,
    ...options,
  });
  const [gameId] = await personalIndex('games', server.guild.id, id).ids(knook.store);
  return knook.follow(gameId, server);
}

test.each(VARIANTS)(
  'challenging the bot starts an unrated game of $id, in which it answers',
  async ({ id }) => {
    const game = await challenge({ variant: id });
    const random = seededRandom(1);
    for (let view = await game.next(); view?.turns.black < 4; view = await game.next()) {
      expect(view.viewer).toBe('white');
      await game.act('white', randomAction(view, random));
    }
    expect((await game.record()).terms.rated).toBe(false);
    expect(game.posts).toHaveLength((await game.log()).length + 1);
  },
);

test('a hint is private, and only against the computer', async () => {
  const game = await challenge({});
  await game.rig((record) => {
    record.state = stateOf('chessplus', '6k1/8/6K1/8/8/8/8/R7 w - - 0 9');
  });
  const hint = await game.white.press(await game.as(game.white, 'move'), 'Hint');
  expect(hint).toMatchObject({ content: expect.stringContaining('Try **Ra8#**'), visibleTo: game.white.id });
  const human = await knook.game({ casual: true });
  expect(labelsOf(await human.as(human.white, 'move'))).not.toContain('Hint');
});

test('it takes a draw when it is lost, and not at the start', async () => {
  const game = await challenge({});
  await game.as(game.white, 'draw');
  expect(game.last.content).toContain('declines the draw');
  await game.play('e4');
  await game.rig((record) => {
    record.state = stateOf('chessplus', '6k1/p7/8/8/8/8/8/RR4K1 w - - 0 9');
  });
  await game.as(game.white, 'draw');
  expect(game.last.content).toContain('**Draw** by agreement');
});

test('a thought that crashes is tried again, and two at once make one move', async () => {
  const game = await challenge({});
  await knook.restart(['bot']);
  await game.white.command(game.thread, 'move', { move: 'e4' });
  await expect(
    playComputer(knook.backend, game.id, { choose: () => Promise.reject(new Error('crash')) }),
  ).rejects.toThrow('crash');
  expect(await game.log()).toHaveLength(1);
  await knook.restart();
  const views = [];
  const mind = {
    async choose(view) {
      views.push(view);
      return { type: 'move', move: 'e5' };
    },
  };
  await Promise.all([
    playComputer(knook.backend, game.id, mind),
    playComputer(knook.backend, game.id, mind),
    knook.idle(),
  ]);
  expect([(await game.log()).length, game.posts.length]).toEqual([2, 3]);
  expect(JSON.stringify(views)).not.toMatch(/seed|secrets|decks/);
});
