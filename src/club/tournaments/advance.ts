import { isDeepStrictEqual } from 'node:util';
import { byColor, COLORS } from '../../engine/vocabulary.js';
import type { Backend } from '../../games/backend.js';
import { beginGame } from '../../games/challenges/new-game.js';
import { type Change, change, setDue } from '../../games/change.js';
import { newId } from '../../games/ids.js';
import { guildOf, skipUnreadable } from '../../games/servers/servers.js';
import { DAY, HOUR, type Moment, nextLook } from '../../games/time.js';
import { readSteadyClock } from '../../store/clocks/clock.js';
import { memberId } from '../../store/ids.js';
import type { Fixture, Origin, Tournament } from '../../store/tournaments/tournament-schema.js';
import { owesNextSeason, repeatSeason } from '../seasons/next-season.js';
import { settleTitles } from '../seasons/winners.js';
import { announce, editMessage, enterPhase, inTurn, isAnnouncing, isLive, save } from './edit.js';
import { takesEntries } from './entries.js';
import { deleteTournament } from './erasure.js';
import { isComplete } from './fixtures.js';
import { isLastChance } from './knockout.js';
import { isOneEvening, nextEvening } from './live.js';
import { callOff, start } from './organising.js';
import { MIN_PLAYERS, progress, SYSTEMS } from './progress.js';
import { begunRound, tellRound } from './round-news.js';
import { stampOf, winnersOf } from './standings.js';

const GAMES_A_WRITE = 8;
const SOON = 1000;
const END_POST_PATIENCE = 10_000;
/** One with no start time that nobody starts. */
const OPEN_LIFE = 30 * DAY;
const KEPT_IF_PLAYED = 365 * DAY;
const KEPT_IF_NOT = 7 * DAY;

async function begin(current: Change, tournament: Tournament, fixture: Fixture): Promise<void> {
  const { id, guildId, channelId, name, system, terms, entrants, repeat, season, division } = tournament;
  const origin: Origin = {
    kind: 'tournament',
    id,
    name,
    system,
    round: fixture.round,
    rounds: tournament.rounds ?? 0,
    ...((repeat || season > 1) && { repeat, season }),
    ...(division && { division: { number: division.number } }),
  };
  if (system === 'knockout' && isLastChance(tournament, fixture))
    origin.drawGoesTo = fixture.white < (fixture.black ?? 0) ? 'white' : 'black';
  const players = byColor((color) => {
    const entrant = entrants[fixture[color] ?? -1];
    if (!entrant?.userId) throw new Error('A game was paired for someone who has left');
    return { id: entrant.userId, names: entrant.names, entrant };
  });
  // Names may have changed since they joined, and a game saves those that it is given.
  for (const player of Object.values(players)) {
    const member = await current.backend.store.getIfSound('member', memberId(guildId, player.id));
    if (member?.names.length) player.entrant.names = player.names = member.names;
  }
  fixture.gameId = newId();
  await beginGame(current, {
    id: fixture.gameId,
    guildId,
    channelId,
    terms,
    origin,
    players,
    absent: COLORS,
  });
}

const endKey = ({ announced }: Tournament): string =>
  `end-${announced?.times}-${stampOf(announced?.winners ?? [])}`;

/** The end is announced once. After a ruling it is announced again only if the winners are others. */
async function finish(current: Change, tournament: Tournament): Promise<void> {
  const { announced } = tournament;
  const winners = winnersOf(tournament);
  enterPhase(current, tournament, 'finished');
  if (isDeepStrictEqual(announced?.winners, winners)) return;
  const next =
    tournament.nextId && (await current.tx.get('tournament', tournament.nextId).catch(skipUnreadable));
  // Its message names these winners.
  if (next) save(current, next);
  tournament.announced = { winners, times: (announced?.times ?? 0) + 1 };
  await announce(current, tournament, endKey(tournament), {
    kind: 'end',
    winners,
    isCorrection: Boolean(announced?.winners),
  });
}

/** How long until the next step, which is null if nothing is left to do. */
type Wait = number | null;

