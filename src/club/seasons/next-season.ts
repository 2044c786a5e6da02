import type { Backend } from '../../games/backend.js';
import { requireNotBarred } from '../../games/challenges/may-pair.js';
import type { Change } from '../../games/change.js';
import { saveNames } from '../../games/people/people.js';
import { Refusal } from '../../games/refusal.js';
import { guildOf, isAllowed, requireAllowed } from '../../games/servers/servers.js';
import { announceMessage, divisionsOf, editTournament, isLive, save } from '../tournaments/edit.js';
import { isOneEvening, nextEvening } from '../tournaments/live.js';
import {
  makeRoom,
  type Official,
  openTournament,
  requireRoom,
  TIME_TO_JOIN,
} from '../tournaments/organising.js';
import type { Tournament } from '../tournaments/records.js';
import { carriedOver } from './carry-over.js';
import { derivedId } from './ids.js';

/** One write opens it and names it in every division of the season before, so it cannot be opened twice. */
async function openNext(
  current: Change,
  last: Tournament,
  divisions: Tournament[],
  organiserId: string | null,
): Promise<Tournament> {
  const { guildId, channelId, post, name, system, double, terms, repeat, wantedRounds } = last;
  const { barred } = await guildOf(current.backend, guildId);
  const previousId = last.division?.ids[0] ?? last.id;
  const carried = await carriedOver(current.backend, divisions);
  await makeRoom(current, guildId, divisions);
  const next = await openTournament(current, {
    ...{ guildId, channelId, name, system, double, terms, repeat, organiserId, previousId },
    id: derivedId(previousId, 'next'),
    post: { channelId: post.channelId, messageId: null },
    rounds: wantedRounds,
    season: last.season + Number(last.fixtures.length > 0),
    wallStartsAt: isOneEvening(last)
      ? nextEvening(last.wallStartsAt ?? current.wall, current.wall)
      : current.wall + TIME_TO_JOIN,
    entrants: carried.filter(({ userId }) => !barred.includes(userId ?? '')),
  });
  await announceMessage(current, next);
  for (const division of divisions) save(current, Object.assign(division, { nextId: next.id }));
  return next;
}

export const owesNextSeason = ({ repeat, phase, nextId }: Tournament): boolean =>
  repeat && phase === 'finished' && nextId === null;

/** Opens the next season, if every division of this one is over. Returns whether it waits for games to be allowed in its channel again. */
export async function repeatSeason(current: Change, last: Tournament): Promise<boolean> {
  const divisions = await divisionsOf(current, last);
  if (!divisions.every(owesNextSeason)) return false;
  if (!isAllowed(await guildOf(current.backend, last.guildId), last.channelId)) return true;
  await openNext(current, last, divisions, last.organiserId);
  return false;
}

/** Opens an ended tournament's next season, which whoever asks then organises. */
export const runAgain = (backend: Backend, { actor, mayCreate }: Official, id: string): Promise<Tournament> =>
  editTournament(backend, actor, id, async (current, last) => {
    if (!mayCreate) throw new Refusal('season-may-not-open');
    if (last.nextId) throw new Refusal('season-already-open');
    const divisions = await divisionsOf(current, last);
    if (divisions.some(isLive)) throw new Refusal('season-not-over');
    await requireNotBarred(backend, actor);
    requireAllowed(await guildOf(backend, last.guildId), last.channelId);
    await requireRoom(backend, last.guildId);
    await saveNames(current, last.guildId, actor);
    return openNext(current, last, divisions, actor.id);
  });
