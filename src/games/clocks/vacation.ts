import { guildsIndex, personalIndex } from '../../store/indexes.js';
import type { User } from '../../store/records.js';
import { type Actor, type Backend, momentOf } from '../backend.js';
import { type Change, change } from '../change.js';
import { editUser, userOf } from '../people/people.js';
import { colorIn, GameEdit } from '../play/edit.js';
import { Refusal } from '../refusal.js';
import { skipUnreadable } from '../servers/servers.js';
import { DAY, HOUR, type Moment } from '../time.js';
import { giveTimeBack, stopsForVacation } from './deadlines.js';

export const VACATION_DAYS = 30;

export interface VacationStatus {
  /** Null for someone who is not away. */
  until: number | null;
  daysLeft: number;
  /** How many of their games it does not stop. */
  unstopped: number;
  moment: Moment;
}

const yearOf = ({ wall }: Moment): number => new Date(wall).getUTCFullYear();
const usedBy = ({ vacation }: User, moment: Moment): number =>
  vacation.year === yearOf(moment) ? vacation.used : 0;

/** An hour is forgiven, so that correcting a number does not cost a day. */
const daysLeftAfter = (used: number): number => Math.max(0, Math.floor(VACATION_DAYS - (used - HOUR) / DAY));

async function* runningGameIds({ store }: Backend, userId: string): AsyncGenerator<string> {
  for (const guildId of await guildsIndex(userId).ids(store))
    yield* await personalIndex('running', guildId, userId).ids(store);
}

export async function vacationOf(backend: Backend, { id }: Actor): Promise<VacationStatus> {
  const [user, moment] = await Promise.all([userOf(backend, id), momentOf(backend)]);
  let unstopped = 0;
  for await (const gameId of runningGameIds(backend, id)) {
    const game = await backend.store.getIfSound('game', gameId);
    const color = game && colorIn(game, id);
    if (color && game.seats[color].awayUntil < user.vacation.until) unstopped++;
  }
  return {
    until: user.vacation.until > moment.now ? user.vacation.until : null,
    daysLeft: daysLeftAfter(usedBy(user, moment)),
    unstopped,
    moment,
  };
}

function moveReturn(edit: GameEdit, userId: string, wanted: number, isPresent: boolean): void {
  const { game, change } = edit;
  const color = colorIn(game, userId);
  if (!color) return;
  const seat = game.seats[color];
  // A short clock that already stands was promised that stop, which can only get shorter.
  const until = stopsForVacation(game.terms) ? wanted : Math.min(wanted, seat.awayUntil);
  if (Math.max(until, seat.awayUntil) <= change.now) return;
  giveTimeBack(game, change.now);
  const isLate = edit.checkIfLate();
  const shift = until - Math.max(change.now, seat.awayUntil);
  const isAway = until > change.now;
  seat.awayUntil = until;
  seat.returning = isAway || undefined;
  if (isLate || shift === 0) return;
  const isAwaited = seat.deadline !== null && !isPresent;
  if (seat.deadline !== null) seat.deadline += shift;
  if (isAway) seat.reminded = false;
  if (game.terms.moveTime === null) return;
  if (isAwaited && !isAway) edit.postBeforeClocksRun({ kind: 'vacation', color }, [color]);
  else if (Math.abs(shift) > HOUR) edit.post({ kind: 'vacation', color }, []);
}

/** Days not yet taken are given back first. They are not pinged in `playedIn`, the game that they are looking at. */
export async function writeVacation(
  current: Change,
  actor: Actor,
  days: number,
  playedIn?: string,
): Promise<void> {
  const { backend, tx, now } = current;
  const until = now + days * DAY;
  await editUser(current, actor, (edited) => {
    const used = Math.max(0, usedBy(edited, current) - Math.max(0, edited.vacation.until - now));
    const left = daysLeftAfter(used);
    if (days < 0 || days > left) throw new Refusal('vacation-too-long', { left });
    edited.vacation = { year: yearOf(current), used: used + days * DAY, until };
  });
  for await (const id of runningGameIds(backend, actor.id)) {
    const game = await tx.get('game', id).catch(skipUnreadable);
    if (!game) continue;
    const edit = new GameEdit(current, game);
    moveReturn(edit, actor.id, until, id === playedIn);
    edit.save();
  }
}

/** Stops a person's long clocks in every server for this many days from now. */
export const setVacation = (backend: Backend, actor: Actor, days: number): Promise<void> =>
  change(backend, actor, (current) => writeVacation(current, actor, days));
