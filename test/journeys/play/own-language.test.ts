import { afterAll, expect, test } from 'vitest';
import { stateOf } from '../../support/board.js';
import { DiceGame } from '../../support/dice-game.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

async function inRussian(variant, state) {
  const game = await knook.game({ variant });
  if (state) await game.rig((record) => void Object.assign(record, { state }));
  for (const { id } of [game.white, game.black]) knook.discord.edit('user', id, { locale: 'ru' });
  return game;
}

const actionsOf = async (game) => (await game.log()).map(({ action }) => action.move ?? action.card);
const kingOrKnight = () => inRussian('chess', stateOf('chess', '4k3/p7/8/8/8/8/P2N4/4K3 w - - 0 1'));

test('a letter that means two pieces is asked about once, and a premove is typed in words', async () => {
  const game = await kingOrKnight();
  await game.as(game.black, 'premove', { line: 'если король на ф1, то Кре7' });
  const choice = await game.as(game.white, 'move', { move: 'Kf1' });
  expect(labelsOf(choice)).toEqual(['Kf1: король', 'Nf1: конь']);
  await game.press(game.white, choice, 'Kf1: король');
  await expect.poll(() => actionsOf(game), { timeout: 30_000 }).toEqual(['Kf1', 'Ke7']);
});

test('a suggestion that is chosen is not asked about', async () => {
  const game = await kingOrKnight();
  const suggestions = await game.white.complete(game.thread, 'move', { move: 'Kf1' });
  await game.as(game.white, 'move', { move: suggestions.find(({ name }) => name.startsWith('Kf1')).value });
  expect(await actionsOf(game)).toEqual(['Kf1']);
});

test('a card and its target are typed in any case form', async () => {
  const { state } = new DiceGame('(RN)a1 Pa3', { variant: 'fusion' }).deal(
    'white',
    'whetstone',
    'battle-cry',
  );
  const game = await inRussian('fusion', state);
  const suggestions = await game.white.complete(game.thread, 'card', { card: 'боев' });
  expect(suggestions.map(({ value }) => value)).toEqual(['battle-cry']);
  await game.as(game.white, 'card', { card: 'сыграть точилом', target: 'на коня а1' });
  expect((await game.log()).map(({ action }) => action.targets)).toEqual([['a1.N']]);
});

test('an army is typed in Russian letters', async () => {
  const game = await inRussian('chess2');
  await game.as(game.white, 'setup', { formation: 'КЛМСФКрСМЛК' });
  expect((await game.log())[0].action.formation).toMatch(/NRMBQKBMRN/);
});
