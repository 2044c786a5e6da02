import { COLORS, type Color } from '../../engine/vocabulary.js';
import type { Backend } from '../backend.js';
import { change, setDue, setDueNow } from '../change.js';
import { settingsOf } from '../people/people.js';
import { editGame, type GameEdit, isVoteGame } from '../play/edit.js';
import { pauseSeeks } from '../seeks/pool.js';
import { DAY, HOUR } from '../time.js';
import {
  giveTimeBack,
  lateColor,
  outcomeWhenLate,
  reminderTime,
  returnTime,
  standingSince,
} from './deadlines.js';

/** Discord archives a thread after a week with no message. */
const ARCHIVED_BY = 7 * DAY + HOUR;

const hasCome = (time: number | null | undefined, now: number): boolean =>
  (time ?? Number.POSITIVE_INFINITY) <= now;

async function remind(edit: GameEdit, color: Color): Promise<void> {
  const { game, change } = edit;
  const seat = game.seats[color];
  seat.reminded = true;
  // With no clock, the reminder is the only warning that the game will close, and it is for both.
  if (game.terms.moveTime === null) edit.postBeforeClocksRun({ kind: 'reminder', color }, COLORS);
  else if (!seat.crowd && (await settingsOf(change.backend, seat.userId)).reminders)
    edit.postBeforeClocksRun({ kind: 'reminder', color }, [color]);
  // A thread that went while Knook was down must be noticed while there is time left.
  else edit.postBeforeClocksRun({ kind: 'probe' }, []);
}

async function doWhatIsDue(edit: GameEdit): Promise<void> {
  const { game, change } = edit;
  if (edit.isOver || standingSince(game) !== null || edit.checkIfLate()) return;
  for (const color of COLORS) {
    const seat = game.seats[color];
    if (hasCome(returnTime(game, seat), change.now)) {
      seat.returning = undefined;
      edit.postBeforeClocksRun({ kind: 'vacation', color }, [color]);
    }
    if (hasCome(reminderTime(game, seat), change.now)) await remind(edit, color);
  }
  if (hasCome(game.probeAt, change.now)) probeThread(edit);
}

/** Does whatever has fallen due on a game's clock. */
export async function tendClock(backend: Backend, gameId: string): Promise<void> {
  if ((await editGame(backend, gameId, doWhatIsDue)) === null)
    await change(backend, null, async (current) => setDue(current, 'game', gameId, null));
}

/** Makes the clocks wait until the thread is known to be open. Any post that they already wait for will show that. */
export function probeThread(edit: GameEdit): void {
  const { unshownSince, overdue } = edit.game;
  if (!edit.isOver && unshownSince === undefined && !overdue) edit.postBeforeClocksRun({ kind: 'probe' }, []);
}

/** The thread shows all that the game owed it: a late game ends, and any other's clocks run. */
export async function threadIsCurrent(edit: GameEdit, wasPosted: boolean): Promise<void> {
  const { game, change } = edit;
  giveTimeBack(game, change.now);
  game.unshownSince = undefined;
  game.probeAt = wasPosted ? change.now + ARCHIVED_BY : Math.max(game.probeAt ?? 0, change.now + DAY);
  const late = game.overdue && lateColor(game, change.now);
  // A vote may have been decided during a pause. A late one stays overdue until it is counted.
  if (isVoteGame(game) && (late || !wasPosted)) setDueNow(change, 'vote', game.id);
  if (late && isVoteGame(game)) return;
  game.overdue = undefined;
  if (!late) return;
  const absent = COLORS.filter((color) => hasCome(game.seats[color].deadline, change.now));
  await pauseSeeks(change, game, absent);
  await edit.end(outcomeWhenLate(game, late, change.now), COLORS);
}
