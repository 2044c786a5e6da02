import type { ByColor } from '../../engine/vocabulary.js';
import { memberId } from '../../store/ids.js';
import { ALL_GUILDS, guildsIndex, membersIndex } from '../../store/indexes.js';
import { type Member, type Settings, settings, type User } from '../../store/records.js';
import type { Actor, Backend } from '../backend.js';
import { type Change, change } from '../change.js';
import { Refusal } from '../refusal.js';

const blankUser = (): User => ({
  settings: {
    theme: 'classic',
    orientation: 'own',
    reminders: true,
    confirm: false,
    describe: false,
    warn: true,
    language: null,
  },
  variantsPlayed: [],
  formations: {},
  armies: [],
  decks: [],
  chosenDeck: null,
  lessons: {},
  blocked: [],
  vacation: { year: 0, used: 0, until: 0 },
});

export const userOf = async (backend: Backend, userId: string | null): Promise<User> =>
  (userId && (await backend.store.getIfSound('user', userId))) || blankUser();

export const settingsOf = async (backend: Backend, userId: string | null): Promise<Settings> =>
  (await userOf(backend, userId)).settings;

export async function settingsOfPlayers(
  backend: Backend,
  seats: ByColor<{ userId: string | null }>,
): Promise<ByColor<Settings>> {
  const [white, black] = await Promise.all([
    settingsOf(backend, seats.white.userId),
    settingsOf(backend, seats.black.userId),
  ]);
  return { white, black };
}

export const settingsByPerson = async (backend: Backend, userIds: string[]): Promise<Map<string, Settings>> =>
  new Map(await Promise.all(userIds.map(async (id) => [id, await settingsOf(backend, id)] as const)));

/** Lists the person in the server where this happens, so that the record goes with their last server. */
export async function editUser(
  current: Change,
  { id, guildId }: Pick<Actor, 'id' | 'guildId'>,
  edit: (user: User) => void,
): Promise<User> {
  const user = await current.tx.getOr('user', id, blankUser());
  edit(user);
  current.tx.put('user', id, user);
  enrol(current, guildId, id);
  return user;
}

export const changeSetting = (
  backend: Backend,
  actor: Actor,
  name: string,
  value: unknown,
): Promise<Settings> =>
  change(backend, actor, async (current) => {
    const user = await editUser(current, actor, (edited) => {
      const changed = settings.safeParse({ ...edited.settings, [name]: value });
      if (!changed.success) throw new Refusal('settings-unknown');
      edited.settings = changed.data;
    });
    return user.settings;
  });

export const memberOf = ({ tx }: Change, guildId: string, userId: string): Promise<Member> =>
  tx.getOr('member', memberId(guildId, userId), { names: [], standings: {} });

/** Lists a person in a server, so that all that is stored about either can be found again. */
export function enrol({ tx }: Change, guildId: string, userId: string): void {
  membersIndex(guildId).add(tx, userId);
  guildsIndex(userId).add(tx, guildId);
  ALL_GUILDS.add(tx, guildId);
}

/** Saves a person's present names and locale. Rewriting the record also makes their limits hold against a race. */
export async function saveNames(
  current: Change,
  guildId: string,
  { id, names, locale }: Pick<Actor, 'id' | 'names' | 'locale'>,
): Promise<void> {
  current.tx.put(
    'member',
    memberId(guildId, id),
    Object.assign(await memberOf(current, guildId, id), { names }, locale && { locale }),
  );
  enrol(current, guildId, id);
}
