import { hasResult, type Outcome } from '../../engine/state/events.js';
import { COLORS } from '../../engine/vocabulary.js';
import type { Backend } from '../../games/backend.js';
import type { GameEdit } from '../../games/play/edit.js';
import { Refusal } from '../../games/refusal.js';
import type { Game } from '../../store/records.js';
import type { Entrant, Fixture, MatchResult, Tournament } from '../../store/tournaments/tournament-schema.js';
import { countedFixtures, hasMissedTooMany } from './absence.js';
import { enterPhase, save } from './edit.js';
import { hasLeft, isDraw } from './fixtures.js';
import { isBuiltOn, isLastChance } from './knockout.js';

function resultOf(outcome: Outcome): MatchResult {
  const { winner, ending } = outcome;
  if (ending === 'forfeit' || ending === 'no-show') return { winner, by: ending };
  return hasResult(outcome) ? { winner, by: 'play' } : { winner: null, by: 'void' };
}

/** Null while the game is running. */
export function resultIn({ state: { table } }: Game): MatchResult | null {
  const result = table.outcome && resultOf(table.outcome);
  // In a game with dice, whoever wins by a no-show has set up.
  const isUnseen =
    result?.by === 'no-show' && result.winner && !table.house && table.turns[result.winner] === 0;
  return isUnseen ? { ...result, isWinnerUnseen: true } : result;
}

/** What a game's new outcome does to its tournament. */
export interface RulingEffect {
  tournament: Pick<Tournament, 'name' | 'system' | 'terms' | 'repeat' | 'season' | 'division'>;
  /**
   * In a league or Swiss, the table `counts` it or is `unscored`. In a knockout it `decides` who goes through, is
   * `replayed` or for want of a player `forfeited`, or the bracket `stands` as it is. Any tournament `waits` for a reopened game.
   */
  kind: 'counts' | 'unscored' | 'decides' | 'replayed' | 'forfeited' | 'stands' | 'waits';
  hasEnded: boolean;
  /** It brings back someone who was withdrawn for making no move. */
  reinstates: boolean;
}

const fixtureFor = (tournament: Tournament | null, gameId: string): Fixture | undefined =>
  tournament?.phase === 'cancelled' ? undefined : tournament?.fixtures.find((each) => each.gameId === gameId);

const withResult = (tournament: Tournament, fixture: Fixture, result: MatchResult | null): Tournament => ({
  ...tournament,
  fixtures: tournament.fixtures.map((each) => (each === fixture ? { ...each, result } : each)),
});

/** Those whose withdrawal rests on no-shows that no longer stand. */
const wronglyDropped = (tournament: Tournament): Entrant[] =>
  tournament.entrants.filter(({ isDropped }, player) => isDropped && !hasMissedTooMany(tournament, player));

function kindOf(tournament: Tournament, fixture: Fixture, result: MatchResult | null): RulingEffect['kind'] {
  const isKnockout = tournament.system === 'knockout';
  if (isKnockout && isBuiltOn(tournament, fixture)) {
    if (result) return 'stands';
    throw new Refusal('tournament-built-on');
  }
  if (!result) return 'waits';
  if (!isKnockout) {
    const isCounted = countedFixtures(withResult(tournament, fixture, result)).some(
      ({ gameId }) => gameId === fixture.gameId,
    );
    return isCounted && result.by !== 'void' ? 'counts' : 'unscored';
  }
  if (result.by !== 'void' && (!isDraw(result) || isLastChance(tournament, fixture))) return 'decides';
  return COLORS.some((color) => hasLeft(tournament.entrants[fixture[color] ?? -1]))
    ? 'forfeited'
    : 'replayed';
}

/**
 * What it would do to give a game this outcome, or with null to reopen it. Null if no tournament is touched. It
 * throws a refusal if the tournament cannot allow it.
 */
export async function rulingEffect(
  { store }: Backend,
  { id, origin }: Pick<Game, 'id' | 'origin'>,
  outcome: Outcome | null,
): Promise<RulingEffect | null> {
  const tournament = origin && (await store.get('tournament', origin.id));
  const fixture = fixtureFor(tournament, id);
  if (!tournament || !fixture) return null;
  const result = outcome && resultOf(outcome);
  return {
    tournament,
    kind: kindOf(tournament, fixture, result),
    hasEnded: tournament.phase === 'finished',
    reinstates: wronglyDropped(withResult(tournament, fixture, result)).length > 0,
  };
}

/** Makes a game's tournament take its present outcome, or lack of one. It refuses as `rulingEffect` does, and is safe to repeat. */
export async function countInTournament({ change, game }: GameEdit): Promise<void> {
  const tournament = game.origin && (await change.tx.get('tournament', game.origin.id));
  const fixture = fixtureFor(tournament, game.id);
  if (!tournament || !fixture) return;
  const result = resultIn(game);
  const isSame = result?.by === fixture.result?.by && result?.winner === fixture.result?.winner;
  if (isSame || kindOf(tournament, fixture, result) === 'stands') return;
  fixture.result = result;
  for (const entrant of wronglyDropped(tournament))
    Object.assign(entrant, { withdrawn: false, isDropped: undefined });
  if (tournament.phase === 'finished') enterPhase(change, tournament, 'running');
  save(change, tournament);
}
