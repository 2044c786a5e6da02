import { describe, expect, test } from 'vitest';
import { colorsOf, fixtureOf, fixturesOf, latestRound } from '../../../src/club/tournaments/fixtures.js';
import { progress } from '../../../src/club/tournaments/progress.js';
import { standingsOf, winnersOf } from '../../../src/club/tournaments/standings.js';
import { seededRandom } from '../../../src/computer/levels.js';
import { upgrade } from '../../../src/store/upgrades/index.js';
import { beginAll, playOut, randomResult, startedField } from '../../support/field.js';

const RESULTS = {
  '>': { winner: 'white', by: 'play' },
  '=': { winner: null, by: 'play' },
  '+': { winner: 'white', by: 'forfeit' },
};
const [A, B, C, D] = [0, 1, 2, 3];

/** Rounds are parted by commas. White comes first: `A>B` wins, `A=B` draws, `A+B` wins by forfeit, and `A` has the bye. */
function fieldOf(system, players, games, gone = []) {
  const field = startedField(system, players, { rounds: games.split(', ').length });
  field.fixtures = games.split(', ').flatMap((round, index) =>
    round.split(' ').map(([white, sign, black]) => ({
      ...fixtureOf(index + 1, 'ABCDE'.indexOf(white), black ? 'ABCDE'.indexOf(black) : null),
      ...(sign && { result: RESULTS[sign] }),
    })),
  );
  for (const player of gone) field.entrants[player].withdrawn = true;
  return field;
}

const tableOf = (field) =>
  standingsOf(field).map(
    ({ player, place, points, tieBreaks }) => `${place} ${'ABCDE'[player]} ${points} ${tieBreaks}`,
  );

describe('in a Swiss', () => {
  test('a bye counts in tie-breaks as a win against a dummy', () => {
    expect(tableOf(fieldOf('swiss', 3, 'A>B C, C=A B'))).toEqual([
      '1 A 1.5 2.5,1.75',
      '1 C 1.5 2.5,1.75',
      '3 B 1 2.5,1',
    ]);
  });

  test('a forfeit counts as the lesser score, and someone who has gone as drawing the rest', () => {
    // To others D counts as 1. A's dummy for the forfeit is limited to that, and those for byes to 1.5.
    expect(tableOf(fieldOf('swiss', 4, 'A+D B>C, A>B C, C=A B', [D]))).toEqual([
      '1 A 2.5 4.5,3.75',
      '2 B 2 5.5,3',
      '3 C 1.5 6,2.75',
      '4 D 0 0,0',
    ]);
  });

  test('a win by forfeit gives no colour, and rules out the bye', () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = seededRandom(seed);
      const field = startedField('swiss', 5, { rounds: 3 + (seed % 2) });
      for (const game of beginAll(field)) game.result = randomResult(random);
      const [forfeited, other] = beginAll(field).sort(() => random() - 0.5);
      const colors = colorsOf(field, forfeited.white).slice(0, -1);
      [forfeited.result, other.result] = [RESULTS['+'], randomResult(random)];
      expect(colorsOf(field, forfeited.white)).toEqual(colors);
      playOut(field, random);
      expect(latestRound(field)).toBe(field.rounds);
      expect(
        fixturesOf(field, forfeited.white).filter(({ round, black }) => round > 2 && black === null),
      ).toEqual([]);
    }
  });

  test.each([5, 6, 7, 8, 9, 10, 11, 12, 14])(
    '%i players get every round that they were promised',
    (players) => {
      for (let seed = 0; seed < 30; seed++) {
        const field = startedField('swiss', players, { rounds: Math.min(10, players - (seed % 3)) });
        expect(latestRound(playOut(field, seededRandom(seed)))).toBe(field.rounds);
      }
    },
  );

  test('someone who has played is not withdrawn for opponents who do not come', () => {
    const field = fieldOf('swiss', 4, 'A>B C>D, C>A D>B, D>A B>C');
    field.rounds = 4;
    for (const game of fixturesOf(field, A).slice(1))
      game.result = { winner: 'black', by: 'no-show', isWinnerUnseen: true };
    expect(progress(field).dropped).toEqual([]);
  });
});

describe('in a league', () => {
  test('the games of someone who left after under half of them do not count', () => {
    const field = fieldOf('league', 4, 'D>A B>C, A>B C+D, A=C B+D', [D]);
    expect(tableOf(field)).toEqual(['1 A 1.5 1.25', '2 B 1 0.5', '3 C 0.5 0.75', '4 D 0 0']);
    expect(winnersOf(field)).toEqual([A]);
  });

  test('they count from half on', () => {
    const field = fieldOf('league', 3, 'C>A, A=B, B+C', [C]);
    expect(tableOf(field)).toEqual(['1 B 1.5 1.25', '2 C 1 0.5', '3 A 0.5 0.75']);
  });

  test('whoever is left alone wins', () => {
    expect(winnersOf(fieldOf('league', 2, 'B+A', [A]))).toEqual([B]);
  });
});

test('a tournament that ended in format 2 keeps its table and winner, and a running one is worked out afresh', () => {
  const upgraded = (field, phase) => upgrade('tournament', 2, { ...field, table: undefined, phase });
  const swiss = fieldOf('swiss', 3, 'A>B C, C=A B');
  expect(tableOf(upgraded(swiss, 'finished'))).toEqual([
    '1 A 1.5 2.5,1.75',
    '2 C 1.5 1.5,0.75',
    '3 B 1 1.5,0',
  ]);
  expect(winnersOf(upgraded(swiss, 'running'))).toEqual([A, C]);
  const league = fieldOf('league', 4, 'D>A B>C, A>B C+D, A=C B+D', [D]);
  expect(winnersOf(upgraded(league, 'finished'))).toEqual([B]);
  expect(tableOf(upgraded(league, 'cancelled'))[0]).toBe('1 B 2 2.5');
});
