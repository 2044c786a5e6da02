import { z } from 'zod';
import type { Unchecked } from './step.js';

const oldTournament = z.object({
  system: z.string(),
  phase: z.string(),
  entrants: z.array(z.looseObject({ userId: z.string().nullable(), withdrawn: z.boolean() })),
  fixtures: z.array(
    z.object({
      white: z.int(),
      black: z.int().nullable(),
      result: z.object({ winner: z.string().nullable(), by: z.string() }).nullable(),
    }),
  ),
});
type OldTournament = z.infer<typeof oldTournament>;

const total = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

const resultsOf = ({ fixtures }: OldTournament, player: number) =>
  fixtures.flatMap(({ white, black, result }) => {
    if (!result || (white !== player && black !== player)) return [];
    const isWin = result.winner === (white === player ? 'white' : 'black');
    const scored = result.by === 'play' && !result.winner ? 0.5 : Number(isWin);
    return { by: result.by, scored, opponent: white === player ? black : white };
  });

/** In format 2, every forfeit counted as a game, and a bye added nothing to a tie-break. */
function tableOf(tournament: OldTournament) {
  const results = tournament.entrants.map((_, player) => resultsOf(tournament, player));
  const points = results.map((own) => total(own.map(({ scored }) => scored)));
  const rows = results.map((own, player) => {
    const games = own.filter(({ by }) => by !== 'void');
    const weighted = (weight: (scored: number) => number) =>
      total(games.map(({ scored, opponent }) => weight(scored) * (points[opponent ?? -1] ?? 0)));
    const tieBreaks = [
      ...(tournament.system === 'swiss' ? [weighted(() => 1)] : []),
      weighted((each) => each),
    ];
    return { player, points: points[player] ?? 0, tieBreaks, isOut: false };
  });
  const order = (a: (typeof rows)[number], b: typeof a) =>
    a.tieBreaks.reduce((gap, own, n) => gap || (b.tieBreaks[n] ?? 0) - own, b.points - a.points);
  return rows
    .sort(order)
    .map((row) => ({ ...row, place: 1 + rows.filter((each) => order(each, row) < 0).length }));
}

/** Format 2 worked an ended tournament's table out afresh, and did not note why someone was withdrawn. */
export function upgradeTournament(old: Unchecked): Unchecked {
  const tournament = oldTournament.parse(old);
  const { system, phase } = tournament;
  const entrants = tournament.entrants.map((entrant, player) => {
    const missed = resultsOf(tournament, player)
      .filter(({ opponent }) => opponent !== null)
      .slice(-2)
      .filter(({ by, scored }) => by === 'no-show' && !scored);
    const isDropped = system === 'swiss' && entrant.withdrawn && !!entrant.userId && missed.length === 2;
    return isDropped ? { ...entrant, isDropped } : entrant;
  });
  const hasTable = system !== 'knockout' && (phase === 'finished' || phase === 'cancelled');
  return { ...old, entrants, table: hasTable ? tableOf(tournament) : null };
}
