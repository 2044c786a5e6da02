import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { chooseAction } from '../../src/computer/choose.js';
import { seededRandom } from '../../src/computer/levels.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { seedHash } from '../../src/engine/dice/stream.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { cleanUp, newFolder, run } from '../support/cli.js';
import { DiceGame } from '../support/dice-game.js';
import { labelsOf, optionsOf } from '../support/discord.js';
import { Knook } from '../support/knook.js';

const knook = await Knook.open();
afterAll(() => Promise.all([knook.close(), cleanUp()]));

async function rigged(position) {
  const game = await knook.game({ variant: position.table.variant });
  await game.rig((record) => {
    record.state = position.state;
  });
  return game;
}

test.each(['chess2', 'fusion', 'skirmish'])(
  '%s is played to the fall of a king, exported and verified',
  async (variant) => {
    const game = await knook.game({ variant });
    const random = seededRandom(1);
    for (let view = await game.next(); view; view = await game.next()) {
      const { version } = await game.record();
      const level = view.viewer === 'white' ? 3 : 1;
      const answer = await game.act(
        view.viewer,
        chooseAction(view, { level, random, timeScale: Number.POSITIVE_INFINITY }),
      );
      expect((await game.record()).version, answer.content).toBe(version + 1);
    }
    expect(game.posts).toHaveLength((await game.log()).length + 1);
    expect(game.posts[0].content).toContain(seedHash(knook.seed));
    expect(game.last.content).toMatch(/King destroyed.*by destroying the king.*Dice seed: `seed`/s);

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
  },
);

test('an army is placed by menus, by a tap or as last time, and the roll-off winner chooses', async () => {
  const game = await knook.game({ variant: 'chess2' });
  const { white, black } = game;
  expect(game.last.pinged).toEqual([white.id, black.id]);
  expect((await game.as(black, 'setup', { formation: 'RNRBQKBMNM' })).content).toMatch(
    /a10.*c10.*same colour/,
  );
  let step = await white.press(await white.press(game.last, 'Set up'), 'Place my own');
  step = await white.choose(step, 'a2');
  expect(optionsOf(step).map(({ label }) => label)).not.toContain('c2');
  step = await white.choose(await white.choose(step, 'Undo'), 'a2');
  for (const square of ['b2', 'c2', 'd2', 'e2', 'f2', 'g2', 'h2', 'Use this army'])
    step = await white.choose(step, square);
  expect(step).toMatchObject({ visibleTo: white.id, attachments: [{ filename: 'board.png' }] });
  await game.press(black, await black.press(game.posts[0], 'Set up'), 'Random');

  const { viewer: winner } = await game.next();
  const loser = winner === 'white' ? 'black' : 'white';
  const rollOff = game.last;
  expect(labelsOf(rollOff)).toEqual(['Go first', 'Go second', 'Board']);
  expect((await game.press(game[loser], rollOff, 'Go first')).content).toContain('opponent won the roll-off');
  await game.press(game[winner], rollOff, 'Go second');
  expect(await game.next()).toMatchObject({ viewer: loser, handSizes: { white: 2, black: 2 } });

  const next = await knook.game({ variant: 'chess2' }, game.server);
  await white.press(await white.press(next.last, 'Set up'), 'Same as last time');
  expect((await next.record()).state.secrets.formations.white).toBe('....QK..../RRBBNNMM..');
});

test('the odds are shown wherever an attack is offered, and the post tells the battle', async () => {
  const game = await rigged(new DiceGame('Pd4 pe5').wear('e5', 'tower-shield'));
  const { white } = game;
  await white.press(await game.as(white, 'settings'), 'Confirm moves');
  const targets = await white.choose(await game.as(white, 'move'), 'd4');
  const chance = /\d+\.\d\d%/.exec(optionsOf(targets).find(({ value }) => value === 'dxe5').label)[0];
  expect((await white.complete(game.thread, 'move', { move: 'dx' }))[0].name).toContain(chance);
  const confirm = await white.choose(targets, 'dxe5');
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
  const first = await game.white.choose(hand, 'Play Redeploy');
  expect(optionsOf(first).map(({ label }) => label)).toEqual(['The rook on a1', 'The knight on b1']);
  const after = await game.white.choose(await game.white.choose(first, 'The rook'), 'The knight');
  expect(optionsOf(await game.white.choose(after, 'Play Barricade'))).toHaveLength(46);
  await knook.idle();
  expect(game.last).toMatchObject({ content: expect.stringContaining('plays **Redeploy**'), pinged: [] });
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
  await game.black.choose(await game.black.press(game.last, 'Move'), 'Discard Volley');
  expect((await game.as(game.black, 'card', { card: 'Discard Tower Shield' })).content).toContain(
    'You discarded',
  );
  const board = await game.watcher.choose(await game.as(game.watcher, 'board'), 'a2');
  expect(board.content).toMatch(/ATK 1d10\+1d8 · DEF 2d6.*\*\*Longbow\*\*.*Black's discards: Volley/s);
  expect(board.attachments).toEqual([]);
  expect((await game.watcher.press(board, 'Board')).attachments).toHaveLength(1);
});
