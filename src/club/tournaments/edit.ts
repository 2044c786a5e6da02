import type { Actor, Backend } from '../../games/backend.js';
import { type Change, change, setDueNow } from '../../games/change.js';
import { oweBulletin } from '../../games/posts/bulletins.js';
import { Refusal } from '../../games/refusal.js';
import { skipUnreadable } from '../../games/servers/servers.js';
import type { Tournament, TournamentSubject } from '../../store/tournaments/tournament-schema.js';
import { standingsOf } from './standings.js';

/** Another server's tournament is refused as if it did not exist. */
export function requireTournament(tournament: Tournament | null, { guildId }: Actor): Tournament {
  if (tournament?.guildId !== guildId) throw new Refusal('tournament-not-kept');
  return tournament;
}

export const isLive = ({ phase }: Tournament): boolean => phase === 'open' || phase === 'running';

export const playerIn = ({ entrants }: Tournament, userId: string): number =>
  entrants.findIndex((each) => each.userId === userId);

export function enterPhase({ wall }: Change, tournament: Tournament, phase: Tournament['phase']): void {
  tournament.phase = phase;
  tournament.isWaiting = undefined;
  tournament.table = isLive(tournament) ? null : standingsOf(tournament);
  tournament.wallSince = wall;
}

/** Writes a tournament. `advanceTournament` then does what follows, and brings its message up to date. */
export function save(current: Change, tournament: Tournament): void {
  tournament.isUnshown = true;
  current.tx.put('tournament', tournament.id, tournament);
  setDueNow(current, 'tournament', tournament.id);
}

type News = TournamentSubject['news'];

/** Owes a new post beside the tournament's message. `key` tells it from the tournament's other posts. */
export const announce = (
  current: Change,
  { id, guildId, post }: Tournament,
  key: string,
  news: News,
): Promise<void> =>
  oweBulletin(
    current,
    `${id}-${key}`,
    { guildId, channelId: post.channelId },
    { kind: 'tournament', id, news },
  );

export const isAnnouncing = ({ backend }: Change, { id }: Tournament, key: string): Promise<boolean> =>
  backend.store.has('bulletin', `${id}-${key}`);

/** Owes the message of a tournament that no command has posted. */
export const announceMessage = (current: Change, tournament: Tournament): Promise<void> =>
  announce(current, tournament, 'first', { kind: 'first' });

/** All of a tournament's season that is still kept, from the top: its divisions, or itself. */
export async function divisionsOf({ tx }: Change, tournament: Tournament): Promise<Tournament[]> {
  const found = await Promise.all(
    (tournament.division?.ids ?? [tournament.id]).map((id) => tx.get('tournament', id).catch(skipUnreadable)),
  );
  return found.flatMap((each) => each || []);
}

/** Owes an edit of the tournament's message, if that is known. */
export async function editMessage(
  current: Change,
  { id, guildId, post }: Tournament,
  kind: 'message' | 'moved',
): Promise<void> {
  const { channelId, messageId } = post;
  if (messageId)
    await oweBulletin(
      current,
      `${id}-${messageId}`,
      { guildId, channelId, messageId },
      { kind: 'tournament', id, news: { kind } },
    );
}

/** Notes where the message that a worker has posted is, unless a person has posted one meanwhile. */
export const recordFirstPost = (backend: Backend, id: string, post: Tournament['post']): Promise<void> =>
  inTurn(id, () =>
    change(backend, null, async (current) => {
      const tournament = await current.tx.get('tournament', id);
      if (tournament?.post.messageId === null) save(current, Object.assign(tournament, { post }));
    }),
  );

const lines = new Map<string, Promise<unknown>>();

/** Of many writes to one record at once, only one commits and the rest try again. So in one process they queue. */
export function inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
  const done = (lines.get(id) ?? Promise.resolve()).then(work);
  const settled = done.catch(() => {}).finally(() => lines.get(id) === settled && lines.delete(id));
  lines.set(id, settled);
  return done;
}

export const editTournament = <T>(
  backend: Backend,
  actor: Actor,
  id: string,
  work: (current: Change, tournament: Tournament) => T | Promise<T>,
): Promise<T> =>
  inTurn(id, () =>
    change(backend, actor, async (current) => {
      const tournament = requireTournament(await current.tx.get('tournament', id), actor);
      const result = await work(current, tournament);
      save(current, tournament);
      return result;
    }),
  );
