import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { chooseAction } from '../../../src/computer/choose.js';
import { seededRandom } from '../../../src/computer/levels.js';
import { makeFen } from '../../../src/engine/board/fen.js';
import { seedHash } from '../../../src/engine/dice/stream.js';
import { layOut } from '../../../src/engine/rules/layout.js';
import { pieceLabel } from '../../../src/words/position.js';
import { cleanUp, newFolder, run } from '../../support/cli.js';
import { DiceGame } from '../../support/dice-game.js';
import { labelsOf, optionsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => Promise.all([knook.close(), cleanUp()]));

async function rigged(position) {
  const game = await knook.game({ variant: position.table.variant });
  await game.rig((record) => {
    record.state = position.state;
  });
  return game;
}

// The seeds give short games with cards.
test.each([
  ['chess2', 9],
  ['fusion', 11],
  ['skirmish', 6],
])('%s is played to the fall of a king, exported and verified', async (variant, seed) => {
  const game = await knook.game({ variant });
  const random = seededRandom(seed);
  for (let view = await game.next(); view; view = await game.next()) {
    const { version } = await game.record();
    const level = view.viewer === 'white' ? 3 : 1;
    const answer = await game.act(
      view.viewer,
      chooseAction(view, { level, random, timeScale: Number.POSITIVE_INFINITY }),
    );
    expect((await game.record()).version, answer.content).toBe(version + 1);
  }
  expect(game.posts).toHaveLength(await game.postsDue());
  expect(game.posts[0].content).toContain(seedHash(knook.seed));
  expect(game.last.content).toMatch(/King destroyed.*by destroying the king/s);
  expect(game.last.content).not.toContain('seed');
  expect((await game.white.press(game.last, 'Export')).content).toMatch(/Dice seed: `seed`.*`knook verify`/);

  const [pgn, gif] = (await game.watcher.press(game.last, 'Export')).attachments.map(({ id }) =>
    knook.discord.world.journal.upload(id),
  );
  const file = join(newFolder(), 'game.pgn');
  writeFileSync(file, pgn);
  expect((await run(['verify', file])).stdout).toContain('Verified');
  expect((await run(['replay', file])).stdout.trim()).toBe(
    makeFen(layOut((await game.record()).state.table).position),
  );
  expect(gif.toString('latin1', 0, 6)).toBe('GIF89a');
});

test('an army is shown, arranged by swaps and kept for next time, and the roll-off winner chooses', async () => {
  const game = await knook.game({ variant: 'chess2' });
  const { white, black } = game;
  expect(game.last.pinged).toEqual([white.id, black.id]);
  expect((await game.as(black, 'setup', { formation: 'RNRBQKBMNM' })).content).toMatch(
    /a10.*c10.*same colour/,
  );
  let step = await white.press(await white.press(game.last, 'Set up'), 'Rook a1');
  expect(labelsOf(step).join()).toBe(
    'Swap with pikeman c1,Swap with bishop g1,Swap with knight i1,b2,d2,f2,h2,j2,Back',
  );
  step = await white.press(await white.press(await white.press(step, 'Back'), 'Rook a1'), 'b2');
  step = await white.press(await white.press(step, 'Rook b2'), 'Swap with pikeman c1');
  expect(step).toMatchObject({ visibleTo: white.id, attachments: [{ filename: 'board.png' }] });
  const random = await black.press(await black.press(game.posts[0], 'Set up'), 'Random');
  expect(await game.log()).toEqual([]);
  await game.press(white, step, 'Use this army');
  await game.press(black, random, 'Use this army');
  const armies = (await game.record()).state.table.pieces.map(pieceLabel);
  expect(armies).toEqual(expect.arrayContaining(['Pikeman b2', 'Rook c1', ...labelsOf(random).slice(0, 8)]));

  const { viewer: winner } = await game.next();
  const loser = winner === 'white' ? 'black' : 'white';
  const rollOff = game.last;
  expect(labelsOf(rollOff)).toEqual(['Go first', 'Go second', 'Board']);
  expect((await game.press(game[loser], rollOff, 'Go first')).content).toContain('opponent won the roll-off');
  await game.press(game[winner], rollOff, 'Go second');
  expect(await game.next()).toMatchObject({ viewer: loser, handSizes: { white: 2, black: 2 } });

  const next = await knook.game({ variant: 'chess2' }, game.server);
  const standard = await white.press(await white.press(next.last, 'Set up'), 'Standard');
  await white.press(await white.press(standard, 'Same as last time'), 'Use this army');
  expect((await next.record()).state.secrets.formations.white).toBe('.NRBQKBMNR/.M........');
});

