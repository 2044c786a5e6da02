import { hasResult, type Outcome } from '../../engine/state/events.js';
import type { Backend } from '../../games/backend.js';
import type { GameEdit } from '../../games/edit.js';
import { Refusal } from '../../games/refusal.js';
import type { Game } from '../../store/records.js';
import type { Fixture, MatchResult, Tournament } from '../../store/tournament-schema.js';
import { enterPhase, save } from './edit.js';
import { isDraw } from './fixtures.js';
import { isBuiltOn, isLastChance } from './knockout.js';

export function resultOf(outcome: Outcome): MatchResult {
  const { winner, ending } = outcome;
  if (ending === 'forfeit' || ending === 'no-show') return { winner, by: ending };
  return hasResult(outcome) ? { winner, by: 'play' } : { winner: null, by: 'void' };
}

/** What a game's new outcome does to its tournament. */
export interface RulingEffect {
  name: string;
  /**
   * In a league or Swiss, the table `counts` it or is `unscored`. In a knockout it `decides` who goes through, is
   * `replayed`, or the bracket `stands` as it is. Any tournament `waits` for a reopened game.
   */
  kind: 'counts' | 'unscored' | 'decides' | 'replayed' | 'stands' | 'waits';
  hasEnded: boolean;
}

const fixtureFor = (tournament: Tournament | null, gameId: string): Fixture | undefined =>
  tournament?.phase === 'cancelled' ? undefined : tournament?.fixtures.find((each) => each.gameId === gameId);

function kindOf(tournament: Tournament, fixture: Fixture, result: MatchResult | null): RulingEffect['kind'] {
  const isKnockout = tournament.system === 'knockout';
  if (isKnockout && isBuiltOn(tournament, fixture)) {
    if (result) return 'stands';
    throw new Refusal(
      'the knockout has already paired its next game on this result, so this one cannot be reopened; its result can still be changed for the ratings',
    );
  }
  if (!result) return 'waits';
  if (result.by === 'void') return isKnockout ? 'replayed' : 'unscored';
  if (!isKnockout) return 'counts';
  return isDraw(result) && !isLastChance(tournament, fixture) ? 'replayed' : 'decides';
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
  const kind = kindOf(tournament, fixture, outcome && resultOf(outcome));
  return { name: tournament.name, kind, hasEnded: tournament.phase === 'finished' };
}

/** Makes a game's tournament take its present outcome, or lack of one. It refuses as `rulingEffect` does, and is safe to repeat. */
export async function countInTournament({ change, game }: GameEdit): Promise<void> {
  const tournament = game.origin && (await change.tx.get('tournament', game.origin.id));
  const fixture = fixtureFor(tournament, game.id);
  if (!tournament || !fixture) return;
  const { outcome } = game.state.table;
  const result = outcome && resultOf(outcome);
  const isSame = result?.by === fixture.result?.by && result?.winner === fixture.result?.winner;
  if (isSame || kindOf(tournament, fixture, result) === 'stands') return;
  fixture.result = result;
  if (tournament.phase === 'finished') enterPhase(change, tournament, 'running');
  save(change, tournament);
}
