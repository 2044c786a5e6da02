import { expect, test } from 'vitest';
import { matchesAmong } from '../../../src/club/seeks/matching.js';
import { CLOCKS } from '../../../src/games/clocks/clocks.js';
import { DAY, HOUR, MINUTE } from '../../../src/games/time.js';

function seeker(userId, rating = 1500, { seek = {}, ...rest } = {}) {
  return {
    seek: { userId, variants: ['chess'], ...CLOCKS['1d'], waitingSince: 0, recent: [], ...seek },
    ratings: { chess: rating, fusion: 1500 },
    channels: ['games'],
    room: 1,
    opponents: [],
    blocked: [],
    ...rest,
  };
}

const pairsAt = (now, ...all) =>
  matchesAmong(all, now).map(({ pair }) => pair.map(({ seek }) => seek.userId).join(''));
const after = (...ids) => ({ seek: { recent: ids.map((id) => ({ id, notBefore: 0 })) } });

test('near ratings come first, and the gap widens with the wait', () => {
  const field = [seeker('a', 1500), seeker('b', 1690), seeker('c', 1520), seeker('d', 2090)];
  expect(pairsAt(0, ...field)).toEqual(['ac']);
  expect(pairsAt(2 * HOUR - 1, ...field)).toEqual(['ac']);
  expect(pairsAt(2 * HOUR, ...field)).toEqual(['ac', 'bd']);
  const live = { seek: CLOCKS['15m+10s'] };
  expect(pairsAt(2 * MINUTE, seeker('a', 1500, live), seeker('b', 1900, live))).toEqual(['ab']);
});

test('of the variants that both like, they play the one in which they are closest', () => {
  const both = { seek: { variants: ['chess', 'fusion'] } };
  expect(matchesAmong([seeker('a', 1400, both), seeker('b', 1450, both)], 0)[0].variant).toBe('fusion');
});

test('a new opponent is preferred, and waited for only if there is one', () => {
  const [a, b] = [seeker('a', 1500, after('b')), seeker('b', 1500, after('a'))];
  expect(pairsAt(DAY, a, b, seeker('c', 1680))).toEqual(['ac']);
  expect(pairsAt(0, a, b)).toEqual(['ab']);
  const busy = seeker('c', 1500, { room: 0 });
  expect([5, 6].map((hours) => pairsAt(hours * HOUR, a, b, busy))).toEqual([[], ['ab']]);
});

test('someone with no game goes before someone who wants one more', () => {
  const playing = seeker('a', 1500, { opponents: ['z'] });
  const late = { seek: { waitingSince: HOUR } };
  expect(pairsAt(HOUR, playing, seeker('b', 1500, late), seeker('c', 1500, late))).toEqual(['bc']);
});

test.each([
  ['another clock', { seek: CLOCKS['3d'] }],
  ['another variant', { seek: { variants: ['fusion'] } }],
  ['another channel', { channels: ['staff'] }],
  ['a block', { blocked: ['a'] }],
  ['a game between them', { opponents: ['a'] }],
  ['enough games', { room: 0 }],
  ['a range of ratings', { challenge: { range: { min: 1600, max: null } } }],
])('no wait gets past %s', (_, difference) => {
  expect(pairsAt(99 * DAY, seeker('a'), seeker('b', 1500, difference))).toEqual([]);
});