test('the odds are shown wherever an attack is offered, and the post tells the battle', async () => {
  const game = await rigged(new DiceGame('Pd4 pe5').wear('e5', 'tower-shield'));
  const { white } = game;
  await white.press(await game.as(white, 'settings'), 'Confirm moves');
  const targets = await white.press(await game.as(white, 'move'), 'Pawn d4');
  const chance = /\d+%/.exec(labelsOf(targets)[0])[0];
  expect((await white.complete(game.thread, 'move', { move: 'dx' }))[0].name).toContain(chance);
  const confirm = await white.press(targets, 'Attack pawn e5');
  expect([confirm.content, await game.log()]).toEqual([expect.stringContaining(chance), []]);
  await game.press(white, confirm, 'Play dxe5');
  expect(game.last.content).toContain(
    `Pawn (2d6) against pawn (1d6, Tower Shield +2), ${chance} to win.\n🎲`,
  );
});

test('a card is played by taps, on legal targets only', async () => {
  const game = await rigged(new DiceGame('Ra1 Nb1 Pc3').deal('white', 'redeploy', 'volley', 'barricade'));
  const hand = await game.as(game.white, 'hand');
  expect(hand).toMatchObject({ visibleTo: game.white.id, attachments: [{ filename: 'cards.png' }] });
  expect(hand.content).toMatch(
    /\*\*Redeploy\*\*, \*\*Volley\*\* and \*\*Barricade\*\*.*Volley cannot be used now/s,
  );
  const first = await game.white.press(hand, 'Redeploy');
  expect(labelsOf(first)).toEqual(['Rook a1', 'Knight b1', 'Back']);
  expect((await game.white.press(first, 'Back')).content).toBe(hand.content);
  const second = await game.white.press(await game.white.press(hand, 'Redeploy'), 'Rook a1');
  expect(labelsOf(await game.white.press(second, 'Back'))).toEqual(labelsOf(first));
  const after = await game.white.press(await game.white.press(first, 'Rook a1'), 'Knight b1');
  expect(after).toMatchObject({ id: hand.id, content: expect.stringContaining('You played **Redeploy**') });
  expect(labelsOf(await game.white.press(after, 'Barricade a–e'))).toHaveLength(23);
  await game.play('c4');
  expect(game.posts.map(({ content }) => content).join()).toContain('**Redeploy**');
  expect((await game.as(game.watcher, 'hand')).content).toContain('not playing');
});

