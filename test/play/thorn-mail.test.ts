import { afterAll, expect, test } from 'vitest';
import { DiceGame } from '../support/dice-game.js';
import { Knook } from '../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

test('the post and the attacker’s own reply both tell what Thorn Mail destroyed', async () => {
  const game = await knook.game({ variant: 'chess2' });
  // With Lucky Charm the pawn holds whatever is rolled.
  const { state } = new DiceGame('Ra1 pa7').wear('a7', 'thorn-mail').wear('a7', 'lucky-charm');
  await game.rig((record) => {
    record.state = state;
  });
  const reply = await game.as(game.white, 'move', { move: 'Rxa7' });
  for (const { content } of [reply, game.last])
    expect(content).toContain('**Thorn Mail**: the rook on a1 is destroyed.');
});
