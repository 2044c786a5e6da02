import { describe, expect, test } from 'vitest';
import { acceptsDraw, chooseAction } from '../../src/computer/choose.js';
import { kingThreats } from '../../src/engine/rules/danger.js';
import { moveOffers, readMove } from '../../src/engine/rules/moves.js';
import { positionMark } from '../../src/engine/state/position-mark.js';
import { isWounded, pieceOn } from '../../src/engine/state/table.js';
import { targetLabel } from '../../src/messages/play/chooser.js';
import { offerLine } from '../../src/messages/play/picker.js';
import { positionWords } from '../../src/messages/play/position.js';
import { boardPicture } from '../../src/render/board/scene.js';
import { offerWords } from '../../src/words/moves.js';
import { eventWords } from '../../src/words/narration.js';
import { DiceGame } from '../support/dice-game.js';

const twoLives = (pieces, options = {}) => new DiceGame(pieces, { lives: 2, ...options });
const woundedOn = (game, square) => isWounded(pieceOn(game.table, square));

describe('a king with two lives', () => {
  test('is wounded by its first lost defence, keeps the wound as it moves, and falls to the second', () => {
    const game = twoLives('Ra10');
    expect(kingThreats(game.table, 'black')).toMatchObject([{ wounds: true }]);
    game.move('Rxj10', 9, 8, 2);
    expect(game.events).toMatchObject([{ wounds: true, held: false }, { outcome: 'wounded' }]);
    expect([game.on('a10'), game.on('j10'), game.table.turn]).toEqual(['white rook', 'black king', 'black']);
    expect([woundedOn(game, 'j10'), woundedOn(game, 'j1'), game.hand('white')]).toEqual([true, false, []]);
    game.move('Ki10');
    expect(kingThreats(game.table, 'black')[0].wounds).toBeUndefined();
    expect(game.move('Rxi10', 9, 8, 2).table.outcome).toEqual({ winner: 'white', ending: 'king-destroyed' });
  });

  test('loses no life when it holds, and a wound is no hold', () => {
    const [held, wounded] = [19, 2].map((face) =>
      twoLives('Ra10', { fatigue: true }).field('black', 'spoils-of-war').move('Rxj10', 9, 8, face),
    );
    expect([pieceOn(held.table, 'j10').parts, held.hand('black').length]).toEqual([
      [{ role: 'king', fatigue: 1 }],
      1,
    ]);
    expect([pieceOn(wounded.table, 'j10').parts, wounded.hand('black')]).toEqual([
      [{ role: 'king', wounded: true }],
      [],
    ]);
    expect(positionMark(held.table)).not.toBe(positionMark(wounded.table));
  });

  test('is only wounded by Longbow, and a part that splits off to wound it stays in its pair', () => {
    const shot = twoLives('Ra10').wear('a10', 'longbow').move('Rxj10', 9, 8, 2);
    expect([woundedOn(shot, 'j10'), shot.table.outcome]).toEqual([true, null]);
    const split = twoLives('(RN)a10').move('Rxj10', 9, 8, 2);
    expect([woundedOn(split, 'j10'), split.on('a10')]).toEqual([true, 'white rook+knight']);
  });

  test('gives a pawn on the last step one attack, which promotes nothing', () => {
    const game = twoLives('Pi9');
    expect(moveOffers(game.table).filter(({ battle }) => battle)).toMatchObject([
      { san: 'ixj10', promotion: null },
    ]);
    for (const typed of ['ixj10', 'i9j10', 'ixj10=Q', 'ixj10=N'])
      expect(readMove(game.table, typed), typed).toMatchObject({ move: { san: 'ixj10' } });
    expect(game.move('ixj10', 6, 6, 2).on('i9')).toBe('white pawn');
    expect(game.act({ type: 'move', move: 'Ki10' }).move('Kj2').move('Kh10').moves).toContain('ixh10=N');
  });

  test('leaves no trace in a game with one life', () => {
    const game = new DiceGame('Ra10').move('Rxj10', 9, 8, 2);
    expect(JSON.stringify([game.state, game.events])).not.toMatch(/lives|wound/);
  });
});

describe('the computer', () => {
  const thinking = { level: 3, random: () => 0.5, now: () => 0 };
  const moveIn = (game) => chooseAction(game.view, thinking).move;

  test('takes a queen rather than a first life, and a last life rather than a queen', () => {
    const game = twoLives('Qa10 Rb2 qb7 rc8 rd8 Pi3 Pj3');
    expect(moveIn(game)).toBe('Rxb7');
    pieceOn(game.table, 'j10').parts[0].wounded = true;
    expect(moveIn(game)).toMatch(/xj10/);
  });

  test('counts a wound in weighing a draw', () => {
    const game = twoLives('Pa3 pa8');
    expect(acceptsDraw(game.view, thinking)).toBe(false);
    pieceOn(game.table, 'j1').parts[0].wounded = true;
    expect(acceptsDraw(game.view, thinking)).toBe(true);
  });
});

describe('what a player reads', () => {
  test('an attack that can only wound says so, and is read back in those words', () => {
    const game = twoLives('Qa10');
    const move = moveOffers(game.table).find(({ battle }) => battle);
    const forms = [offerLine(move), targetLabel(move), offerWords(move)];
    for (const form of forms) {
      expect(form).toContain('53% to wound');
      expect(readMove(game.table, form), form).toMatchObject({ move: { san: 'Qxj10' } });
    }
    expect(positionWords(game.view)).toContain(
      "Black's king can be attacked by the queen on a10 (53% to wound).",
    );
  });

  test('a wound is told and drawn, and the next attack is one to win', () => {
    const game = twoLives('Qa10').move('Qxj10', 9, 8, 2);
    expect(eventWords(game.battle, {})).toMatch(/53% to wound.*King wounded\.\*\* Nothing moves/s);
    expect(positionWords(game.view)).toMatch(/queen on a10 \(53%\).*king j10 \(wounded\)/);
    const scene = {
      view: game.view,
      events: game.events,
      names: { white: [], black: [] },
      orientation: 'white',
    };
    const { bands } = boardPicture(scene);
    const keys = bands.flatMap(({ tiles }) => tiles.map(({ sprite }) => sprite.key)).join('\n');
    expect(keys).toMatch(/Wounded.*^square .*black king 0 wounded/ms);
    expect(keys).toContain('King wounded');
  });
});