test('/card completes cards and targets, and a hand over the limit is discarded first', async () => {
  const game = await rigged(
    new DiceGame('Ra1')
      .deal('white', 'longbow')
      .deal('black', 'volley', 'sunder', 'salvage', 'phalanx', 'tower-shield'),
  );
  expect(await game.white.complete(game.thread, 'card', { card: 'lo' })).toMatchObject([
    { value: 'longbow' },
  ]);
  expect(await game.white.complete(game.thread, 'card', { card: 'longbow', target: '' })).toEqual([
    { name: 'the rook on a1', value: 'a1' },
  ]);
  await game.as(game.white, 'card', { card: 'Play Longbow', target: 'A1' });
  await game.play('Ra2');
  await game.black.press(await game.black.press(game.last, 'Move'), 'Discard Volley');
  expect((await game.as(game.black, 'card', { card: 'Discard Tower Shield' })).content).toContain(
    'You discarded',
  );
  const board = await game.as(game.watcher, 'board');
  expect(board.content).toMatch(/Black's deck: \d+ cards. Discards: Volley/);
  const piece = await game.watcher.choose(await game.watcher.press(board, 'Pieces'), 'a2');
  expect(piece.content).toMatch(/ATK 1d10\+1d8 · DEF 2d6.*\*\*Longbow\*\*/s);
});

test('a card with no target is shown before it is played, and the panel then tells what was drawn', async () => {
  const position = new DiceGame('Ra1').deal('white', 'scouting-report');
  position.state.secrets.decks.white = ['scouting-report', 'scouting-report', 'longbow'];
  const game = await rigged(position);
  const shown = await game.white.press(await game.as(game.white, 'move'), 'Scouting Report');
  expect([shown.content, await game.log()]).toEqual(['**Scouting Report**: Draw 2 cards.', []]);
  const taps = await Promise.all([1, 2].map(() => game.white.press(shown, 'Play Scouting Report')));
  expect(await game.log()).toHaveLength(1);
  const panel = await game.as(game.white, 'move');
  expect(labelsOf(panel)).toEqual(expect.arrayContaining(['Rook a1', 'Longbow', 'Scouting Report']));
  expect(taps.map(({ id }) => id)).toContain(shown.id);
  const again = await game.white.press(await game.white.press(panel, 'Scouting'), 'Play Scouting');
  expect(again.content).toContain('You played **Scouting Report**. You drew **Scouting Report**.');
});

test('a move that leaves the king open asks first, once, until that is turned off', async () => {
  const game = await rigged(new DiceGame('Ke1 Be2 Pa3 re9'));
  const { white } = game;
  const warning = 'your king can be attacked by the rook on e9';
  const tapped = await white.press(await white.press(await game.as(white, 'move'), 'Bishop e2'), 'd3');
  expect([tapped.content, labelsOf(tapped)]).toEqual([
    expect.stringContaining(warning),
    ['Play anyway', 'Back'],
  ]);
  expect((await white.press(tapped, 'Back')).content).toContain('**Bishop e2**: where to?');
  await white.press(await game.as(white, 'settings'), 'Confirm moves');
  const typed = await game.as(white, 'move', { move: 'Bd3' });
  expect([typed.content, await game.log()]).toEqual([expect.stringContaining(warning), []]);
  expect((await game.press(white, typed, 'Play anyway')).content).toBe('You played **Bd3**.');

  await game.play('Re8');
  expect((await game.as(white, 'move')).content).toContain('**Your king can be attacked** by the rook on e8');
  await white.press(await white.press(await game.as(white, 'settings'), 'Confirm moves'), 'King warning');
  expect((await game.as(white, 'move', { move: 'a4' })).content).toBe('You played **a4**.');
});

test('Open Grave is in the panel, and asks first unless its pawn shields the king', async () => {
  const position = new DiceGame('Ke1 re9').field('white', 'open-grave');
  position.table.graveyards.white.push('pawn');
  const game = await rigged(position);
  const squares = await game.white.press(await game.as(game.white, 'move'), 'Open Grave');
  const question = await game.white.press(squares, 'a3');
  expect(question.content).toContain('your king can be attacked');
  const done = await game.white.press(await game.white.press(question, 'Back'), 'e3');
  expect(done.content).toBe('You used **Open Grave**.');
});

test('armies are saved by name, as text and up to a limit, and are deleted or forgotten', async () => {
  const game = await knook.game({ variant: 'fusion' });
  const { white } = game;
  const names = async () =>
    (await white.complete(game.thread, 'setup', { name: '' })).map(({ name }) => name);
  let panel = await white.press(await white.press(await game.as(white, 'setup'), 'Rook a1'), 'b2');
  const refusal = await white.fill(panel, 'Save', '   ');
  expect(refusal.content).toContain('1 to 30 characters');
  panel = await white.fill(panel, 'Save', '**x**  @everyone');
  const isGone = ({ id }) => knook.discord.world.messages.get(id).deleted;
  await until(() => isGone(refusal), 'the older "not saved" below the panel to go');
  expect(isGone(panel)).toBeUndefined();
  expect(panel).toMatchObject({ content: expect.stringContaining('\\*\\*x\\*\\* \\@everyone'), pinged: [] });
  await white.fill(panel, 'Rename', 'Wall');
  const save = async (name, formation) => (await game.as(white, 'setup', { name, formation })).content;
  expect(await save('wall', 'RNMBQKBMNR')).toContain('Another has that name');
  const others = ['b2', 'd2', 'f2', 'h2', 'j2'].flatMap((dark) =>
    ['a2', 'c2'].map((light) => `R${dark} R${light} Nb1 Mc1 Bd1 Bg1 Mh1 Ni1`),
  );
  for (const [n, formation] of others.entries())
    expect(await save(`No. ${n}`, formation)).toContain(n < 9 ? 'Saved' : 'You can keep 10');
  expect([(await names()).length, await game.log()]).toEqual([10, []]);

  expect(labelsOf(await game.as(white, 'setup', { name: 'WALL' }))).toContain('Rook b2');
  expect((await game.as(white, 'setup', { name: 'Moat' })).content).toContain('no army of that name');
  const opened = await white.choose(await game.as(white, 'setup'), 'Wall');
  expect(optionsOf(await white.press(opened, 'Delete')).map(({ label }) => label)).not.toContain('Wall');
  await game.press(white, await game.as(white, 'forget'), 'Delete my data');
  expect(await knook.store.get('user', white.id)).toBeNull();
});
