import { afterAll, expect, test } from 'vitest';
import { seededRandom } from '../../../src/computer/levels.js';
import { act } from '../../../src/engine/rules/act.js';
import { viewFor } from '../../../src/engine/rules/view.js';
import { VARIANTS } from '../../../src/engine/variants/index.js';
import { COLORS } from '../../../src/engine/vocabulary.js';
import { playComputer } from '../../../src/games/play/computer-turn.js';
import { KEYS } from '../../../src/store/keys.js';
import { stateOf } from '../../support/board.js';
import { cleanUp, Process } from '../../support/cli.js';
import { computerGame } from '../../support/computer-game.js';
import { labelsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { randomAction } from '../../support/random-play.js';

const knook = await Knook.open();
afterAll(() => cleanUp().then(() => knook.close()));

const challenge = (options) => computerGame(knook, options);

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
    expect(game.postsShown).toBe(await game.postsDue());
    // With this seed the computer wins any roll-off, so nobody is offered its choice.
    expect(game.posts.flatMap(labelsOf)).not.toContain('Go first');
  },
);

test('a hint is private, and only against the computer', async () => {
  const game = await challenge({});
  await game.rig((record) => {
    record.state = stateOf('chessplus', '6k1/8/6K1/8/8/8/8/R7 w - - 0 9');
  });
  const hint = await game.white.press(await game.as(game.white, 'move'), 'Hint');
  expect(hint).toMatchObject({ content: expect.stringContaining('Try **Ra8#**'), visibleTo: game.white.id });
  expect(hint.attachments).toHaveLength(1);
  expect((await game.press(game.white, hint, 'Play Ra8#')).content).toBe('You played **Ra8#**.');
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

test('two thoughts at once make one move', async () => {
  const game = await challenge({});
  await knook.restart(['bot']);
  await game.white.command(game.thread, 'move', { move: 'e4' });
  const thoughts = [];
  const mind = { choose: () => new Promise((resolve) => thoughts.push(resolve)) };
  const turns = [1, 2].map(() => playComputer(knook.backend, game.id, mind));
  await until(() => thoughts.length === 2);
  thoughts[0]({ type: 'move', move: 'e5' });
  thoughts[1]({ type: 'move', move: 'd5' });
  await Promise.all(turns);
  await knook.restart();
  await knook.idle();
  expect([(await game.log()).length, game.postsShown]).toEqual([2, 3]);
});

test('the computer is told nothing of the other hand, the decks or the seed', async () => {
  const game = await challenge({ variant: 'chess2' });
  const random = seededRandom(2);
  for (let view = await game.next(); view.phase !== 'play'; view = await game.next())
    await game.act('white', randomAction(view, random));
  // A rigged turn wakes no worker.
  await game.rig((record) => {
    while (record.state.table.waitingOn.includes('white'))
      record.state = act(
        record.state,
        'white',
        randomAction(viewFor(record.state, 'white'), random),
      ).value.state;
  });

  async function toldWith(secret) {
    await game.rig(({ state: { secrets } }) => {
      secrets.seed = secret;
      secrets.hands.white = [{ id: secret, owner: 'white' }];
      for (const color of COLORS) secrets.decks[color].fill(secret);
    });
    const views = [];
    const choose = async (view) => {
      views.push(view);
      throw new Error('enough');
    };
    await expect(playComputer(knook.backend, game.id, { choose })).rejects.toThrow('enough');
    expect(views).toMatchObject([{ viewer: 'black', phase: 'play' }]);
    return views;
  }
  expect(await toldWith('volley')).toEqual(await toldWith('sunder'));
});

test('a worker that is killed in mid-thought leaves its turn to the next', async () => {
  const game = await challenge({ level: 5 });
  await knook.restart(['bot']);
  const worker = await new Process(['worker'], { env: knook.variables }).ready();
  await game.white.command(game.thread, 'move', { move: 'a3' });
  await until(() => knook.store.redis.exists(knook.store.fullKey(`${KEYS.slow}:running`)));
  await worker.end('SIGKILL');
  expect(await game.log()).toHaveLength(1);
  await knook.restart();
  await knook.idle();
  expect([(await game.log()).length, game.postsShown]).toEqual([2, 3]);
});
