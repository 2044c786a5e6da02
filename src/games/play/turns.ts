import { act, type Step } from '../../engine/rules/act.js';
import type { Action } from '../../engine/state/action.js';
import type { GameEvent } from '../../engine/state/events.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import { appendToLog } from '../../store/play/game-log.js';
import type { Game } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { settleTurn } from '../clocks/banks.js';
import { comingBack } from '../clocks/coming-back.js';
import { restartClocks } from '../clocks/deadlines.js';
import { editUser } from '../people/people.js';
import { linesAfter, stepOf, stepPlayed } from '../premove-list.js';
import { RuleRefusal } from '../refusal.js';
import { countPlayer, countThisWeek } from '../servers/activity.js';
import { editAsPlayer, type GameEdit, type GameRef } from './edit.js';
import { isStillSound } from './premove-plan.js';

/** Drops the lines that an action rules out, and returns the reply that is prepared for it, if any. */
function followPremoves({ seats, state }: Game, color: Color, { action, events }: Step): string | undefined {
  if (action.type === 'discard') return undefined;
  const move = events.find((event) => event.type === 'move');
  for (const seat of Object.values(seats))
    seat.premoves = move ? linesAfter(seat.premoves, stepPlayed(move)) : [];
  const seat = seats[opposite(color)];
  const reply = seat.premoves[0]?.[0];
  if (reply && isStillSound(state.table, reply)) return stepOf(reply).move;
  seat.premoves = [];
  return undefined;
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
  const { userId } = game.seats[color];
  if (endsTurn) countThisWeek(change, game.guildId, 'moves');
  if (endsTurn && userId) await countPlayer(change, game.guildId, userId);

  if (table.outcome) await edit.close(table.outcome);
  else if (handedOver) restartClocks(game, change.now);
  else if (!table.waitingOn.includes(color)) game.seats[color].deadline = null;
  const reply = followPremoves(game, color, step.value);
  const called = handedOver && !reply ? table.waitingOn : [];
  const absent = isPremove ? COLORS : [opposite(color)];
  if (handedOver)
    edit.post(
      { kind: 'action', events: [...edit.takeUnposted(), ...events] },
      table.outcome ? absent : called,
    );
  else edit.postLater(events);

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
