import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  colorsOf,
  fixturesOf,
  isComplete,
  isDraw,
  leadOfWhite,
  opponentIn,
  sideIn,
  sum,
} from '../../../src/club/tournaments/fixtures.js';
import { bracketOf } from '../../../src/club/tournaments/knockout.js';
import { gamesAtOnce, leagueSchedule } from '../../../src/club/tournaments/league.js';
import { standingsOf, winnersOf } from '../../../src/club/tournaments/standings.js';
import { contendersIn } from '../../../src/club/tournaments/swiss.js';
import { pairSwissRound } from '../../../src/club/tournaments/swiss-pairing.js';
import { seededRandom } from '../../../src/computer/levels.js';
import { beginAll, playOut, randomResult, startedField } from '../../support/field.js';
import { FUZZ } from '../../support/fuzz.js';

const range = (count) => [...Array(count).keys()];
const meeting = ({ white, black }) => [white, black].sort().join(' ');
const isUnique = (list) => new Set(list).size === list.length;

/** Holds for seeded fields of these sizes. `share` is of the usual number of runs. */
const forFields = (min, max, share, check) =>
  fc.assert(
    fc.property(
      fc.noBias(fc.integer({ min, max })),
      fc.noBias(fc.nat()),
      (size, seed) => void check(size, seededRandom(seed)),
    ),
    { ...FUZZ, numRuns: Math.ceil(share * FUZZ.numRuns) },
  );

/** Now and then someone withdraws, and so resigns what they are playing. */
const withdrawals = (field, random, chance) => (games) => {
  if (random() > chance) return;
  const player = Math.floor(random() * field.entrants.length);
  field.entrants[player].withdrawn = true;
  for (const game of games.filter((each) => sideIn(each, player)))
    game.result = { winner: game.white === player ? 'black' : 'white', by: 'play' };
};

const breaksColors = (colors) =>
  Math.abs(leadOfWhite(colors)) > 2 || /(white){3}$|(black){3}$/.test(colors.join(''));

describe('a league', () => {
  test.each(range(15).map((n) => n + 2))('of %i has all meet, in whole rounds, with even colours', (size) => {
    for (const double of [false, true]) {
      const field = { fixtures: leagueSchedule(size, double) };
      expect(field.fixtures).toHaveLength((size * (size - 1)) / (double ? 1 : 2));
      expect(isUnique(field.fixtures.map(double ? ({ white, black }) => `${white} ${black}` : meeting))).toBe(
        true,
      );
      for (const player of range(size)) {
        expect(isUnique(fixturesOf(field, player).map(({ round }) => round))).toBe(true);
        expect(Math.abs(leadOfWhite(colorsOf(field, player)))).toBe(double ? 0 : (size - 1) % 2);
      }
    }
  });

  test('ends, whoever withdraws, with a few games each at a time', () =>
    forFields(2, 12, 0.1, (size, random) => {
      const field = startedField('league', size, { double: random() < 0.5 });
      const withdraw = withdrawals(field, random, 0.03);
      playOut(field, random, {
        onStep(games) {
          const loads = range(size).map((player) => games.filter((game) => sideIn(game, player)).length);
          expect(Math.max(...loads) <= 3 && isUnique(games.map(meeting))).toBe(true);
          withdraw(games);
        },
      });
      expect([isComplete(field), gamesAtOnce(field)]).toEqual([true, 3]);
      const counts = (player) => {
        const played = fixturesOf(field, player).filter(({ result }) => result.by === 'play');
        return 2 * played.length >= fixturesOf(field, player).length || !field.entrants[player].withdrawn;
      };
      const scored = field.fixtures.filter(
        ({ white, black, result }) => counts(white) && counts(black) && (result.winner || isDraw(result)),
      );
      expect(sum(standingsOf(field).map(({ points }) => points))).toBe(scored.length);
    }));

  test('plays every other game while one never ends', () => {
    const field = startedField('league', 8);
    const [slow] = beginAll(field);
    playOut(field, seededRandom(1), {
      most: 500,
      decide: (random, game) => (game === slow ? null : randomResult(random)),
    });
    expect(field.fixtures.filter(({ result }) => !result)).toEqual([slow]);
  });

  test('breaks ties by Sonneborn-Berger, and shares what is still tied', () => {
    const decided = (size, wins) =>
      playOut(startedField('league', size), seededRandom(1), {
        decide: (_, { white, black }) => ({
          winner: wins.includes(`${white}>${black}`)
            ? 'white'
            : wins.includes(`${black}>${white}`)
              ? 'black'
              : null,
          by: 'play',
        }),
      });
    expect(standingsOf(decided(4, '1>0 1>2 3>1 0>2 0>3 2>3'))).toMatchObject([
      { player: 1, place: 1, points: 2, tieBreaks: [3] },
      { player: 0, place: 2, points: 2, tieBreaks: [2] },
      { player: 3, place: 3, points: 1, tieBreaks: [2] },
      { player: 2, place: 4, points: 1, tieBreaks: [1] },
    ]);
    expect(winnersOf(decided(3, '0>2 1>2'))).toEqual([0, 1]);
  });
});

