import './all.js';
import { afterAll, expect, test } from 'vitest';
import { viewFor } from '../../src/engine/rules/view.js';
import { boardPicture } from '../../src/render/board/scene.js';
import { makePng } from '../../src/render/raster/png.js';
import { stateOf } from '../support/board.js';
import { Knook } from '../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

test('King of the Hill is played in a thread, to its own ending', async () => {
  const game = await knook.game({ variant: 'hill' });
  await game.play('e3 a6 Ke2 a5 Kd3 a4 Kd4');
  expect(game.last.content).toContain('wins**: the king has reached the hill.');
  expect((await game.record()).state.table.outcome).toEqual({ winner: 'white', ending: 'goal' });
  expect((await game.as(game.white, 'board')).content).toContain('reached the hill');
});

test('Three-check keeps its count through a restart and a takeback', async () => {
  const game = await knook.game({ variant: 'threecheck', casual: true });
  const table = async () => (await game.record()).state.table;
  await game.play('e4 e5 Bc4 Nc6 Bxf7+ Kxf7 Qh5+');
  await knook.restart();
  expect((await table()).tallies).toEqual({ white: 2, black: 0 });
  await game.as(game.white, 'takeback');
  await game.press(game.black, game.last, 'Accept');
  expect((await table()).tallies).toEqual({ white: 1, black: 0 });
  await game.play('Qf3+ Ke8 Qf7+');
  expect((await table()).outcome).toEqual({ winner: 'white', ending: 'goal' });
});

test('so is the archbishop board', async () => {
  const game = await knook.game({ variant: 'cathedral' });
  await game.play('a2a4 b5 axb5 Ac6 bxc6');
  expect(game.last.content).toContain('archbishop');
  expect(game.last.attachments).toHaveLength(1);
  expect((await game.record()).state.table.graveyards.black).toEqual(['pawn', 'archbishop']);
  expect((await game.as(game.black, 'move', { move: 'Ai5' })).content).toContain('An archbishop moves');
  expect((await game.as(game.black, 'rules', { topic: 'pieces' })).content).toContain(
    '**Archbishop**: along',
  );
});

test('an archbishop is drawn as itself', () => {
  const pictures = ['A', 'B', 'N'].map((letter) => {
    const view = viewFor(stateOf('cathedral', `k9/p9/10/10/10/10/10/${letter}8K w - - 0 1`), 'white');
    const names = { white: ['a'], black: ['b'] };
    return makePng(boardPicture({ view, names, orientation: 'white', theme: 'classic' })).toString('base64');
  });
  expect(new Set(pictures).size).toBe(3);
});
