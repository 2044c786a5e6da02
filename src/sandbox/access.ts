import {
  type Channel,
  type Guild,
  isForStaff,
  type Overwrite,
  PERMISSIONS,
  type Permission,
} from './model.js';
import type { World } from './world.js';

/** What the role @everyone grants. */
export const everyonePermissions = ({ withheld = [] }: Guild): Permission[] =>
  (Object.keys(PERMISSIONS) as Permission[]).filter((name) => !isForStaff(name) && !withheld.includes(name));

export const rolesOf = ({ roles = [] }: Guild, userId: string) =>
  roles.filter(({ members }) => members.includes(userId));

export const overwritesOf = ({ overwrites = [], muted = [] }: Channel): Overwrite[] => [
  ...overwrites,
  ...muted.map((id): Overwrite => ({ id, deny: ['sendInThreads'] })),
];

/** A person's permissions in a channel, or in a thread's parent: roles, then overwrites for everyone, their roles and them. */
export function personPermissions(world: World, channel: Channel, userId: string): Permission[] {
  const guild = world.guildOf(channel);
  const roles = rolesOf(guild, userId);
  if (guild.members[0] === userId || roles.some(({ isAdministrator }) => isAdministrator))
    return Object.keys(PERMISSIONS) as Permission[];
  const overwrites = overwritesOf(world.channels.get(channel.parentId ?? '') ?? channel);
  const granted = new Set([...everyonePermissions(guild), ...roles.flatMap(({ grants = [] }) => grants)]);
  for (const ids of [[guild.id], roles.map(({ id }) => id), [userId]]) {
    const layer = overwrites.filter(({ id }) => ids.includes(id));
    for (const name of layer.flatMap(({ deny = [] }) => deny)) granted.delete(name);
    for (const name of layer.flatMap(({ allow = [] }) => allow)) granted.add(name);
  }
  return granted.has('viewChannel') ? [...granted] : [];
}

export const canView = (world: World, channel: Channel, userId: string): boolean =>
  personPermissions(world, channel, userId).includes('viewChannel');
