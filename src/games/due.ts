import { COLORS } from '../engine/vocabulary.js';
import type { Backend } from './backend.js';
import { dropChallenge } from './challenges.js';
import { change, setDue } from './change.js';
import { reminderTime } from './deadlines.js';
import { editGame, type GameEdit } from './edit.js';
import { purgeGuild } from './erasure.js';
import { settingsOf } from './people.js';

async function tendClock(edit: GameEdit): Promise<void> {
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

/** Does whatever has fallen due for `game.ID`, `challenge.ID` or `guild.ID`. */
export async function handleDue(backend: Backend, entry: string): Promise<void> {
  const [kind, id = ''] = entry.split('.');
  if (kind === 'challenge') await dropChallenge(backend, id);
  else if (kind === 'guild') await purgeGuild(backend, id);
  else if ((await editGame(backend, id, tendClock)) === null)
    await change(backend, null, async (current) => setDue(current, 'game', id, null));
}
