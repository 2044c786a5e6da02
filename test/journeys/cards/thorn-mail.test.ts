import { afterAll, expect, test } from 'vitest';
import { DiceGame } from '../../support/dice-game.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

test('Thorn Mail’s risk is told first, and then the post and the reply tell what it destroyed', async () => {
  const game = await knook.game({ variant: 'chess2' });
  // With Lucky Charm the pawn holds whatever is rolled.
  const { state } = new DiceGame('Ra1 pa7').wear('a7', 'thorn-mail').wear('a7', 'lucky-charm');
  await game.rig((record) => {
    record.state = state;
  });
  const risk = 'If the defender holds (100%), Thorn Mail destroys your rook.';
  expect((await game.white.press(await game.as(game.white, 'move'), 'Rook a1')).content).toContain(risk);
  await game.white.press(await game.as(game.white, 'settings'), 'King warning');
  const question = await game.as(game.white, 'move', { move: 'Rxa7' });
  expect([question.content, await game.log()]).toEqual([expect.stringContaining(risk), []]);
  const reply = await game.press(game.white, question, 'Play anyway');
  for (const { content } of [reply, game.last])
    expect(content).toContain('**Thorn Mail**: the rook on a1 is destroyed.');
});
