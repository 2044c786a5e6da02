import type { Fixture } from '../../store/tournaments/tournament-schema.js';
import { colorsOf, type Field, fixtureOf, isDraw, leadOfWhite } from './fixtures.js';

/** A player; null for nobody, as beside a bye; undefined while it is not yet known. */
export type Slot = number | null | undefined;

export interface Match {
  round: number;
  sides: [Slot, Slot];
  /** Its game and any replays. */
  fixtures: Fixture[];
  winner: Slot;
}

/** After so many draws, the higher seed goes through. */
const MAX_DRAWS = 2;

export const knockoutRounds = (players: number): number => Math.ceil(Math.log2(Math.max(2, players)));

/** The seeds from the top of the bracket down. The best meet last, and get the byes. */
const seedOrder = (rounds: number): number[] =>
  rounds === 0 ? [0] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);

const drawsIn = (fixtures: Fixture[]): number => fixtures.filter(({ result }) => isDraw(result)).length;

function winnerOf([one, other]: Match['sides'], fixtures: Fixture[]): Slot {
  if (one === null && other === null) return null;
  const last = fixtures.at(-1);
  if (!last?.result || last.result.by === 'void') return undefined;
  if (!isDraw(last.result)) return last.result.winner && last[last.result.winner];
  return drawsIn(fixtures) < MAX_DRAWS ? undefined : Math.min(last.white, last.black ?? last.white);
}

/** The matches of each round, from the top of the bracket down. */
export function bracketOf({ entrants, fixtures }: Field): Match[][] {
  const rounds = knockoutRounds(entrants.length);
  let slots: Slot[] = seedOrder(rounds).map((seed) => (seed < entrants.length ? seed : null));
  return Array.from({ length: rounds }, (_, index) => {
    const round = index + 1;
    const matches = Array.from({ length: slots.length / 2 }, (_, n): Match => {
      const sides: Match['sides'] = [slots[2 * n], slots[2 * n + 1]];
      const own = fixtures.filter((each) => each.round === round && sides.includes(each.white));
      return { round, sides, fixtures: own, winner: winnerOf(sides, own) };
    });
    slots = matches.map(({ winner }) => winner);
    return matches;
  });
}

function nextGameOf(field: Field, { round, sides, fixtures, winner }: Match): Fixture[] {
  if (winner !== undefined || sides.includes(undefined)) return [];
  const last = fixtures.at(-1);
  if (last) {
    if (!last.result || last.black === null) return [];
    return [
      isDraw(last.result)
        ? fixtureOf(round, last.black, last.white)
        : fixtureOf(round, last.white, last.black),
    ];
  }
  const lead = (player: number) => leadOfWhite(colorsOf(field, player));
  const [white, black = null] = sides
    .filter((side) => typeof side === 'number')
    .sort((a, b) => lead(a) - lead(b) || a - b);
  return white === undefined ? [] : [fixtureOf(round, white, black)];
}

/** A match begins as soon as both its players are known. */
export const nextKnockoutGames = (field: Field): Fixture[] =>
  bracketOf(field)
    .flat()
    .flatMap((match) => nextGameOf(field, match));

const matchOf = (bracket: Match[][], fixture: Fixture): Match | undefined =>
  bracket[fixture.round - 1]?.find(({ fixtures }) => fixtures.includes(fixture));

/** Whether a draw of this game would end its match. */
export function isLastChance(field: Field, fixture: Fixture): boolean {
  const games = matchOf(bracketOf(field), fixture)?.fixtures ?? [];
  return drawsIn(games.filter((each) => each !== fixture)) === MAX_DRAWS - 1;
}

/** Whether a replay or a later match has been paired on the strength of this game's result. */
export function isBuiltOn(field: Field, fixture: Fixture): boolean {
  const bracket = bracketOf(field);
  const match = matchOf(bracket, fixture);
  if (match?.fixtures.at(-1) !== fixture) return true;
  const place = bracket[fixture.round - 1]?.indexOf(match) ?? 0;
  return bracket.slice(fixture.round).some((later, n) => later[place >> (n + 1)]?.fixtures.length);
}
