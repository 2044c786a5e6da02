import { parseFormation } from '../../engine/rules/parse-formation.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Color } from '../../engine/vocabulary.js';
import type { User } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { change } from '../change.js';
import { editUser, userOf } from '../people/people.js';
import { Refusal } from '../refusal.js';

const MAX_ARMIES = 10;
export const MAX_ARMY_NAME = 30;

export type Army = User['armies'][number];

export const isNamed = (army: Army, name: string): boolean => army.name.toLowerCase() === name.toLowerCase();

/** Gives a formation this name, in place of any other that it had. A name that is in use is never taken over. */
export const saveArmy = (backend: Backend, actor: Actor, army: Army): Promise<User> =>
  change(backend, actor, (current) =>
    editUser(current, actor, (user) => {
      if (army.name === '' || [...army.name].length > MAX_ARMY_NAME)
        throw new Refusal('army-bad-name', { most: MAX_ARMY_NAME });
      const others = user.armies.filter(({ formation }) => formation !== army.formation);
      if (others.some((other) => isNamed(other, army.name))) throw new Refusal('army-name-taken');
      if (others.length >= MAX_ARMIES) throw new Refusal('army-too-many', { most: MAX_ARMIES });
      user.armies = [...others, army];
    }),
  );

export const deleteArmy = (backend: Backend, actor: Actor, formation: string): Promise<User> =>
  change(backend, actor, (current) =>
    editUser(current, actor, (user) => {
      user.armies = user.armies.filter((army) => army.formation !== formation);
    }),
  );

/** A player's last army in a variant, and the saved ones that fit it. */
export async function armiesFor(backend: Backend, userId: string | null, variantId: string, color: Color) {
  const { formations, armies } = await userOf(backend, userId);
  const saved = armies.filter((army) => parseFormation(variantOf(variantId), color, army.formation).ok);
  return { last: formations[variantId], saved };
}
