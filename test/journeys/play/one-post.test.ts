import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { STANDARD_DECK } from '../../../src/engine/cards/standard-deck.js';
import { forgetPerson } from '../../../src/games/people/erasure.js';
import { closeGame } from '../../../src/games/play/endings.js';
import { lookAt } from '../../../src/games/play/look.js';
import { giveNewThread } from '../../../src/games/posts/pauses.js';
import { noteRestore } from '../../../src/games/posts/restored.js';
import { DAY } from '../../../src/games/time.js';
import { BOT } from '../../../src/sandbox/world.js';
import { personalIndex } from '../../../src/store/indexes.js';
import { cardName } from '../../../src/words/card-faces.js';
import { DiceGame } from '../../support/dice-game.js';
import { labelsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
const { fault } = discord;
afterEach(() => {
  discord.fault = fault;
});
afterAll(() => knook.close());

const actorOf = (game, { id }) => ({
  id,
  guildId: game.server.guild.id,
  names: ['White'],
  interactionId: null,
});
const cardsTold = (posts) =>
  posts.flatMap(({ content }) => content.match(/(plays|discards) \*\*[^*]+/g) ?? []);
const TOLD = ['discards **Volley', 'plays **Whetstone', 'plays **War Drums'];

async function rigged(position) {
  const game = await knook.game({ variant: position.table.variant });
  await game.rig((record) => {
    record.state = position.state;
    record.state.table.turns = { white: 1, black: 1 };
  });
  return game;
}

/** White has discarded one card and played two. */
async function midTurn() {
  const position = new DiceGame('Ra1 pa7').deal('white', 'volley', 'whetstone', 'war-drums', 'phalanx');
  position.table.discardsDue = 1;
  const game = await rigged(position);
  await game.act('white', { type: 'discard', card: 'volley' });
  await game.act('white', { type: 'card', card: 'whetstone', targets: ['a1'] });
  await game.act('white', { type: 'card', card: 'war-drums', targets: [] });
  return game;
}

describe('cards and discards', () => {
  test('are seen at once in a look, and posted with the move in one request', async () => {
    const game = await midTurn();
    expect(game.posts).toHaveLength(1);
    const { unposted } = await lookAt(knook.backend, actorOf(game, game.watcher), game.id);
    expect(unposted.map(({ card }) => card)).toEqual(['volley', 'whetstone', 'war-drums']);
    const requests = discord.botRequests.length;
    await game.play('Ra2');
    expect(discord.botRequests.length - requests).toBe(1);
    expect(game.last.content).toMatch(/War Drums.*\n.*Ra2/);
    await game.play('a6');
    expect([game.posts.length, cardsTold(game.posts)]).toEqual([3, TOLD]);
  });

  test.each([
    ['resigned', async (game) => game.press(game.black, await game.as(game.black, 'resign'), 'Resign')],
    ['agreement', (game) => game.as(game.white, 'draw').then(() => game.as(game.black, 'draw'))],
    ['a manager', (game) => closeGame(knook.backend, actorOf(game, game.white), game.id)],
    ['resigned', (game) => forgetPerson(knook.backend, game.white.id)],
    ['on time', () => knook.pass(3 * DAY + 1000)],
  ])('come with an ending (%s, %#)', async (ending, end) => {
    const game = await midTurn();
    await end(game);
    await knook.idle();
    expect(game.last.content).toContain(ending);
    expect([cardsTold([game.last]), cardsTold(game.posts)]).toEqual([TOLD, TOLD]);
  });

  test('are not told by an offer, a reminder, a restore or a new thread', async () => {
    const game = await midTurn();
    const { posts: lostFrom } = await game.record();
    await game.as(game.white, 'draw');
    await knook.pass(2.5 * DAY);
    expect(game.last.content).toMatch(/waiting for you. Time runs out/);
    await game.rig((record) => {
      record.posts = lostFrom;
    });
    await noteRestore(knook.backend);
    await knook.idle();
    expect(game.last.content).toMatch(/restored.*after the cards.*draw offer stands/s);
    const old = game.posts;
    discord.edit('channel', game.thread, { deleted: true });
    await until(async () => (await game.record()).pause);
    await giveNewThread(knook.backend, actorOf(game, game.white), game.id, game.server.channel.id);
    const moved = await knook.follow(game.id, game.server);
    expect(moved.last.content).toMatch(/goes on here.*after the cards/s);
    expect(cardsTold([...old, ...moved.posts])).toEqual([]);
    await moved.play('Ra2');
    expect(cardsTold(moved.posts)).toEqual(TOLD);
  });

  test('that format 1 has posted are not told again', async () => {
    const game = await rigged(new DiceGame('Ra1 pa7').play('whetstone', 'a1').deal('white', 'phalanx'));
    await game.act('white', { type: 'card', card: 'phalanx', targets: [] });
    await game.play('Ra2');
    expect(cardsTold(game.posts)).toEqual(['plays **Phalanx']);
  });

  test('do not start the clock again, nor take the deadline off a post that is late', async () => {
    const game = await rigged(new DiceGame('Ra1 pa7').deal('black', 'phalanx', 'war-drums'));
    let release = null;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    discord.fault = (request, handle) =>
      request.body?.content?.includes('offers a draw') ? held.then(handle) : handle();
    await game.white.command(game.thread, 'draw');
    await game.white.command(game.thread, 'move', { move: 'Ra2' });
    await game.black.command(game.thread, 'card', { card: 'phalanx' });
    release();
    await knook.idle();
    expect(game.last.content).toMatch(/Ra2.*⏳ <t:/s);
    const before = await game.record();
    await game.as(game.black, 'card', { card: 'war-drums' });
    const after = await game.record();
    expect([after.version, after.seats.black.deadline, after.unshownSince]).toEqual([
      before.version + 1,
      before.seats.black.deadline,
      undefined,
    ]);
  });

  test('are all named, in order, when a whole deck is played in one turn', async () => {
    const game = await rigged(new DiceGame('Ra1 pa7 qb1'));
    await game.white.press(await game.as(game.white, 'settings'), 'Describe');
    await game.rig((record) => {
      const piece = { color: 'white', roles: ['rook', 'pikeman'], square: 'a10' };
      const played = (card) => ({
        type: 'card',
        color: 'white',
        card,
        power: 2,
        changes: [{ type: 'swapped', pieces: [piece, piece] }],
      });
      record.unposted = { after: 0, events: STANDARD_DECK.map(played) };
    });
    await game.play('Rxa7');
    const { content } = game.last;
    expect(content.split('\n')[0].match(/(?<=\*\*)[A-Z][^*]+/g)).toEqual(STANDARD_DECK.map(cardName));
    for (const rest of ['Rxa7', '🎲', '⚠️', ' to move', 'White: king']) expect(content).toContain(rest);
  });
});

test('the set-up and the roll-off take one post', async () => {
  const game = await knook.game({ variant: 'fusion' });
  await game.as(game.black, 'setup', { formation: 'RNMBQKBMNR' });
  expect(game.posts).toHaveLength(1);
  await game.as(game.white, 'setup', { formation: 'RNMBQKBMNR' });
  expect(game.posts.slice(1)).toMatchObject([{ content: expect.stringMatching(/^Both armies.*\n🎲/) }]);
});

test('every first post says how to win, also to those who have played before', async () => {
  const { server } = await knook.game({ variant: 'chessplus' });
  const { last } = await knook.game({ variant: 'chessplus' }, server);
  expect(last.content).toMatch(/To win\*\*: checkmate.*As in chess/s);
  expect(last.content).not.toContain('combine');
});

test("a post, its picture's text and a description tell of danger, equips and fields", async () => {
  const game = await rigged(new DiceGame('(RN)a1 qb2').wear('a1', 'whetstone', 1).field('black', 'phalanx'));
  await game.white.press(await game.as(game.white, 'settings'), 'Describe');
  await game.play('Kj2');
  const warning = "White's king can be attacked by the queen on b2 (53%).";
  const rest = "Black's field: Phalanx. White: king j2; Knook a1 (knight: Whetstone).";
  expect(game.last.content).toContain(`⚠️ ${warning}`);
  expect(game.last.content).toContain(rest);
  const board = await game.as(game.white, 'board');
  for (const text of [game.last.attachments[0].description, board.attachments[0].description, board.content])
    expect(text).toContain(`Black to move. ${warning} ${rest}`);
});

describe('an offer loses its buttons', () => {
  async function offered(kind = 'draw') {
    const game = await knook.game({ variant: 'chess' });
    await game.play('f3 e5 g4');
    await game.as(game.white, kind);
    return { game, post: game.last };
  }
  const shown = ({ id }) => {
    const post = discord.world.messages.get(id);
    return `${post.content} [${labelsOf(post)}]`;
  };

  test.each([
    ['draw', 'offered a draw. Black agreed', (game) => game.as(game.black, 'draw')],
    ['draw', 'offered a draw. Black declined', (game) => game.press(game.black, game.last, 'Decline')],
    ['draw', 'offered a draw. It expired, as play went on', (game) => game.play('a6')],
    ['draw', 'offered a draw. The game ended before it was answered', (game) => game.play('Qh4')],
    ['takeback', 'asked for a takeback. Black agreed', (game) => game.press(game.black, game.last, 'Accept')],
  ])('and says: White %s: %s', async (kind, words, settle) => {
    const { game, post } = await offered(kind);
    const boardId = post.components[0].components[2].custom_id;
    await settle(game);
    expect(shown(post)).toBe(`White ${words}. [Board]`);
    expect(discord.world.messages.get(post.id).components[0].components[0].custom_id).toBe(boardId);
    expect((await knook.store.get('delivery', game.id))?.offers).toBeUndefined();
  });

  test('when the computer answers', async () => {
    const server = discord.addServer();
    const [person] = server.people;
    await person.command(server.channel.id, 'challenge', {
      opponent: BOT.id,
      variant: 'chess',
      color: 'white',
      level: 1,
    });
    const [id] = await personalIndex('running', server.guild.id, person.id).ids(knook.store);
    const game = await knook.follow(id, server);
    await game.as(person, 'draw');
    expect(shown(game.posts[1])).toBe('White offered a draw. Knook level 1 declined. [Board]');
  });

  test('when the answer to its post was lost', async () => {
    const game = await knook.game({ variant: 'chess' });
    discord.fault = (request, handle) => {
      const reply = handle();
      if (!request.body?.content?.includes('offers a draw')) return reply;
      discord.fault = fault;
      return { status: 500, body: {} };
    };
    await game.white.command(game.thread, 'draw');
    await game.as(game.black, 'draw');
    expect(game.posts.slice(1, -1).map(shown)).toEqual(['White offered a draw. Black agreed. [Board]']);
  });

  test('and the game goes on if the post has been deleted', async () => {
    const { game, post } = await offered();
    discord.edit('message', post.id, { deleted: true });
    await game.play('a6');
    expect([game.last.content, (await game.record()).pause]).toEqual([expect.stringContaining('a6'), null]);
  });
});
