import { isWaiting } from '../../src/club/tournaments/fixtures.js';
import { progress, SYSTEMS } from '../../src/club/tournaments/progress.js';

/** A tournament that has just started, with no store behind it. */
export function startedField(
  system,
  players,
  { double = false, rounds = null, nameOf = (n) => `Player ${n}` } = {},
) {
  const entrants = Array.from({ length: players }, (_, n) => ({
    userId: String(10n ** 18n + BigInt(n)),
    names: [nameOf(n)],
    withdrawn: false,
  }));
  const field = { system, double, rounds, entrants, fixtures: [], table: null };
  field.rounds = SYSTEMS[system].rounds(field);
  return field;
}

export const randomResult = (random) => ({
  winner: ['white', 'black', null][Math.floor(3 * random())],
  by: 'play',
});

/** Pairs and begins all that can be. Gives the fixtures that are under way. */
export function beginAll(field) {
  progress(field);
  for (const fixture of SYSTEMS[field.system].toBegin(field))
    fixture.gameId = `game${field.fixtures.indexOf(fixture)}`;
  return field.fixtures.filter((each) => !each.result && !isWaiting(each));
}

/** Decides games one at a time, in any order, until there are none or `most` are decided. */
export function playOut(
  field,
  random,
  { most = Number.POSITIVE_INFINITY, decide = randomResult, onStep = (_games) => {} } = {},
) {
  for (let n = 0, games = beginAll(field); games.length > 0 && n < most; n++, games = beginAll(field)) {
    onStep(games);
    const game = games[Math.floor(random() * games.length)];
    game.result ??= decide(random, game);
  }
  return field;
}
