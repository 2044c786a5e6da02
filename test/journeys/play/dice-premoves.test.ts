import { afterAll, expect, test } from 'vitest';
import { viewFor } from '../../../src/engine/rules/view.js';
import { readLine } from '../../../src/games/play/premove-line.js';
import { planPremove } from '../../../src/games/play/premove-plan.js';
import { premoveWords } from '../../../src/words/premoves.js';
import { must, stateOf } from '../../support/board.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

// White's knight can take on c5, which the d6 pawn guards.
const TRADE = '2k3/6/3p2/2p3/6/1N4/6/K2Q2 w - - 0 1';
const EXPOSED = '3k2/6/3p2/2p3/6/1N4/6/K2Q2 w - - 0 1';

const start = (fen = TRADE) => knook.game({ variant: 'skirmish', fen });
const premove = (game, line) => game.as(game.black, 'premove', { line });
const movesIn = async (game) => (await game.log()).flatMap(({ action }) => action.move ?? []);
const equip = ({ state }, square, id, owner) =>
  Object.assign(state.table.pieces.find((piece) => piece.square === square).parts[0], {
    equips: [{ id, owner }],
  });

test.each([
  ['if the knight takes c5, take back', 'if Nxc5 (wins), then **dxc5**'],
  ['if knight takes c5 and wins then recapture', 'if Nxc5 (wins), then **dxc5**'],
  ['if Nxc5 and I lose, I take back', 'if Nxc5 (wins), then **dxc5**'],
  ['if Nxc5 (held), then c4', 'if Nxc5 (held), then **c4**'],
  ['if Nxc5 but my pawn holds, then c4', 'if Nxc5 (held), then **c4**'],
  ['if Nxc5 and I win, c4', 'if Nxc5 (held), then **c4**'],
  ['Nxc5 fails c4', 'if Nxc5 (held), then **c4**'],
  [
    'Nxc5 dxc5 and I lose, Kb1 dxc5',
    'if Nxc5 (wins), then **dxc5 (held)**, and after that if Kb1, then **dxc5**',
  ],
])('"%s" is listed as "%s", which reads back', (text, listed) => {
  const state = stateOf('skirmish', TRADE);
  const read = (typed) =>
    premoveWords(must(planPremove(viewFor(state, 'black'), readLine(state, typed))).line);
  expect([read(text), read(listed)]).toEqual([listed, listed]);
});

test('each ending of a battle has its own reply, and the thread is told nothing before', async () => {
  const endings = new Set();
  for (let seed = 0; endings.size < 2; seed++) {
    knook.seed = `seed ${seed}`;
    const game = await start();
    const { version } = await game.record();
    await premove(game, 'if the knight takes c5, take back');
    expect((await premove(game, 'if Nxc5 (held), then c4')).content).toMatch(/\(wins\).*\(held\)/s);
    expect([game.posts.length, (await game.record()).version]).toEqual([1, version]);
    await game.play('Nxc5');
    const [, reply] = await movesIn(game);
    const hasKnightMoved = !(await game.record()).state.table.pieces.some(({ square }) => square === 'b3');
    expect(reply).toBe(hasKnightMoved ? 'dxc5' : 'c4');
    endings.add(reply);
  }
});

test('a card drops the lines, and none can be saved after it', async () => {
  const game = await start();
  await game.rig(({ state }) => state.secrets.hands.white.push({ id: 'whetstone', owner: 'white' }));
  await premove(game, 'Kb1 c4');
  await game.act('white', { type: 'card', card: 'whetstone', targets: ['b3'] });
  expect((await premove(game, 'Kb1 c4')).content).toContain('has played a card');
  await game.play('Kb1');
  expect([await movesIn(game), game.last.pinged]).toEqual([['Kb1'], [game.black.id]]);
});

test.each([
  ['worse odds', 'Nd4 cxd4', (record) => equip(record, 'b3', 'tower-shield', 'white'), 1],
  ['better odds', 'Nd4 cxd4', (record) => equip(record, 'c5', 'whetstone', 'black'), 2],
  [
    'a king that is now open',
    'Kb1 c4',
    ({ state }) =>
      Object.assign(
        state.table.pieces.find(({ square }) => square === 'b3'),
        { square: 'b6' },
      ),
    1,
  ],
  [
    'a hand that must be cut',
    'Kb1 c4',
    ({ state }) => state.secrets.hands.black.push(...Array(4).fill({ id: 'whetstone', owner: 'black' })),
    1,
  ],
])('with %s, the reply in %s is played only if it is no worse', async (_, line, change, played) => {
  const game = await start();
  await premove(game, line);
  await game.rig(change);
  await game.play(line.split(' ')[0]);
  expect(await movesIn(game)).toHaveLength(played);
  expect((await game.record()).seats.black.premoves).toEqual([]);
});

test('a reply that leaves the king open is saved only on purpose', async () => {
  const game = await start(EXPOSED);
  const asked = await premove(game, 'if Nd4 then d5, and after that if Ne6, then c4');
  expect(asked.content).toContain('not saved yet');
  expect(asked.content).toContain('**c4**: After this move, your king can be attacked');
  expect((await game.record()).seats.black.premoves).toEqual([]);
  expect(labelsOf(await game.press(game.black, asked, 'Save premove anyway'))).toContain('Premove saved');
  await game.play('Nd4 Ne6');
  expect(await movesIn(game)).toEqual(['Nd4', 'd5', 'Ne6', 'c4']);
});