describe('a Swiss', () => {
  /** Every pairing, with every choice of colours, that has no repeat and no second bye. */
  function* allPairings([one, ...rest], needsBye) {
    if (!one) return yield [];
    if (needsBye && !one.hadBye)
      for (const pairs of allPairings(rest, false)) yield [[one.player, null], ...pairs];
    for (const other of rest.filter(({ player }) => !one.met.includes(player)))
      for (const pairs of allPairings(
        rest.filter((each) => each !== other),
        needsBye,
      )) {
        yield [[one.player, other.player], ...pairs];
        yield [[other.player, one.player], ...pairs];
      }
  }

  /** Broken colour rules, and below them the squared differences in points. */
  function costOf(contenders, pairs) {
    const least = Math.min(...contenders.map(({ points }) => points));
    const of = (player) => contenders.find((each) => each.player === player);
    // Someone who is already past a limit breaks no rule by coming back towards it.
    const breaks = ({ colors }, color) =>
      breaksColors([...colors, color]) &&
      (Math.sign(leadOfWhite(colors)) === leadOfWhite([color]) ||
        colors.slice(-2).join('') === color + color);
    return sum(
      pairs.map(([white, black]) =>
        black === null
          ? (of(white).points - least + 1) ** 2
          : 1e4 * (breaks(of(white), 'white') + breaks(of(black), 'black')) +
            (of(white).points - of(black).points) ** 2,
      ),
    );
  }

  test('finds the best pairing that brute force finds, and gives up only if there is none', () => {
    const seen = { none: 0, brokenColors: 0 };
    forFields(2, 9, 0.3, (size, random) => {
      const field = startedField('swiss', size, { rounds: 10 });
      field.rounds = 10;
      for (let games = beginAll(field); games.length > 0; games = beginAll(field)) {
        for (const game of games) {
          game.result = randomResult(random);
          // Colours that no fair pairing would have given make the hard cases common.
          if (random() < 0.3) [game.white, game.black] = [game.black, game.white];
        }
        withdrawals(field, random, 0.15)([]);
        const contenders = contendersIn(field);
        const all = contenders.length < 2 ? [] : [...allPairings(contenders, contenders.length % 2 === 1)];
        const pairs = pairSwissRound(contenders);
        expect(pairs === null).toBe(all.length === 0);
        if (!pairs) {
          seen.none++;
          break;
        }
        const key = (some) => some.map(String).sort().join(' ');
        expect(all.some((each) => key(each) === key(pairs))).toBe(true);
        const best = all.reduce((least, each) => Math.min(least, costOf(contenders, each)), 1e9);
        expect(costOf(contenders, pairs)).toBe(best);
        if (best >= 1e4) seen.brokenColors++;
      }
    });
    expect(Math.min(seen.none, seen.brokenColors)).toBeGreaterThan(0);
  });

  test('keeps its promises in large fields, with withdrawals', () =>
    forFields(20, 128, 0.02, (size, random) => {
      const field = startedField('swiss', size);
      for (let games = beginAll(field); games.length > 0; games = beginAll(field)) {
        const { round } = games[0];
        const paired = field.fixtures
          .filter((each) => each.round === round)
          .flatMap(({ white, black }) => [white, black ?? []].flat());
        expect(paired.sort((a, b) => a - b)).toEqual(
          range(size).filter((player) => !field.entrants[player].withdrawn),
        );
        expect(paired.filter((player) => breaksColors(colorsOf(field, player)))).toEqual([]);
        for (const game of games) game.result = randomResult(random);
        withdrawals(field, random, 0.7)([]);
      }
      expect(field.fixtures.at(-1).round).toBe(Math.ceil(Math.log2(size)));
      expect(isUnique(field.fixtures.map(meeting))).toBe(true);
    }));

  test('opens with the top half against the bottom half, and the bye for the last seed', () => {
    const field = startedField('swiss', 7);
    beginAll(field);
    expect(field.fixtures.map(({ white, black }) => [white, black])).toEqual([
      [0, 3],
      [4, 1],
      [2, 5],
      [6, null],
    ]);
  });

  test('breaks ties by Buchholz', () => {
    const field = playOut(startedField('swiss', 10), seededRandom(2));
    const standings = standingsOf(field);
    for (const [n, { player, points, tieBreaks }] of standings.entries()) {
      const met = fixturesOf(field, player).map((fixture) => opponentIn(fixture, player));
      expect(tieBreaks[0]).toBe(
        sum(standings.filter((each) => met.includes(each.player)).map((each) => each.points)),
      );
      const next = standings[n + 1] ?? standings[n];
      expect(100 * points + tieBreaks[0]).toBeGreaterThanOrEqual(100 * next.points + next.tieBreaks[0]);
    }
  });

  test('withdraws someone who misses two games in a row', () => {
    const field = playOut(startedField('swiss', 8), seededRandom(1), {
      decide: (random, game) =>
        sideIn(game, 7)
          ? { winner: game.white === 7 ? 'black' : 'white', by: 'no-show' }
          : randomResult(random),
    });
    expect(field.entrants.map(({ withdrawn }) => withdrawn)).toEqual(range(8).map((n) => n === 7));
    expect(fixturesOf(field, 7)).toHaveLength(2);
  });
});

