import { describe, expect, it } from 'vitest';
import {
  closesEarly,
  contenders,
  proposalsIn,
  sideAfter,
  usualVoters,
} from '../../../src/club/votes/count.js';

const planOf = (move) => (move === 'resign' ? move : [{ type: 'move', move }]);
/** "a:e4 b:d4", in the order of voting. */
const count = (votes) =>
  proposalsIn(
    new Map(
      votes.split(' ').map((vote, at) => {
        const [userId, move, round = 'now'] = vote.split(':');
        return [userId, { round, at, plan: planOf(move) }];
      }),
    ),
    'now',
  );
const sideWith = (...recent) => ({
  recent: recent.map((voters) => [...voters]),
  pinged: [],
  points: [],
  overtime: null,
});
const winner = (votes, side = sideWith()) => contenders(count(votes), side)[0]?.plan;

describe('a vote', () => {
  it('goes to the most backed turn, and in a tie to the one proposed first', () => {
    expect(winner('a:d4 b:e4 c:e4')).toEqual(planOf('e4'));
    expect(winner('z:d4 b:e4 c:e4 y:d4')).toEqual(planOf('d4'));
  });

  it('leaves out the ballots of another round', () => {
    expect(winner('a:d4:old b:d4:old c:e4')).toEqual(planOf('e4'));
  });

  it('resigns only by more than half of all who vote now or usually', () => {
    expect(winner('a:resign b:resign c:e4 d:d4')).toEqual(planOf('e4'));
    expect(winner('a:resign b:resign c:e4')).toBe('resign');
    expect(winner('a:resign', sideWith('abc'))).toBeUndefined();
    expect(winner('a:resign b:resign', sideWith('abc'))).toBe('resign');
  });

  it('takes as usual those who voted in half of the recent rounds', () => {
    expect(usualVoters(sideWith('abc', 'ab', 'ad', 'a'))).toEqual(['a', 'b']);
  });

  it.each([
    ['a:e4 b:e4', sideWith('ab'), true],
    ['a:e4 c:e4', sideWith('ab'), false],
    ['a:e4 b:d4', sideWith('ab'), false],
    ['a:e4 b:e4', sideWith(), false],
    ['a:e4', sideWith('a'), false],
    ['c:e4', { ...sideWith('ab'), overtime: 'now' }, true],
    ['c:resign', { ...sideWith('ab'), overtime: 'now' }, false],
  ])('with %s after %j closes early: %s', (votes, side, expected) => {
    expect(closesEarly(count(votes), side, 'now')).toBe(expected);
  });

  it('gives a point for backing the turn that is played, and two for proposing it', () => {
    const proposals = count('a:d4 b:e4 c:e4');
    const after = sideAfter(sideWith('w', 'x', 'y', 'z'), proposals, proposals[0]);
    expect(Object.fromEntries(after.points)).toEqual({ b: 2, c: 1 });
    expect(after.recent).toEqual([['x'], ['y'], ['z'], ['b', 'c', 'a']]);
  });
});
