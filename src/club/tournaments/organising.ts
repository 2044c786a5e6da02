import { seededDice, shuffled } from '../../engine/dice/stream.js';
import { COLORS } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../../games/backend.js';
import { requireSoundTerms } from '../../games/challenges/terms.js';
import { type Change, change } from '../../games/change.js';
import { clockOr, eachMove } from '../../games/clocks/clocks.js';
import { isBarelyBegun } from '../../games/clocks/deadlines.js';
import { newId } from '../../games/ids.js';
import { saveNames } from '../../games/people/people.js';
import { GameEdit } from '../../games/play/edit.js';
import { rehouse } from '../../games/posts/pauses.js';
import { UNRATED } from '../../games/ratings/glicko.js';
import { Refusal } from '../../games/refusal.js';
import { guildOf, requireAllowed, skipUnreadable } from '../../games/servers/servers.js';
import { DAY } from '../../games/time.js';
import { durationNoun } from '../../phrases/times.js';
import { readSteadyClock } from '../../store/clocks/clock.js';
import { memberId } from '../../store/ids.js';
import { tournamentsIndex } from '../../store/indexes.js';
import type { Terms } from '../../store/records.js';
import type { Entrant, Tournament } from '../../store/tournaments/tournament-schema.js';
import { mayDivide } from '../seasons/divisions.js';
import { splitIntoDivisions } from '../seasons/split.js';
import {
  announce,
  divisionsOf,
  editMessage,
  editTournament,
  enterPhase,
  isLive,
  playerIn,
  save,
} from './edit.js';
import { isRemovable, withdraw } from './entries.js';
import { deleteTournament } from './erasure.js';
import { isUnderWay } from './fixtures.js';
import { isOneEvening } from './live.js';
import { stuckGames, tournamentsOf } from './look.js';
import { MIN_PLAYERS, SYSTEMS } from './progress.js';
import { shutOut } from './shut-out.js';
import { MAX_SWISS_ROUNDS } from './swiss.js';

const MAX_LIVE = 10;
const MAX_KEPT = 50;
const FURTHEST_START = 90 * DAY;
/** Before a season starts by itself. */
export const TIME_TO_JOIN = 3 * DAY;
/** For a server whose games have no clock, where one silent player would hold up everyone. */
const FALLBACK_CLOCK = eachMove(3 * DAY);

/** Someone who acts on a tournament, and whether they manage the server or its events. */
export interface Official {
  actor: Actor;
  isManager: boolean;
  /** Those who may only create events run the tournaments that they made. */
  mayCreate: boolean;
}

export interface Plan
  extends Pick<
    Tournament,
    'name' | 'channelId' | 'system' | 'double' | 'rounds' | 'wallStartsAt' | 'repeat'
  > {
  /** Where its message will be. */
  postChannelId: string;

  /** Those left out are the server's. */
  terms: Partial<Terms>;
}

export const mayOrganise = (
  { organiserId }: Tournament,
  { actor, isManager }: Omit<Official, 'mayCreate'>,
): boolean => isManager || organiserId === actor.id;

export function requireOrganiser(tournament: Tournament, official: Official): void {
  if (!mayOrganise(tournament, official)) throw new Refusal('tournament-not-organiser');
}

function check({ system, double, rounds, wallStartsAt }: Plan, wall: number): void {
  if (double && system !== 'league') throw new Refusal('tournament-double-league');
  if (rounds !== null && (rounds < 1 || rounds > MAX_SWISS_ROUNDS))
    throw new Refusal('tournament-rounds-range', { most: MAX_SWISS_ROUNDS });
  if (rounds !== null && system !== 'swiss') throw new Refusal('tournament-rounds-swiss');
  if (wallStartsAt !== null && wallStartsAt <= wall) throw new Refusal('tournament-start-passed');
  if (wallStartsAt !== null && wallStartsAt > wall + FURTHEST_START)
    throw new Refusal('tournament-start-far', { time: durationNoun(FURTHEST_START) });
}

