import { act } from '../../engine/rules/act.js';
import type { Action } from '../../engine/state/action.js';
import type { GameEvent } from '../../engine/state/events.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import { appendToLog } from '../../store/play/game-log.js';
import type { Seat } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { settleTurn } from '../clocks/banks.js';
import { comingBack } from '../clocks/coming-back.js';
import { restartClocks } from '../clocks/deadlines.js';
import { editUser } from '../people/people.js';
import { RuleRefusal } from '../refusal.js';
import { editAsPlayer, type GameEdit, type GameRef } from './edit.js';

/** The reply that this seat prepared for a move, if any. The lines that the move rules out are dropped. */
function takePremove(seat: Seat, san: string): string | undefined {
  const matching = seat.premoves.filter(([condition]) => condition === san);
  seat.premoves = matching.map((line) => line.slice(2)).filter((line) => line.length > 0);
  return matching[0]?.[1];
}

/** Applies an action with its log entry, clocks and, if it ends the turn, its post. Returns what it caused. */
export async function applyAction(
  edit: GameEdit,
  color: Color,
  wanted: Action,
  isPremove = false,
): Promise<GameEvent[]> {
  const { game, change } = edit;
  const step = act(game.state, color, wanted);
  if (!step.ok) throw new RuleRefusal(step.reason);
  const { state, action, events } = step.value;
  const { table } = state;
  const endsTurn = turnsPlayed(table) > turnsPlayed(game.state.table);
  const handedOver = endsTurn || table.phase !== game.state.table.phase;
  const banked = endsTurn ? settleTurn(game, color, change.now) : undefined;
  game.state = state;
  edit.positionChanged(color);
  appendToLog(change.tx, game.id, { color, action, banked });

  if (table.outcome) await edit.close(table.outcome);
  else if (handedOver) restartClocks(game, change.now);
  else if (!table.waitingOn.includes(color)) game.seats[color].deadline = null;
  const reply = action.type === 'move' && takePremove(game.seats[opposite(color)], action.move);
  const called = handedOver && !reply ? table.waitingOn : [];
  const absent = isPremove ? COLORS : [opposite(color)];
  if (handedOver)
    edit.post(
      { kind: 'action', events: [...edit.takeUnposted(), ...events] },
      table.outcome ? absent : called,
    );
  else edit.postLater(events);

  const { userId } = game.seats[color];
  if (action.type === 'setup' && userId) {
    await editUser(change, { id: userId, guildId: game.guildId }, ({ formations }) =>
      Object.assign(formations, { [table.variant]: action.formation }),
    );
  }
  if (reply) await applyAction(edit, opposite(color), { type: 'move', move: reply }, true);
  return events;
}

export const takeAction = (
  backend: Backend,
  actor: Actor,
  ref: GameRef,
  action: Action,
): Promise<GameEvent[]> =>
  editAsPlayer(backend, actor, ref, (edit, color) =>
    comingBack(edit.change, actor, { kind: 'action', gameId: ref.id, version: ref.version, action }, () =>
      applyAction(edit, color, action),
    ),
  );
