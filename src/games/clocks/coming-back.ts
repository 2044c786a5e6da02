import type { Intent } from '../../store/clocks/intent-schema.js';
import type { Actor, Backend } from '../backend.js';
import { type Change, change } from '../change.js';
import { newId } from '../ids.js';
import { editUser, userOf } from '../people/people.js';
import { Refusal } from '../refusal.js';
import { writeVacation } from './vacation.js';

// Moving or starting a game ends a vacation, once its owner has agreed.

/** Nothing was done, as the actor must first be asked. */
export class OnVacation extends Refusal<'vacation-away'> {
  constructor(readonly intent: Intent) {
    super('vacation-away');
  }
}

/** Does the work and ends any vacation in the same write. What would be refused anyway is not asked about. */
export async function comingBack<T>(
  current: Change,
  actor: Actor,
  intent: Intent,
  work: () => Promise<T>,
): Promise<T> {
  const isAway = (await userOf(current.backend, actor.id)).vacation.until > current.now;
  if (isAway && actor.endsVacation)
    await writeVacation(current, actor, 0, intent.kind === 'action' ? intent.gameId : undefined);
  const result = await work();
  if (isAway && !actor.endsVacation) throw new OnVacation(intent);
  return result;
}

/** A change by which the actor starts a game, or offers one. */
export const startingGame = <T>(
  backend: Backend,
  actor: Actor,
  intent: Intent,
  work: (current: Change) => Promise<T>,
): Promise<T> => change(backend, actor, (current) => comingBack(current, actor, intent, () => work(current)));

/** Keeps an intent, in place of any other, until its question is answered. Returns the question's id. */
export const holdIntent = (backend: Backend, actor: Actor, intent: Intent): Promise<string> =>
  change(backend, null, async (current) => {
    const id = newId();
    await editUser(current, actor, ({ vacation }) => Object.assign(vacation, { asked: { id, intent } }));
    return id;
  });

export async function heldIntent(backend: Backend, actor: Actor, id: string | undefined): Promise<Intent> {
  const { asked } = (await userOf(backend, actor.id)).vacation;
  if (!asked || asked.id !== id) throw new Refusal('vacation-question-closed');
  return asked.intent;
}