/** A season counts once, however many divisions it has. */
export async function requireRoom(backend: Backend, guildId: string): Promise<void> {
  const live = (await tournamentsOf(backend, guildId)).filter(isLive);
  if (new Set(live.map(({ id, division }) => division?.ids[0] ?? id)).size >= MAX_LIVE)
    throw new Refusal('tournament-too-many', { most: MAX_LIVE });
}

/** Deletes the oldest, but for those `spared` and the divisions of a season that is being played. */
export async function makeRoom(current: Change, guildId: string, spared: Tournament[] = []): Promise<void> {
  const kept = await tournamentsOf(current.backend, guildId);
  const needed = [...spared, ...kept.filter(isLive)].flatMap(({ id, division }) => division?.ids ?? id);
  for (const { id } of kept.slice(MAX_KEPT - 1))
    if (!needed.includes(id)) deleteTournament(current, guildId, id);
}

type Opening = Omit<Plan, 'postChannelId' | 'terms'> &
  Pick<
    Tournament,
    'id' | 'guildId' | 'post' | 'terms' | 'organiserId' | 'season' | 'previousId' | 'entrants'
  >;

export async function openTournament(current: Change, opening: Opening): Promise<Tournament> {
  const tournament: Tournament = {
    ...opening,
    wantedRounds: opening.rounds,
    division: null,
    nextId: null,
    phase: 'open',
    wallSince: current.wall,
    clockJumps: (await readSteadyClock(current.backend.store, current.wall)).jumps,
    fixtures: [],
    table: null,
    shutOut: [],
    isUnshown: false,
    untold: { byes: [], dropped: [] },
    announced: null,
  };
  tournamentsIndex(opening.guildId).add(current.tx, tournament.id);
  save(current, tournament);
  return tournament;
}

export const createTournament = (
  backend: Backend,
  { actor, mayCreate }: Official,
  plan: Plan,
): Promise<Tournament> =>
  change(backend, actor, async (current) => {
    const { guildId } = actor;
    const { postChannelId, terms: wanted, ...rest } = plan;
    if (!mayCreate) throw new Refusal('tournament-may-not-create');
    check(plan, current.wall);
    const guild = await guildOf(backend, guildId);
    requireAllowed(guild, plan.channelId);
    await saveNames(current, guildId, actor);
    await requireRoom(backend, guildId);
    await makeRoom(current, guildId);
    const clock = clockOr(wanted, guild);
    const terms: Terms = {
      rated: true,
      fatigue: false,
      decks: 'standard',
      lives: 1,
      ...wanted,
      variant: wanted.variant ?? guild.variant,
      ...(clock.moveTime === null ? FALLBACK_CLOCK : clock),
    };
    requireSoundTerms(terms);
    return openTournament(current, {
      ...rest,
      id: newId(),
      guildId,
      post: { channelId: postChannelId, messageId: null },
      terms,
      organiserId: actor.id,
      wallStartsAt: plan.wallStartsAt ?? (plan.repeat ? current.wall + TIME_TO_JOIN : null),
      season: 1,
      previousId: null,
      entrants: [],
    });
  });

export const recordPost = (
  backend: Backend,
  actor: Actor,
  id: string,
  post: Tournament['post'],
): Promise<void> =>
  editTournament(backend, { ...actor, interactionId: null }, id, (_, tournament) => {
    tournament.post = post;
  });

/** Seeds the players by rating, and equals by lot. */
export async function start(current: Change, tournament: Tournament): Promise<void> {
  const { guildId, terms, entrants } = tournament;
  const rate = async (entrant: Entrant) => {
    const member = await current.backend.store.getIfSound('member', memberId(guildId, entrant.userId ?? ''));
    return { entrant, rating: member?.standings[terms.variant]?.rating ?? UNRATED.rating };
  };
  const rated = await Promise.all(shuffled(entrants, seededDice({ seed: newId(), draws: 0 })).map(rate));
  tournament.entrants = rated.sort((a, b) => b.rating - a.rating).map(({ entrant }) => entrant);
  tournament.rounds = SYSTEMS[tournament.system].rounds(tournament);
  // The next season follows the evening on which this one was played.
  if (isOneEvening(tournament))
    tournament.wallStartsAt = Math.min(current.wall, tournament.wallStartsAt ?? current.wall);
  enterPhase(current, tournament, 'running');
  if (mayDivide(tournament)) await splitIntoDivisions(current, tournament, entrants);
}

