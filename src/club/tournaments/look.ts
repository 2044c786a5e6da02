import type { Actor, Backend } from '../../games/backend.js';
import { userOf } from '../../games/people/people.js';
import { needsMending } from '../../games/play/edit.js';
import { tournamentsIndex } from '../../store/indexes.js';
import type { Tournament } from '../../store/tournaments/tournament-schema.js';
import { isLive, playerIn, requireTournament } from './edit.js';
import { fixturesOf, isUnderWay, opponentIn } from './fixtures.js';

/** A server's tournaments: those open or running first, and then the latest first. */
export async function tournamentsOf({ store }: Backend, guildId: string): Promise<Tournament[]> {
  const ids = await tournamentsIndex(guildId).ids(store);
  const found = await Promise.all(ids.map((id) => store.getIfSound('tournament', id)));
  return found
    .filter((each) => each !== null)
    .sort((a, b) => Number(isLive(b)) - Number(isLive(a)) || b.wallSince - a.wallSince);
}

export const tournamentFor = async ({ store }: Backend, actor: Actor, id: string): Promise<Tournament> =>
  requireTournament(await store.get('tournament', id), actor);

/** The division of this tournament's season that a person plays in, or else the tournament itself. */
export async function ownDivision(
  { store }: Backend,
  tournament: Tournament,
  userId: string,
): Promise<Tournament> {
  const divisions = await Promise.all(
    (tournament.division?.ids ?? []).map((id) => store.getIfSound('tournament', id)),
  );
  return divisions.find((each) => each && playerIn(each, userId) >= 0) ?? tournament;
}

export interface OwnGame {
  opponent: number;
  threadId: string | null;
}

/** A person's games that are under way in a tournament. */
export function ownGames({ store }: Backend, tournament: Tournament, userId: string): Promise<OwnGame[]> {
  const player = playerIn(tournament, userId);
  const fixtures = tournament.phase === 'running' ? fixturesOf(tournament, player).filter(isUnderWay) : [];
  return Promise.all(
    fixtures.map(async (fixture) => ({
      opponent: opponentIn(fixture, player) ?? player,
      threadId: (await store.getIfSound('game', fixture.gameId ?? ''))?.threadId ?? null,
    })),
  );
}

/** The games under way that are paused until someone acts, and so hold the tournament up. */
export async function stuckGames({ store }: Backend, { phase, fixtures }: Tournament): Promise<string[]> {
  const underWay = phase === 'running' ? fixtures.filter(isUnderWay) : [];
  const games = await Promise.all(underWay.map(({ gameId }) => store.getIfSound('game', gameId ?? '')));
  return games.flatMap((game) => (game && needsMending(game) ? game.id : []));
}

/** Round by round. */
export const gameIdsOf = ({ fixtures }: Tournament): string[] =>
  fixtures.toSorted((a, b) => a.round - b.round).flatMap(({ gameId }) => gameId ?? []);

/** The entrants whom this person has blocked. A block changes no pairing, or it would be a way to dodge an opponent. */
export async function blockedEntrants(
  backend: Backend,
  { entrants }: Tournament,
  id: string,
): Promise<string[]> {
  const { blocked } = await userOf(backend, id);
  return blocked.filter((other) => entrants.some(({ userId, withdrawn }) => userId === other && !withdrawn));
}
