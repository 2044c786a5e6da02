import { afterAll, describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/computer/levels.js';
import { moveOffers } from '../../../src/engine/rules/moves.js';
import { noteRestore } from '../../../src/games/posts/restored.js';
import { HOUR } from '../../../src/games/time.js';
import { KEYS } from '../../../src/store/keys.js';
import { DiceGame } from '../../support/dice-game.js';
import { controlsOf, labelsOf, optionsOf, until } from '../../support/discord.js';
import { isGamePacked } from '../../support/finished-game.js';
import { Knook } from '../../support/knook.js';
import { begins } from '../../support/labels.js';
import { readEntries, writeEntries } from '../../support/presses.js';
import { randomAction } from '../../support/random-play.js';

const knook = await Knook.open();
const { store } = knook;
afterAll(async () => {
  await knook.close();
  expect(knook.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

/** Takes each control in turn, a button or else a menu's option. */
async function tap(person, message, ...labels) {
  for (const label of labels) {
    const isButton = labelsOf(message).some((each) => begins(each, label));
    message = await (isButton ? person.press(message, label) : person.choose(message, label));
  }
  return message;
}

const pictured = (message) => message.attachments[0].description;
const studiesKey = ({ id }) => store.fullKey(KEYS.studies(id));
const resign = async (game) => game.press(game.black, await game.as(game.black, 'resign'), 'Resign');

async function played(moves, variant = 'chessplus') {
  const game = await knook.game({ variant });
  await game.play(moves);
  return game;
}

async function rigged(dice) {
  const game = await knook.game({ variant: dice.table.variant });
  await game.rig((record) => {
    record.state = dice.state;
  });
  return game;
}

describe('looking back', () => {
  test('after a restore, a post of the lost stretch says so, and an earlier one opens', async () => {
    const game = await played('e4 e5');
    const backup = () => readEntries(store, (key) => /^(game|log|delivery):/.test(key));
    const saved = await backup();
    await game.play('Nf3');
    const [, kept, , lost] = game.posts;
    await writeEntries(store, saved, await backup());
    await noteRestore(knook.backend);
    await game.play('d4 d5');
    expect((await game.watcher.press(lost, 'Board')).content).toContain('was undone');
    expect((await game.watcher.press(kept, 'Board')).content).toContain('after **1. e4**');
  });

  test('the move list steps and jumps, and stores nothing', async () => {
    const game = await played('e4 e5 Nf3');
    const { watcher } = game;
    const back = await tap(watcher, await game.as(watcher, 'board'), 'History', 'Back');
    expect(back.content).toContain('An earlier position: after **1... e5**');
    expect(back.content).toContain('e4 **e5** 2. Nf3');
    expect(pictured(back)).toContain('knight b1, g1');
    const start = await tap(watcher, back, 'Start');
    expect(controlsOf(start).flatMap(({ label, disabled }) => (disabled ? label : []))).toEqual([
      'Start',
      'Back',
    ]);
    const last = await tap(watcher, start, '1... e5', 'Forward');
    expect(last.content).toContain('The present position: after **2. Nf3**');
    expect((await tap(watcher, last, 'Now')).content).toContain('Waiting for');
    expect(await store.redis.exists(studiesKey(watcher))).toBe(0);
  });

  test('a post opens its own position, through a takeback and once the game is packed', async () => {
    const game = await played('e4 e5 Nf3 Nc6');
    const { white, black, watcher } = game;
    const [start, , second, , undone] = game.posts;
    expect((await watcher.press(undone, 'Board')).content).toMatch(/^Waiting for/);
    await game.as(black, 'takeback');
    await game.press(white, game.last, 'Accept');
    await game.play('d6 d4');
    expect((await watcher.press(undone, 'Board')).content).toMatch(/undone.*\*\*present\*\*/);
    await resign(game);
    await until(() => isGamePacked(store, game.id));
    const old = await watcher.press(second, 'Board');
    expect(old.content).toContain('after **1... e5**');
    expect(pictured(old)).toBe(pictured(second));
    expect((await watcher.press(start, 'Board')).content).toContain('the start of play');
    expect((await watcher.press(game.last, 'Board')).content).toMatch(/^\*\*White wins/);
  });

  test('an offer opens its own position', async () => {
    const game = await played('e4');
    await game.as(game.black, 'draw');
    const offer = game.last;
    await game.play('e5');
    expect((await game.watcher.press(offer, 'Board')).content).toContain('after **1. e4**');
  });

  test('every post of a game with set-up and cards opens the position that it showed', async () => {
    const game = await knook.game({ variant: 'fusion' });
    const random = seededRandom(5);
    for (let actions = 0; actions < 10; actions++) {
      const view = await game.next();
      await game.act(view.viewer, randomAction(view, random));
    }
    expect((await game.log()).map(({ action }) => action.type)).toContain('card');
    const inPlay = game.posts.filter((post) => labelsOf(post).includes('Move'));
    for (const post of inPlay.slice(0, -1))
      expect(pictured(await game.watcher.press(post, 'Board'))).toBe(pictured(post));
    expect((await game.watcher.press(game.posts[0], 'Board')).content).toContain('the start of play');
  });

  test('every move of a long game can be reached from the menu', async () => {
    const game = await knook.game({ variant: 'chess' });
    await game.play('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5');
    const list = await tap(game.white, await game.as(game.white, 'board'), 'History');
    expect(optionsOf(list).at(-1).label).toBe('13... e5');
    const early = await tap(game.white, list, 'Earlier', '2. b3');
    expect(pictured(early)).toBe(pictured(game.posts[3]));
    expect(optionsOf(early).at(-1).label).toBe('Later: 13... e5');
  });
});

test('/board shows the cards played so far this turn, and a king in danger', async () => {
  const game = await rigged(new DiceGame('Rd4 ra1').deal('white', 'whetstone'));
  await game.act('white', { type: 'card', card: 'whetstone', targets: ['d4'] });
  expect((await game.as(game.watcher, 'board')).content).toMatch(
    /plays \*\*Whetstone.*White's king can be attacked by the rook on a1/s,
  );
});

describe('trying a line', () => {
  test('both sides move, a pair splits, and the game is untouched', async () => {
    const game = await played('e4');
    const { watcher } = game;
    const before = await game.record();
    const board = await tap(watcher, await game.as(watcher, 'board'), 'Try a line', 'Rook a8', 'Combine b8');
    expect(labelsOf(board)).not.toContain('Hint');
    const split = await tap(
      watcher,
      board,
      'Pawn e4',
      'e5',
      'Knook b8',
      'Split off the knight',
      'Split to c6',
    );
    expect(pictured(split)).toMatch(/Black:.*rook b8, h8.*knight c6/);
    expect(pictured(await tap(watcher, split, 'Undo'))).toContain('Knook b8');
    expect(await game.record()).toEqual(before);
  });

  test('I choose how a battle ends, and play my own cards but no others', async () => {
    const dice = new DiceGame('Rd4 pd7 ra10').deal('white', 'whetstone');
    const game = await rigged(dice.deal('black', 'volley', 'sunder', 'salvage', 'longbow'));
    const { white } = game;
    const open = await tap(white, await game.as(white, 'board'), 'Try a line');
    const asked = await tap(white, open, 'Whetstone', 'Rook d4', 'Rook d4', 'Attack pawn d7');
    expect(labelsOf(asked).join()).toMatch(/^Attack wins \(\d+%\),Defender holds \(\d+%\),Back$/);
    const held = await tap(white, asked, 'Defender holds');
    expect(held.content).toContain('[Whetstone] Rxd7 (held)');
    expect(pictured(held)).toContain('pawn d7');
    expect(JSON.stringify(held)).not.toMatch(/volley|sunder|salvage|longbow|Discard/i);
    const won = await tap(white, held, 'Undo', 'Rook d4', 'Attack pawn d7', 'Attack wins');
    expect(pictured(won)).toContain('rook d7');
    expect(won.content).toContain('Cards that you draw here are unknown');
    expect(await store.redis.hget(studiesKey(white), 'json')).not.toMatch(/"(volley|sunder|seed)"[,}\]]/);
  });

  test('a line becomes a premove with no typing, also after its first move was really played', async () => {
    const game = await played('e4 e5');
    const { white } = game;
    const moves = ['Knight g1', 'f3', 'Knight b8', 'c6', 'Bishop f1', 'b5', 'Pawn a7', 'a6'];
    const tried = await tap(white, await game.as(white, 'board'), 'Try a line', ...moves);
    expect(labelsOf(tried)).not.toContain('Save as premove');
    await game.play('Nf3');
    const saved = await tap(white, tried, 'Flip', 'Save as premove');
    expect(labelsOf(saved).filter((label) => /premove/i.test(label))).toEqual(['Premove saved']);
    expect(saved.content).toContain('if Nc6, then **Bb5**.');
    expect((await tap(white, await game.as(white, 'board'), 'Premoves')).content).toContain('if Nc6');
    const longer = await tap(white, saved, 'Bishop b5', 'a4');
    await game.play('Nc6');
    expect((await game.log()).at(-1).action.move).toBe('Bb5');
    await game.play('h6');
    expect((await tap(white, longer, 'Save as premove')).content).toContain('The game has gone on');
  });

  test('a line that came to the same squares with other rights is no premove', async () => {
    const game = await played('e4 e5 Bc4 Bc5', 'chess');
    const { white } = game;
    const there = ['Knight g1', 'f3', 'Pawn a7', 'a6', 'Knight f3', 'g1', 'Pawn a6', 'a5', 'Knight g1', 'f3'];
    const castling = ['Pawn h7', 'h6', 'King e1', 'Castle'];
    const tried = await tap(white, await game.as(white, 'board'), 'Try a line', ...there, ...castling);
    await game.play('Ke2 a6 Ke1 a5 Nf3');
    expect((await tap(white, tried, 'Flip', 'Save as premove')).content).toContain(
      'would not work in the game',
    );
    expect((await game.record()).seats.white.premoves).toEqual([]);
  });

  test('an older message does nothing, and a lapsed board offers a way back', async () => {
    const game = await played('e4');
    const { white } = game;
    const open = async () => tap(white, await game.as(white, 'board'), 'Try a line');
    const older = await tap(white, await open(), 'Pawn e7', 'e5');
    const newer = await tap(white, await open(), 'Pawn d7', 'd5');
    expect((await tap(white, older, 'Undo')).content).toMatch(/d5.*nothing was done/s);
    expect(await store.redis.ttl(studiesKey(white))).toBeCloseTo(24 * 3600, -3);
    for (const move of ['e5', 'Nf3', 'Nc6']) {
      await game.play(move);
      await open();
    }
    const lapsed = await tap(white, newer, 'Undo');
    expect(lapsed.content).toContain('has expired');
    expect((await tap(white, lapsed, 'Start again')).content).toContain("from Black's move 1");
  });

  test('/forget takes the private boards of a spectator too', async () => {
    const game = await played('e4');
    const { watcher } = game;
    await tap(watcher, await game.as(watcher, 'board'), 'Try a line');
    expect(await store.redis.exists(studiesKey(watcher))).toBe(1);
    await tap(watcher, await game.as(watcher, 'forget'), 'Delete');
    expect(await store.redis.exists(studiesKey(watcher))).toBe(0);
  });

  test('a line is shared only after the game, and five times an hour', async () => {
    const game = await played('f3 e5');
    const { watcher } = game;
    const line = ['Try a line', 'Pawn g2', 'g4', 'Queen d8', 'h4'];
    let board = await tap(watcher, await game.as(watcher, 'board'), ...line);
    expect(labelsOf(board)).not.toContain('Share to thread');
    await resign(game);
    board = await game.press(watcher, await tap(watcher, board, 'Flip'), 'Share to thread');
    expect(game.last.content).toMatch(
      /shares a line.*\n2\\?\. g4 \*\*Qh4#\*\*\nIn this line: \*\*Black wins/,
    );
    expect([game.last.pinged, pictured(game.last)]).toEqual([[], pictured(board)]);
    let position = await game.press(watcher, game.last, 'Open');
    for (let shares = 1; shares < 3; shares++)
      position = await game.press(
        watcher,
        await tap(watcher, position, shares % 2 ? 'Back' : 'Forward'),
        'Share',
      );
    expect(game.posts.filter(({ content }) => content.includes('shares'))).toHaveLength(3);
    expect((await game.press(watcher, position, 'Share')).content).toContain('just shared that here');
    position = await tap(watcher, position, 'Start');
    expect((await game.press(watcher, position, 'Share')).content).toContain('3 things in 10 minutes');
    await knook.pass(HOUR);
    expect((await game.press(watcher, position, 'Share')).content).toContain('Shared');
  });
});

describe('seeing the danger', () => {
  test("a spectator sees a pair's reach, whole and split, with dice and equips by part", async () => {
    const dice = new DiceGame('(rn)b8 Pb3 Pd7').wear('b8', 'whetstone', 1);
    const game = await rigged(dice);
    const { watcher } = game;
    const reach = await tap(watcher, await game.as(watcher, 'board'), 'Pieces', 'b8');
    expect(reach.content).toContain('**Whetstone** on the knight');
    expect(reach.content).toMatch(/Its knight alone: ATK [^\n]*Whetstone/);
    expect(reach.content).not.toMatch(/Its rook alone: ATK [^\n]*Whetstone/);
    expect(reach.content).toMatch(/\*\*Whole\*\*, it attacks b3 \(\d+\.\d\d%\), d7/);
    const knight = await tap(watcher, reach, 'Knight alone');
    const squares = knight.content.split('\n').find((line) => line.startsWith('**Knight alone'));
    const moves = moveOffers(dice.wait().table).filter(({ travels }) => travels === 'N');
    expect(squares.match(/\b[a-j]\d+/g).sort()).toEqual(moves.map(({ to }) => to).sort());
  });

  test('one button lists all that I can lose, and pieces can be looked up in check and after mate', async () => {
    const game = await played('e4 e5 Qh5 Nc6 Bc4 Nf6', 'chess');
    const { white, black } = game;
    const danger = await tap(white, await game.as(white, 'board'), 'Danger');
    expect(danger.content.match(/The \w+ on \w+/g).sort()).toEqual(['The pawn on e4', 'The queen on h5']);
    await game.play('Qxf7');
    const queen = await tap(black, await game.as(black, 'board'), 'Pieces', 'f7');
    expect(queen.content).toMatch(/^\*\*White Queen f7\*\*\nIt takes .*f6/);
    expect((await tap(black, queen, 'e8')).content).toContain('no legal move');
  });
});