describe('a knockout', () => {
  test('leaves one unbeaten, and replays a draw once with colours swapped', () =>
    forFields(2, 40, 0.1, (size, random) => {
      const field = startedField('knockout', size);
      playOut(field, random);
      const matches = bracketOf(field)
        .flat()
        .filter(({ sides }) => !sides.includes(null));
      expect(matches).toHaveLength(size - 1);
      for (const {
        fixtures: [first, replay, ...more],
        sides,
        winner,
      } of matches) {
        expect([more, replay && [replay.black, replay.white]]).toEqual([
          [],
          isDraw(first.result) ? [first.white, first.black] : undefined,
        ]);
        const last = replay ?? first;
        expect(winner).toBe(isDraw(last.result) ? Math.min(...sides) : last[last.result.winner]);
      }
      const byes = field.fixtures.filter(({ black }) => black === null).map(({ white }) => white);
      expect(byes.sort((a, b) => a - b)).toEqual(range(2 ** field.rounds - size));
      expect(winnersOf(field)).toEqual([matches.at(-1).winner]);
    }));

  test('ends through withdrawals, void games and double forfeits, and nobody plays on after a loss', () =>
    forFields(2, 24, 0.2, (size, random) => {
      const field = startedField('knockout', size);
      playOut(field, random, {
        onStep: withdrawals(field, random, 0.15),
        decide: () =>
          random() < 0.3 ? { winner: null, by: random() < 0.5 ? 'void' : 'no-show' } : randomResult(random),
      });
      expect(isComplete(field)).toBe(true);
      const { winner } = bracketOf(field).at(-1)[0];
      expect(winnersOf(field)).toEqual(winner === null ? [] : [winner]);
      for (const player of range(size))
        for (const earlier of fixturesOf(field, player).slice(0, -1))
          expect(
            isDraw(earlier.result) ||
              earlier.result.by === 'void' ||
              earlier[earlier.result.winner] === player,
          ).toBe(true);
    }));

  test('of 128 has the two best seeds meet last', () => {
    const field = playOut(startedField('knockout', 128), seededRandom(1), {
      decide: () => ({ winner: null, by: 'play' }),
    });
    expect(bracketOf(field).at(-1)[0]).toMatchObject({ sides: [0, 1], winner: 0 });
  });
});
