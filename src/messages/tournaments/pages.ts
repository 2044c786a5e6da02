import { latestRound } from '../../club/tournaments/fixtures.js';
import { bracketOf, type Match } from '../../club/tournaments/knockout.js';
import type { Placing, Tournament } from '../../club/tournaments/records.js';
import { CHART_ROWS } from '../../engine/charts.js';
import { say } from '../../words/say.js';

const ROUNDS_A_PAGE = Math.log2(CHART_ROWS);

/** As much of a tournament as one picture shows. */
export interface Page {
  /** Null if this is all of it. */
  caption: string | null;
  placings: Placing[];
  /** In a knockout: its matches, round by round. */
  rounds: Match[][];
}

const parts = <T>(count: number, make: (part: number) => T): T[] =>
  Array.from({ length: count }, (_, part) => make(part));

function tablePages(standings: Placing[]): Page[] {
  const count = Math.ceil(standings.length / CHART_ROWS);
  return parts(count, (part) => {
    const from = part * CHART_ROWS;
    const placings = standings.slice(from, from + CHART_ROWS);
    const caption =
      count > 1
        ? say('tournament-page-rows', {
            first: from + 1,
            last: from + placings.length,
            count: standings.length,
          })
        : null;
    return { caption, placings, rounds: [] };
  });
}

/** A large bracket is cut into parts of sixteen slots, which a page of the last sixteen follows. */
function bracketPages(tournament: Tournament, standings: Placing[]): Page[] {
  const bracket = bracketOf(tournament);
  const pageOf = (caption: string | null, rounds: Match[][]): Page => {
    const players = rounds[0]?.flatMap(({ sides }) => sides) ?? [];
    return { caption, rounds, placings: standings.filter(({ player }) => players.includes(player)) };
  };
  if (bracket.length <= ROUNDS_A_PAGE) return [pageOf(null, bracket)];
  const count = 2 ** (bracket.length - ROUNDS_A_PAGE);
  const share = (matches: Match[], part: number) =>
    matches.slice((part * matches.length) / count, ((part + 1) * matches.length) / count);
  return [
    ...parts(count, (part) =>
      pageOf(
        say('tournament-page-part', { part: part + 1, count }),
        bracket.slice(0, ROUNDS_A_PAGE).map((matches) => share(matches, part)),
      ),
    ),
    pageOf(say('tournament-page-last', { count: CHART_ROWS }), bracket.slice(-ROUNDS_A_PAGE)),
  ];
}

export const pagesOf = (tournament: Tournament, standings: Placing[]): Page[] =>
  tournament.system === 'knockout' ? bracketPages(tournament, standings) : tablePages(standings);

/** The last page that has this player. For anyone else: the top of a table, or a bracket's last rounds once they begin. */
export function pageFor(tournament: Tournament, pages: Page[], reader: number): number {
  const own = pages.findLastIndex(({ placings }) => placings.some(({ player }) => player === reader));
  const closingRound = pages.at(-1)?.rounds[0]?.[0]?.round ?? Number.POSITIVE_INFINITY;
  return own >= 0 ? own : latestRound(tournament) >= closingRound ? pages.length - 1 : 0;
}
