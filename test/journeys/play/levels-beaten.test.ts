import { afterAll, expect, test } from 'vitest';
import { forgetPerson } from '../../../src/games/people/erasure.js';
import { memberId } from '../../../src/store/ids.js';
import { stateOf } from '../../support/board.js';
import { computerGame } from '../../support/computer-game.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

const MATE_IN_ONE = '6k1/8/6K1/8/8/8/8/R7 w - - 0 9';

async function win(server, variant, level) {
  const game = await computerGame(knook, { variant, level }, server);
  await game.rig(({ state: { table } }) => {
    table.pieces = stateOf(variant, MATE_IN_ONE).table.pieces;
    table.castling = stateOf(variant, MATE_IN_ONE).table.castling;
  });
  await game.play('Ra8#');
  return game;
}

const profileIn = async ({ people, channel }) => (await people[0].command(channel.id, 'profile')).content;

test('beating a level offers the next, and the profile keeps the best in each variant', async () => {
  const server = knook.discord.addServer();
  const [person] = server.people;
  const first = await win(server, 'chess', 2);
  expect(labelsOf(first.last).slice(0, 2)).toEqual(['Play level 3', 'Rematch']);
  expect((await first.watcher.press(first.last, 'Play level 3')).content).toContain('not playing');
  await first.press(person, first.last, 'Play level 3');
  const next = await knook.store.get('game', (await first.record()).rematchId);
  expect([next.seats.white.level, next.seats.black.userId, next.terms.variant]).toEqual([
    3,
    person.id,
    'chess',
  ]);

  await win(server, 'chess', 1);
  const top = await win(server, 'chessplus', 5);
  expect(labelsOf(top.last)[0]).toBe('Rematch');
  expect(await profileIn(server)).toContain(
    'Best win against Knook: level 5 in Chessplus and level 2 in Chess.',
  );

  await forgetPerson(knook.backend, person.id);
  expect(await knook.store.get('member', memberId(server.guild.id, person.id))).toBeNull();
});

test('a loss beats no level, and a win from a chosen position is not kept', async () => {
  const server = knook.discord.addServer();
  const lost = await computerGame(knook, { variant: 'chess' }, server);
  await lost.play('e4');
  await lost.press(lost.white, await lost.as(lost.white, 'resign'), 'Resign');
  expect(labelsOf(lost.last)[0]).toBe('Rematch');
  const gift = await computerGame(knook, { variant: 'chess', level: 5, fen: MATE_IN_ONE }, server);
  await gift.play('Ra8#');
  expect(await profileIn(server)).not.toContain('Best win');
});
