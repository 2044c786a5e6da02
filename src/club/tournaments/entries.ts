import { opposite } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../../games/backend.js';
import { requireNotBarred } from '../../games/challenges/may-pair.js';
import { requireRoomForGame } from '../../games/challenges/new-game.js';
import type { Change } from '../../games/change.js';
import { requireLegalDeck } from '../../games/decks/decks.js';
import { saveNames } from '../../games/people/people.js';
import { GameEdit } from '../../games/play/edit.js';
import { giveUp } from '../../games/play/endings.js';
import { Refusal } from '../../games/refusal.js';
import { skipUnreadable } from '../../games/servers/servers.js';
import type { Tournament } from '../../store/tournaments/tournament-schema.js';
import { mostPlayers } from '../seasons/divisions.js';
import { mayComeBack } from './absence.js';
import { editTournament, enterPhase, isLive, playerIn } from './edit.js';
import { latestRound, sideIn } from './fixtures.js';
import { resultIn } from './results.js';
import { isShutOut } from './shut-out.js';
import { standingsOf } from './standings.js';
import { takesLateEntries } from './swiss.js';

export const takesEntries = (tournament: Tournament): boolean =>
  tournament.phase === 'open' ||
  (tournament.phase === 'running' && !tournament.announced && takesLateEntries(tournament));

export const joinTournament = (backend: Backend, actor: Actor, id: string): Promise<Tournament> =>
  editTournament(backend, actor, id, async (current, tournament) => {
    const { entrants } = tournament;
    if (!isLive(tournament)) throw new Refusal('tournament-is-over');
    const own = entrants[playerIn(tournament, actor.id)];
    if (own && !own.withdrawn) throw new Refusal('tournament-already-joined');
    if (own || isShutOut(tournament, actor.id)) throw new Refusal('tournament-shut-out');
    if (!takesEntries(tournament)) throw new Refusal('tournament-closed');
    const most = mostPlayers(tournament);
    if (entrants.length >= most) throw new Refusal('tournament-full', { most });
    await requireNotBarred(backend, actor);
    await requireLegalDeck(backend, actor.id, tournament.terms);
    await saveNames(current, actor.guildId, actor);
    await requireRoomForGame(current, actor.guildId, actor.id);
    entrants.push({ userId: actor.id, names: actor.names, withdrawn: false });
    return tournament;
  });

/** Undoes the withdrawal of someone who was taken for absent without having had a turn. */
export const comeBack = (backend: Backend, actor: Actor, id: string): Promise<Tournament> =>
  editTournament(backend, actor, id, (current, tournament) => {
    const player = playerIn(tournament, actor.id);
    const entrant = tournament.entrants[player];
    if (tournament.phase === 'cancelled') throw new Refusal('tournament-is-over');
    if (!entrant?.withdrawn) throw new Refusal('tournament-not-withdrawn');
    if (!mayComeBack(tournament, player)) throw new Refusal('tournament-shut-out');
    Object.assign(entrant, { withdrawn: false, isDropped: undefined, backAfter: latestRound(tournament) });
    if (tournament.announced && tournament.phase === 'finished') {
      tournament.announced.winners = null;
      enterPhase(current, tournament, 'running');
    }
    return tournament;
  });

/** Resigns a player's games. Their results count in the same write, as `/forget` may go on to delete the games. */
export async function withdraw(
  current: Change,
  tournament: Tournament,
  player: number,
  afterResigning?: (edit: GameEdit) => Promise<unknown>,
): Promise<void> {
  const entrant = tournament.entrants[player];
  if (entrant) Object.assign(entrant, { withdrawn: true, isDropped: undefined });
  for (const fixture of tournament.fixtures) {
    const color = sideIn(fixture, player);
    if (!color || !fixture.gameId || fixture.result) continue;
    const game = await current.tx.get('game', fixture.gameId).catch(skipUnreadable);
    if (game && !game.state.table.outcome) {
      const edit = new GameEdit(current, game);
      await giveUp(edit, color, false);
      await afterResigning?.(edit);
      edit.save();
    }
    fixture.result = (game && resultIn(game)) ?? { winner: opposite(color), by: 'forfeit' };
  }
}

/** Whether a player has anything left to withdraw from. */
export const isStillIn = (tournament: Tournament, player: number): boolean =>
  tournament.entrants[player]?.withdrawn === false &&
  standingsOf(tournament).some((each) => each.player === player && !each.isOut);

/** Someone who was withdrawn for making no move might yet come back, so they can be removed too. */
export const isRemovable = (tournament: Tournament, player: number): boolean =>
  isStillIn(tournament, player) || tournament.entrants[player]?.isDropped === true;

/** The actor's place among the entrants, if they can leave. */
export function requireStillIn(tournament: Tournament, actor: Actor): number {
  const player = playerIn(tournament, actor.id);
  if (!isLive(tournament)) throw new Refusal('tournament-is-over');
  if (player < 0) throw new Refusal('tournament-not-joined');
  if (!isStillIn(tournament, player)) throw new Refusal('tournament-already-out');
  return player;
}

/** Leaving after the start costs games, so it needs `isSure`. */
export const leaveTournament = (
  backend: Backend,
  actor: Actor,
  id: string,
  isSure: boolean,
): Promise<Tournament> =>
  editTournament(backend, actor, id, async (current, tournament) => {
    const player = requireStillIn(tournament, actor);
    if (tournament.phase === 'open') tournament.entrants.splice(player, 1);
    else if (isSure) await withdraw(current, tournament, player);
    else throw new Refusal('tournament-just-started');
    return tournament;
  });
