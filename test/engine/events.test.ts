import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { losses } from '../../src/engine/state/events.js';
import { events as storedEvents } from '../../src/store/play/event-schema.js';
import { upgradeEvents } from '../../src/store/upgrades/events-1.js';
import { cardEventWords } from '../../src/words/cards.js';
import { moveWords } from '../../src/words/moves.js';
import { aftermathWords, eventWords } from '../../src/words/narration.js';
import { DiceGame } from '../support/dice-game.js';
import { playOut } from '../support/whole-game.js';

const NAMES = { white: 'White', black: 'Black' };
const told = ({ events }) => events.map((event) => eventWords(event, NAMES));

test('a move says what travelled, what it met, and whether it was held', () => {
  const attack = (...faces) => new DiceGame('(RN)a1 (bp)a7').move('Rxa7', ...faces).events[0];
  expect(attack(9, 8, 1)).toMatchObject({
    from: 'a1',
    to: 'a7',
    piece: ['rook', 'knight'],
    traveller: ['rook'],
    met: { roles: ['bishop', 'pawn'], square: 'a7' },
    held: false,
  });
  expect(attack(1, 1, 7).held).toBe(true);
});

test.each([
  ['Ra1', 'Rxa7', ['rook'], 'rook'],
  ['(RN)a1', 'Rxa7', ['rook'], 'rook'],
  ['(RN)a1', 'RNxa7', ['rook', 'knight'], 'Knook'],
])('Thorn Mail names what it destroys when %s plays %s', (piece, move, roles, name) => {
  const game = new DiceGame(`${piece} pa7`).wear('a7', 'thorn-mail').move(move, 1, 1, 5);
  const loss = `**Thorn Mail**: the ${name} on a1 is destroyed.`;
  expect(losses(game.events)).toEqual([{ color: 'white', roles, square: 'a1' }]);
  expect(told(game).at(-1)).toBe(`Black's ${loss}`);
  expect(aftermathWords(game.events)).toEqual(['Pawn holds.', loss]);
});

test.each(['QPxc10', 'QPxc10=Q'])('a Longbow pair that plays %s does not promote', (typed) => {
  const game = new DiceGame('(QP)c5 nc10').wear('c5', 'longbow');
  expect(game.moves.filter((san) => /^QP.?c10/.test(san))).toEqual(['QPxc10']);
  const [move] = game.move(typed, 9, 8, 1).events;
  expect(move).toMatchObject({ san: 'QPxc10', promotion: null, afar: true });
  expect(moveWords(move)).toBe('Quawn attacks the knight on c10 from afar');
});

test('a piece that Sunder frees is said to change sides', () => {
  const game = new DiceGame('nc5').play('puppet-strings', 'c5');
  expect(told(game)).toEqual(['White plays **Puppet Strings**: the knight on c5 changes sides.']);
  expect(cardEventWords(game.wait().play('sunder', 'c5.puppet-strings').events[0])).toBe(
    'Puppet Strings on the knight on c5 is destroyed and the knight on c5 changes sides',
  );
});

test('a card with no shorter words is told by its printed text', () => {
  expect(cardEventWords({ type: 'effect', color: 'white', card: 'whetstone', power: 3, changes: [] })).toBe(
    '“Your piece or king gets +3 ATK”',
  );
});

test('events are stored whole, and hold no sentence', () => {
  const all = [];
  playOut('fusion', 2, { limit: 150, visit: (_, events) => all.push(...events) });
  const text = JSON.stringify(all);
  expect(storedEvents.parse(JSON.parse(text))).toEqual(all);
  expect(text).toContain('"changes":[{');
  expect(text).not.toContain(' ');
});

// Each case is an action's events as format 1 stored them, and what its post should say.
test('every form of move, battle and card that format 1 stored as English is told truly', () => {
  const lines = readFileSync(new URL('../fixtures/events-1.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const powers = { whetstone: 2, 'tower-shield': 2, phalanx: 2, 'scouting-report': 2 };
  expect(lines.length).toBeGreaterThan(40);
  for (const { events, lastMove, pieces, words } of lines.map((line) => JSON.parse(line))) {
    const upgraded = storedEvents.parse(upgradeEvents(events, { lastMove, pieces, powers }));
    const say = (event) =>
      event.type === 'move' ? `${event.san} ${moveWords(event)}` : eventWords(event, NAMES);
    // The fixture has odds to two decimals.
    const whole = (text) => text.replace(/\d+\.\d\d(?=%)/g, (odds) => String(Math.round(odds)));
    expect(upgraded.map(say)).toEqual(words.map(whole));
  }
});
