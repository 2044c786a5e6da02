import { afterAll, expect, test } from 'vitest';
import { stateOf } from '../../support/board.js';
import { DiceGame } from '../../support/dice-game.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

async function rigged(state) {
  const game = await knook.game({ variant: state.table.variant });
  await game.rig((record) => {
    record.state = state;
  });
  return game;
}

const toggleConfirm = async (game) =>
  game.white.press(await game.as(game.white, 'settings'), 'Confirm moves');
const actionsOf = async (game) => (await game.log()).map(({ action }) => action.move ?? action.card);
const twoMeanings = () => rigged(stateOf('chess', '4k3/8/8/B7/8/8/8/BN2K3 w - - 0 1'));

test('two squares that are also a move’s notation offer both, and Confirm covers the choice', async () => {
  const game = await twoMeanings();
  await toggleConfirm(game);
  const choice = await game.as(game.white, 'move', { move: 'B1c3' });
  expect(labelsOf(choice).toSorted()).toEqual(['B1c3', 'Nc3']);
  const confirm = await game.press(game.white, choice, 'B1c3');
  expect([confirm.content, await actionsOf(game)]).toEqual(['Play **B1c3**? Bishop moves to c3.', []]);
  await game.press(game.white, confirm, 'Play B1c3');
  expect(await actionsOf(game)).toEqual(['B1c3']);
});

test('a suggestion that is chosen asks nothing more', async () => {
  const game = await twoMeanings();
  const suggestions = await game.white.complete(game.thread, 'move', { move: 'B1c3' });
  await game.as(game.white, 'move', { move: suggestions.find(({ name }) => name.startsWith('B1c3')).value });
  expect(await actionsOf(game)).toEqual(['B1c3']);
});

test('a foreign letter is refused with ours', async () => {
  const game = await knook.game({ variant: 'chessplus' });
  expect((await game.as(game.white, 'move', { move: 'Cc3' })).content).toBe(
    'That move was not played. "C" is not a piece letter here. Write K for king, Q for queen, R for rook, B for bishop and N for knight. A pawn has none, as in e4.',
  );
});

test('Confirm covers a typed card, and a target is taken by its label', async () => {
  const game = await rigged(
    new DiceGame('(RN)a1 Pa3', { variant: 'fusion' }).deal('white', 'battle-cry', 'whetstone').state,
  );
  await toggleConfirm(game);
  const confirm = await game.as(game.white, 'card', { card: 'Play Battle Cry' });
  expect([confirm.content, await actionsOf(game)]).toEqual([
    expect.stringContaining('**Battle Cry**: If your attack'),
    [],
  ]);
  expect(JSON.stringify(confirm.components)).not.toContain('battle-cry');
  await game.press(game.white, confirm, 'Play Battle Cry');
  const aim = (target) => game.as(game.white, 'card', { card: 'whetstone', target });
  expect((await aim('a1')).content).toContain('more than one target');
  const aimed = await aim('knight');
  expect([aimed.content, await actionsOf(game)]).toEqual([
    'Play Whetstone: the knight in the Knook on a1?',
    ['battle-cry'],
  ]);
  await game.press(game.white, aimed, 'Play Whetstone');
  expect((await game.log()).map(({ action }) => action.targets)).toEqual([[], ['a1.N']]);
});

test('a new premove keeps a longer line that begins with it, and names the lines that it replaces', async () => {
  const game = await knook.game({ variant: 'chess' });
  const premove = async (line) => (await game.as(game.black, 'premove', { line })).content;
  const longer = '- if e4, then **e5**, and after that if Nf3, then **Nc6**';
  await premove('e2 e4, e7 e5');
  expect(await premove(longer)).toBe(`Your premoves, which only you can see:\n${longer}`);
  expect(await premove('if e4 e5')).toMatch(/nothing has changed.*Nc6/s);
  expect(await premove('if e4 c5')).toContain(
    `**replaces**:\n${longer}\nYour premoves, which only you can see:\n- if e4, then **c5**`,
  );
});
