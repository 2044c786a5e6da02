import { COLORS } from '../engine/vocabulary.js';
import type { Backend } from './backend.js';
import { change, setDue } from './change.js';
import { reminderTime } from './deadlines.js';
import { editGame, type GameEdit } from './edit.js';
import { settingsOf } from './people.js';

async function remindOrEnd(edit: GameEdit): Promise<void> {
  const { game, change } = edit;
  if (game.pause || (await edit.endIfLate())) return;
  for (const color of COLORS) {
    const seat = game.seats[color];
    if ((reminderTime(game, seat) ?? Number.POSITIVE_INFINITY) > change.now) continue;
    seat.reminded = true;
    // With no clock, the reminder is the only warning that the game will close, and it is for both.
    if (game.terms.moveTime === null) edit.post({ kind: 'reminder', color }, COLORS);
    else if ((await settingsOf(change.backend, seat.userId)).reminders)
      edit.post({ kind: 'reminder', color }, [color]);
    // Nobody may lose on time in a thread that went while Knook was down.
    else edit.post({ kind: 'probe' }, []);
  }
}

/** Does whatever has fallen due on a game's clock. */
export async function tendClock(backend: Backend, gameId: string): Promise<void> {
  if ((await editGame(backend, gameId, remindOrEnd)) === null)
    await change(backend, null, async (current) => setDue(current, 'game', gameId, null));
}
