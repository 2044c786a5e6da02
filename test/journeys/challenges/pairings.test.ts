import { afterAll, expect, test } from 'vitest';
import { beginGame } from '../../../src/games/challenges/new-game.js';
import { change } from '../../../src/games/change.js';
import { Refusal } from '../../../src/games/refusal.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

const server = knook.discord.addServer();
const pairing = (id, white, black, more = {}) => ({
  id,
  guildId: server.guild.id,
  channelId: server.channel.id,
  terms: { variant: 'chess', moveTime: null, rated: false, fatigue: false },
  players: {
    white: { id: server.people[white].id, names: ['One'] },
    black: { id: server.people[black].id, names: ['Other'] },
  },
  ...more,
});
const begin = (...pairings) =>
  change(knook.backend, null, async (current) => {
    for (const each of pairings) await beginGame(current, each);
  });

test('many games begin in one write, with their colours and origin', async () => {
  const origin = { kind: 'tournament', id: 'spring', name: 'Spring', system: 'league', round: 1, rounds: 3 };
  await begin(pairing('a', 0, 1, { origin }), pairing('b', 1, 2, { origin }), pairing('c', 2, 0, { origin }));
  for (const [n, id] of ['a', 'b', 'c'].entries()) {
    const game = await knook.follow(id, server);
    expect(await game.record()).toMatchObject({ origin, seats: { white: { userId: server.people[n].id } } });
    expect(game.posts).toMatchObject([{ pinged: [server.people[n].id] }]);
  }
});

test('a game begins from a position', async () => {
  await begin(pairing('d', 0, 1, { fen: '7k/8/6K1/8/8/8/8/R7 w - - 0 1' }));
  const game = await knook.follow('d', server);
  await game.play('Ra8');
  expect(game.last.content).toContain('checkmate');
});

test('a takeback returns to the position that the game began from, with Black to move', async () => {
  await begin(pairing('g', 0, 1, { fen: '4k3/p7/8/8/8/8/P7/4K3 b - - 0 12' }));
  const game = await knook.follow('g', server);
  const { state } = await game.record();
  await game.play('a5 a4');
  await game.as(game.black, 'takeback');
  await game.press(game.white, game.last, 'Accept');
  expect((await game.record()).state).toEqual(state);
});

test.each([
  ['a used id', pairing('e', 1, 0)],
  ['a bad position', pairing('f', 1, 0, { fen: '8/8 w' })],
  ['a finished position', pairing('f', 1, 0, { fen: 'R6k/8/6K1/8/8/8/8/8 b - - 0 1' })],
])('%s is refused, and no game of that write begins', async (_, bad) => {
  await expect(begin(pairing('e', 0, 1), bad)).rejects.toThrow(Refusal);
  expect(await knook.store.has('game', 'e')).toBe(false);
});