export const startTournament = (backend: Backend, official: Official, id: string): Promise<Tournament> =>
  editTournament(backend, official.actor, id, async (current, tournament) => {
    requireOrganiser(tournament, official);
    if (tournament.phase !== 'open') throw new Refusal('tournament-not-open', { isLive: isLive(tournament) });
    if (tournament.entrants.length < MIN_PLAYERS)
      throw new Refusal('tournament-needs-players', { least: MIN_PLAYERS });
    await start(current, tournament);
    return tournament;
  });

/** Ends a tournament with no winner, and says so to those who had joined. */
export async function callOff(
  current: Change,
  tournament: Tournament,
  phase: 'cancelled' | 'too-few' | 'expired',
): Promise<void> {
  enterPhase(current, tournament, phase);
  if (tournament.entrants.length > 0 || phase === 'too-few')
    await announce(current, tournament, 'off', { kind: 'called-off' });
}

/** Games in which both have moved are played out, for the ratings alone. */
async function cancel(current: Change, tournament: Tournament): Promise<void> {
  for (const { gameId } of tournament.fixtures.filter(isUnderWay)) {
    const game = await current.tx.get('game', gameId ?? '').catch(skipUnreadable);
    if (!game || !isBarelyBegun(game.state.table)) continue;
    const edit = new GameEdit(current, game);
    await edit.end({ winner: null, ending: 'aborted' }, COLORS);
    edit.save();
  }
  await callOff(current, tournament, 'cancelled');
  save(current, tournament);
}

/** A division is cancelled with the rest of its season. */
export const cancelTournament = (backend: Backend, official: Official, id: string): Promise<Tournament> =>
  editTournament(backend, official.actor, id, async (current, tournament) => {
    requireOrganiser(tournament, official);
    if (!isLive(tournament)) throw new Refusal('tournament-is-over');
    for (const each of (await divisionsOf(current, tournament)).filter(isLive)) await cancel(current, each);
    return tournament;
  });

export const removeEntrant = (
  backend: Backend,
  official: Official,
  id: string,
  userId: string,
): Promise<Tournament> =>
  editTournament(backend, official.actor, id, async (current, tournament) => {
    requireOrganiser(tournament, official);
    if (!isLive(tournament)) throw new Refusal('tournament-is-over');
    const player = playerIn(tournament, userId);
    if (!isRemovable(tournament, player)) throw new Refusal('tournament-player-gone');
    shutOut(tournament, userId);
    if (tournament.phase === 'open') tournament.entrants.splice(player, 1);
    else {
      await withdraw(current, tournament, player);
      await announce(current, tournament, `removed-${player}`, { kind: 'removed', player });
    }
    return tournament;
  });

/** Gives a tournament a new message, and its later and its stuck games threads in this channel. The caller posts the message. */
export const moveTournament = (
  backend: Backend,
  official: Official,
  id: string,
  { channelId, postChannelId }: Pick<Plan, 'channelId' | 'postChannelId'>,
): Promise<Tournament> =>
  editTournament(backend, official.actor, id, async (current, tournament) => {
    requireOrganiser(tournament, official);
    requireAllowed(await guildOf(backend, tournament.guildId), channelId);
    await editMessage(current, tournament, 'moved');
    for (const gameId of await stuckGames(backend, tournament)) {
      const game = await current.tx.get('game', gameId);
      if (!game?.pause) continue;
      const edit = new GameEdit(current, game);
      rehouse(edit, channelId);
      edit.save();
    }
    return Object.assign(tournament, { channelId, post: { channelId: postChannelId, messageId: null } });
  });