async function play(current: Change, tournament: Tournament): Promise<Wait> {
  tournament.toldRound ??= begunRound(tournament);
  const { byes, dropped } = progress(tournament);
  tournament.untold.byes.push(...byes);
  tournament.untold.dropped.push(...dropped);
  const ready = SYSTEMS[tournament.system].toBegin(tournament);
  for (const fixture of ready.slice(0, GAMES_A_WRITE)) await begin(current, tournament, fixture);
  // The round's post looks at its games, so it waits for this write.
  if (ready.length > 0) return 0;
  if (await tellRound(current, tournament)) return SOON;
  if (!isComplete(tournament)) return null;
  await finish(current, tournament);
  // The next season has a write of its own, so that of two divisions that end at once, one sees the other ended.
  return owesNextSeason(tournament) ? 0 : null;
}

/** The next season's message waits a little for the post of this one's end, so as to come below it. */
async function followUp(current: Change, tournament: Tournament): Promise<Wait> {
  const isFresh = Math.abs(current.wall - tournament.wallSince) < END_POST_PATIENCE;
  if (isFresh && (await isAnnouncing(current, tournament, endKey(tournament)))) return SOON;
  return (await repeatSeason(current, tournament)) ? HOUR : null;
}

/** The wall time at which an open tournament starts or lapses, or an ended one is deleted. */
function wallLimit({ phase, wallSince, wallStartsAt, fixtures }: Tournament): number {
  if (phase === 'open') return wallStartsAt ?? wallSince + OPEN_LIFE;
  return wallSince + (fixtures.length > 0 ? KEPT_IF_PLAYED : KEPT_IF_NOT);
}

/**
 * The wall time, unless the system's clock has jumped ahead since the tournament was made: that may yet be corrected.
 * A jump while Knook was down looks like a longer outage, so Discord's clock must agree that a limit has come.
 */
async function sureTime({ backend, wall }: Change, tournament: Tournament): Promise<number> {
  const time = Math.min(wall, (await readSteadyClock(backend.store, wall)).steady + tournament.clockJumps);
  if (tournament.phase === 'running' || tournament.isWaiting || time < wallLimit(tournament)) return time;
  return Math.min(time, wall - ((await backend.discord?.clockLead()) ?? 0));
}

function nextDue(moment: Moment, tournament: Tournament): number | null {
  if (tournament.phase === 'running' || tournament.isWaiting) return null;
  const limit = wallLimit(tournament);
  return isLive(tournament) ? nextLook(moment, limit) : moment.now + limit - moment.wall;
}

async function closeEntries(current: Change, tournament: Tournament): Promise<void> {
  if (tournament.wallStartsAt === null) await callOff(current, tournament, 'expired');
  else if (tournament.entrants.length >= MIN_PLAYERS) await start(current, tournament);
  else if (!tournament.repeat) await callOff(current, tournament, 'too-few');
  else if (isOneEvening(tournament))
    Object.assign(tournament, {
      wallStartsAt: nextEvening(tournament.wallStartsAt, current.wall),
      isUnshown: true,
    });
  else if (!tournament.isWaiting) Object.assign(tournament, { isWaiting: true, isUnshown: true });
}

/** Returns whether there is more to do at once. */
async function step(current: Change, id: string): Promise<boolean> {
  const { backend, tx, now } = current;
  const tournament = await tx.get('tournament', id);
  if (!tournament || (await guildOf(backend, tournament.guildId)).removed) {
    setDue(current, 'tournament', id, tournament && now + HOUR);
    return false;
  }
  const { guildId, phase } = tournament;
  const wall = await sureTime(current, tournament);
  if (tournament.isWaiting || (phase !== 'running' && wall >= wallLimit(tournament))) {
    if (phase !== 'open') {
      deleteTournament(current, guildId, id);
      return false;
    }
    await closeEntries(current, tournament);
  }
  let wait: Wait = null;
  if (tournament.phase === 'running') wait = await play(current, tournament);
  else if (owesNextSeason(tournament)) wait = await followUp(current, tournament);
  await settleTitles(current, tournament);
  if (!takesEntries(tournament)) tournament.shutOut = [];
  tournament.isUnshown ||= tournament.phase !== phase;
  if (tournament.isUnshown && wait !== 0) {
    await editMessage(current, tournament, 'message');
    tournament.isUnshown = false;
  }
  tx.put('tournament', id, tournament);
  setDue(current, 'tournament', id, wait === null ? nextDue({ now, wall }, tournament) : now + wait);
  return wait === 0;
}

/** Does all that a tournament owes: its start, its pairings, its games, its message, its end, its next season and its deletion. */
export async function advanceTournament(backend: Backend, id: string): Promise<void> {
  for (let more = true; more; )
    more = await inTurn(id, () => change(backend, null, (current) => step(current, id)));
}
