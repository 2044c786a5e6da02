import { fixturesOf, isDraw, opponentIn, pointsIn } from '../../club/tournaments/fixtures.js';
import type { Match, Slot } from '../../club/tournaments/knockout.js';
import type { Fixture, Placing, Tournament } from '../../club/tournaments/records.js';
import type { Bracket, BracketSide, ChartPlayer, Crosstable, Score } from '../../engine/charts.js';
import { capitalize } from '../../engine/vocabulary.js';
import { say, sayTitle } from '../../words/say.js';
import type { PictureOrder } from '../message.js';
import { stageName } from '../posts/origin.js';
import type { Page } from './pages.js';
import { formatNoun, nameOf, pointsWords } from './words.js';

export interface ChartContext {
  tournament: Tournament;
  standings: Placing[];
  page: Page;
  /** The players to pick out. */
  marked: number[];
}

function scoreIn({ phase }: Tournament, fixture: Fixture, player: number): Score {
  const { result, gameId } = fixture;
  if (!result) return { text: gameId && phase === 'running' ? '•' : '', tone: 'live' };
  if (result.by === 'void') return { text: '×', tone: 'quiet' };
  if (isDraw(result)) return { text: '½', tone: 'draw' };
  const isPlayed = result.by === 'play' || result.by === 'bye';
  return pointsIn(fixture, player)
    ? { text: isPlayed ? '1' : '+', tone: 'win' }
    : { text: isPlayed ? '0' : '−', tone: 'loss' };
}

function playerOf({ tournament, marked }: ChartContext, player: number): ChartPlayer {
  const names = tournament.entrants[player]?.names ?? [];
  return {
    names: [
      ...names,
      names.length > 0
        ? say('tournament-chart-seed', { number: player + 1 })
        : say('tournament-former-player'),
    ],
    standsOut: marked.includes(player),
  };
}

const frameOf = ({ tournament, page }: ChartContext) => ({
  title: [nameOf(tournament), sayTitle(formatNoun(tournament.system))],
  caption: capitalize(page.caption ?? ''),
});

/** A league has a column for each opponent. A Swiss has one for each round, with the opponent's row under the result. */
function crosstableOf(context: ChartContext): Crosstable {
  const { tournament, standings, page } = context;
  const isLeague = tournament.system === 'league';
  const rowOf = (player: number) => standings.findIndex((each) => each.player === player) + 1;
  const numbers = Array.from(
    { length: isLeague ? standings.length : (tournament.rounds ?? 0) },
    (_, n) => n + 1,
  );
  const isStruck = (player: number | null) => standings.some((each) => each.player === player && each.isOut);
  function cellOf(player: number, number: number): Score[] | null {
    if (isLeague && rowOf(player) === number) return null;
    return fixturesOf(tournament, player).flatMap((fixture): Score[] => {
      const opponent = opponentIn(fixture, player);
      const score = scoreIn(tournament, fixture, player);
      if (isStruck(player) || (isLeague && isStruck(opponent))) score.tone = 'quiet';
      if (isLeague) return opponent === standings[number - 1]?.player ? [score] : [];
      return fixture.round === number
        ? [
            score,
            {
              text: opponent === null ? say('tournament-chart-bye') : String(rowOf(opponent)),
              tone: 'quiet',
            },
          ]
        : [];
    });
  }
  return {
    kind: 'crosstable',
    ...frameOf(context),
    columns: numbers.map((number) => (isLeague ? String(number) : say('tournament-chart-round', { number }))),
    legend: isLeague
      ? say('tournament-chart-signs')
      : `${say('tournament-chart-swiss')}   ${say('tournament-chart-signs')}`,
    rows: page.placings.map(({ player, points }) => ({
      ...playerOf(context, player),
      number: rowOf(player),
      cells: numbers.map((number) => cellOf(player, number)),
      points: pointsWords(points),
    })),
  };
}

function bracketChartOf(context: ChartContext): Bracket {
  const { tournament, page } = context;
  const rounds = tournament.rounds ?? 0;
  function sideOf({ fixtures, winner }: Match, side: Slot): BracketSide {
    if (side === undefined || side === null) return side === null ? 'empty' : 'open';
    const games = fixtures.filter(({ black }) => black !== null).slice(-2);
    const scores = games.map((fixture) => scoreIn(tournament, fixture, side));
    const isOut = winner === undefined ? tournament.entrants[side]?.withdrawn === true : winner !== side;
    return { ...playerOf(context, side), scores, isOut };
  }
  return {
    kind: 'bracket',
    ...frameOf(context),
    columns: page.rounds.map(([match]) =>
      capitalize(stageName({ system: 'knockout', round: match?.round ?? 0, rounds })),
    ),
    legend: say('tournament-chart-signs'),
    rounds: page.rounds.map((matches) =>
      matches.map((match) => match.sides.map((side) => sideOf(match, side))),
    ),
  };
}

export function chartOrder(context: ChartContext): PictureOrder {
  const chart = context.tournament.system === 'knockout' ? bracketChartOf(context) : crosstableOf(context);
  return {
    ...chart,
    alt: say(`tournament-chart-alt-${chart.kind}`),
  };
}
