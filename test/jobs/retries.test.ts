import { expect, test } from 'vitest';
import { advanceReview } from '../../src/computer/review/review.js';
import { act } from '../../src/engine/rules/act.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { makeReport, weighRetry } from '../../src/jobs/reviews/search.js';
import { overviewMessage } from '../../src/messages/reviews/overview.js';
import { withVerdict } from '../../src/messages/reviews/retry.js';
import { playLine } from '../../src/study/boards/pretend.js';
import { must } from '../support/board.js';
import { DiceGame } from '../support/dice-game.js';

const move = (san) => ({ type: 'move', move: san });

function reportOn({ state }, action) {
  const steps = [{ ...must(act(state, 'white', action)), color: 'white', before: state }];
  return makeReport(steps, advanceReview(steps, [], 1, { steps: 5000, now: () => 0 }));
}

test('a retry is judged card by card, and a good card does not excuse a bad move', () => {
  const game = new DiceGame('Pd4 qe5 Pa2 pb9').deal('white', 'whetstone');
  const [point] = reportOn(game, move('a3')).turningPoints;
  function verdictOn(...line) {
    const attempts = line.map((action) => ({ color: 'white', action }));
    const view = must(playLine({ view: viewFor(game.state, 'white') }, attempts)).before.at(-1);
    const [cards, action] = [line.slice(0, -1), line.at(-1)];
    return withVerdict({ content: '' }, point, weighRetry({ point, cards, action, view }), cards.length > 0)
      .content;
  }
  const [card, attack] = point.best.map(({ action }) => action);
  expect([card.card, attack]).toEqual(['whetstone', move('dxe5')]);
  expect(verdictOn(card)).toBe('✅ **Whetstone** is my choice too. Now finish the turn.');
  expect(verdictOn(card, attack)).toMatch(/^✅ After your cards, \*\*dxe5\*\* is the best that I found/);
  expect(verdictOn(card, move('a3'))).toMatch(/^❌ After your cards, \*\*a3\*\* is an? /);
  expect(verdictOn(move('Ki1'))).toMatch(/^❌ \*\*Ki1\*\* is an? /);
  expect(verdictOn(move('Ki1'))).not.toContain('dxe5');
});

test('a game with no mistake, no battle and a side that never moved says so', () => {
  const seats = { white: { names: ['@everyone'], level: null }, black: { names: [], level: null } };
  const summary = { id: 'game', terms: { variant: 'chess2' }, seats };
  const { content, rows } = overviewMessage(summary, null, {
    ...reportOn(new DiceGame('Pa2 pa9'), move('a3')),
    reader: 'spectator',
  });
  expect(content).toMatch(/\\@everyone \(White\): \d+% accuracy, no mistakes found\.\nBlack: made no move\./);
  expect(content).toMatch(/I found no single move.*\nNo battle was rolled/);
  expect(rows.flatMap(({ components }) => components.map(({ label }) => label))).toEqual(['Board']);
});
