import type { Fixture } from '../../store/tournaments/tournament-schema.js';
import { type Field, fixtureOf, isUnderWay, isWaiting, sideIn } from './fixtures.js';
import { isOneEvening } from './live.js';

export const gamesAtOnce = (field: Field): number => (isOneEvening(field) ? 1 : 3);

/** The rounds in which so many players can all meet. */
export const roundsToMeet = (players: number): number => (players % 2 ? players : players - 1);

/**
 * The circle method. Round a circle of odd length, just one of the two ways from a player to another is odd, so
 * all have each colour equally often. The player outside the circle, if there is one, alternates.
 */
export function leagueSchedule(players: number, double: boolean): Fixture[] {
  const circle = roundsToMeet(players);
  const first: Fixture[] = [];
  for (let round = 1; round <= circle; round++) {
    for (let one = 0; one < circle; one++) {
      const other = (round - 1 - one + circle) % circle;
      if (((other - one + circle) % circle) % 2) first.push(fixtureOf(round, one, other));
      else if (one === other && players > circle)
        first.push(round % 2 ? fixtureOf(round, one, circle) : fixtureOf(round, circle, one));
    }
  }
  const second = first.map(({ round, white, black }) => fixtureOf(round + circle, black ?? white, white));
  return double ? [...first, ...second] : first;
}

/** The earliest games whose players both have room for another, and are not playing each other. */
export function leagueGamesToBegin(field: Field): Fixture[] {
  const { fixtures } = field;
  const playing = fixtures.filter(isUnderWay);
  const gamesOf = (player: number | null) =>
    playing.filter((each) => player !== null && sideIn(each, player));
  return fixtures.filter(isWaiting).filter((fixture) => {
    const [whites, blacks] = [gamesOf(fixture.white), gamesOf(fixture.black)];
    const fits =
      Math.max(whites.length, blacks.length) < gamesAtOnce(field) &&
      !whites.some((each) => blacks.includes(each));
    if (fits) playing.push(fixture);
    return fits;
  });
}
