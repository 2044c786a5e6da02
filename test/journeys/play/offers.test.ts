import { afterAll, expect, test } from 'vitest';
import { BOT } from '../../../src/sandbox/world.js';
import { personalIndex } from '../../../src/store/indexes.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

async function offer(game, person, kind) {
  await game.as(person, kind);
  return structuredClone(game.last);
}

/** A press by someone whose screen has not caught up with the closing of the offer. */
function pressLate(game, person, post, label) {
  knook.discord.edit('message', post.id, { content: post.content, components: post.components });
  return game.press(person, post, label);
}

test.each(['takeback', 'draw'])('a declined %s does not answer a newer one', async (kind) => {
  const game = await knook.game({ variant: 'chess' });
  await game.play('e4 e5');
  const first = await offer(game, game.white, kind);
  await game.press(game.black, first, 'Decline');
  expect(game.last).toMatchObject({ content: expect.stringContaining('declines'), pinged: [game.white.id] });
  const second = await offer(game, game.black, kind);
  const before = await game.record();
  for (const label of ['Accept', 'Decline'])
    expect((await pressLate(game, game.white, first, label)).content).toContain('already been answered');
  expect((await game.press(game.black, second, 'Accept')).content).toContain('your own offer');
  expect(await game.record()).toEqual(before);
  expect((await game.press(game.white, second, 'Accept')).content).toBe('You agreed.');
  expect((await game.record()).version).toBe(before.version + 1);
});

test("a draw offer outlives its maker's move, and a takeback request does not", async () => {
  const game = await knook.game({ variant: 'chess' });
  await game.play('e4 e5');
  const [takeback, draw] = [await offer(game, game.white, 'takeback'), await offer(game, game.white, 'draw')];
  await game.play('Nf3');
  expect(game.last.content).toContain("White's draw offer stands");
  expect((await game.as(game.white, 'draw')).content).toContain('not answered yet');
  expect((await pressLate(game, game.black, takeback, 'Accept')).content).toContain('no longer stands');
  await game.press(game.black, draw, 'Accept');
  expect(game.last).toMatchObject({ content: expect.stringContaining('agreement'), pinged: [game.white.id] });
});

test('an offer that has lapsed does not answer the next one', async () => {
  const game = await knook.game({ variant: 'chess' });
  const lapsed = await offer(game, game.white, 'draw');
  await game.play('e4 e5');
  expect(game.last.content).not.toContain('offer');
  await offer(game, game.white, 'draw');
  await game.play('Nf3');
  expect((await pressLate(game, game.black, lapsed, 'Accept')).content).toContain('no longer stands');
  expect((await game.as(game.black, 'draw')).content).toContain('agreed to a draw');
});

test("a draw offer outlives its maker's card and move", async () => {
  const game = await knook.game({ variant: 'chess2' });
  for (const color of ['white', 'black']) await game.as(game[color], 'setup', { formation: 'RNMBQKBMNR' });
  const { viewer } = await game.next();
  await game.act(viewer, { type: 'order', first: viewer === 'white' });
  await game.rig(({ state }) => {
    state.secrets.hands.white = [{ id: 'war-drums', owner: 'white' }];
  });
  const draw = await offer(game, game.white, 'draw');
  await game.act('white', { type: 'card', card: 'war-drums', targets: [] });
  await game.play('a4');
  expect((await game.log()).slice(-2).map(({ action }) => action.type)).toEqual(['card', 'move']);
  expect((await game.press(game.black, draw, 'Accept')).content).toBe('You agreed.');
});

test('the computer answers an offer that has outlived a move, and then plays', async () => {
  const server = knook.discord.addServer();
  const [person] = server.people;
  const options = { opponent: BOT.id, variant: 'chess', color: 'white', level: 1 };
  await person.command(server.channel.id, 'challenge', options);
  const [id] = await personalIndex('running', server.guild.id, person.id).ids(knook.store);
  const game = await knook.follow(id, server);
  await knook.restart(['bot']);
  await person.command(game.thread, 'draw');
  await person.command(game.thread, 'move', { move: 'e4' });
  // By now they may have left.
  await knook.pass(120_000, { sweep: false });
  await knook.restart();
  await knook.idle();
  expect(game.posts.at(-2)).toMatchObject({
    content: expect.stringContaining('declines'),
    pinged: [person.id],
  });
  expect(await game.log()).toHaveLength(2);
});

test('a premove that ends the game pings its owner too', async () => {
  const game = await knook.game({ variant: 'chess' });
  await game.play('f3 e5');
  await game.as(game.black, 'premove', { line: 'g4 Qh4' });
  await game.play('g4');
  expect(game.last.content).toContain('checkmate');
  expect(game.last.pinged.toSorted()).toEqual([game.white.id, game.black.id].sort());
});
