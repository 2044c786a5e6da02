import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGuild,
  type APIGuildChannel,
  type APIGuildMember,
  type APIOverwrite,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Doorkeeper, Doors, Member } from '../../games/servers/doors.js';
import { TO_SEE } from './audience.js';
import { codeOf, SHORT_WAIT, setbackOf } from './discord.js';

const GONE: (number | null)[] = [RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownUser];

const union = (bits: string[]): bigint => bits.reduce((all, each) => all | BigInt(each), 0n);

/** Discord's order: the roles, then the overwrites for everyone, for those roles, and for the member. */
function doorsIn({ id, owner_id: ownerId, roles }: APIGuild, channels: APIGuildChannel[]): Doors {
  const grants = new Map(roles.map((role) => [role.id, role.permissions]));
  const overwrites = new Map(channels.map((channel) => [channel.id, channel.permission_overwrites]));
  const through = (bits: bigint, layer: APIOverwrite[]) =>
    (bits & ~union(layer.map(({ deny }) => deny))) | union(layer.map(({ allow }) => allow));
  function allows(needed: bigint, channelId: string, member: Member | null): boolean {
    const granted = union([id, ...(member?.roles ?? [])].map((role) => grants.get(role) ?? '0'));
    if (member?.id === ownerId || granted & PermissionFlagsBits.Administrator) return true;
    const own = overwrites.get(channelId);
    if (!own) return false;
    const layers = [[id], ...(member ? [member.roles, [member.id]] : [])].map((ids) =>
      own.filter((overwrite) => ids.includes(overwrite.id)),
    );
    // A time-out leaves only the sight.
    return (layers.reduce(through, granted) & needed & (member?.isTimedOut ? TO_SEE : needed)) === needed;
  }
  return {
    sees: (channelId, member) => allows(TO_SEE, channelId, member),
    letsPlay: (channelId, member) =>
      allows(TO_SEE | PermissionFlagsBits.SendMessagesInThreads, channelId, member),
  };
}

/** Reading one member needs no privileged intent, as a list of them or news of their leaving would. */
export function doorkeeperOver(rest: REST): Doorkeeper {
  /** Someone is waiting, so only a short rate limit is waited out. */
  const get = <T>(route: `/${string}`, patience = SHORT_WAIT): Promise<T> =>
    (rest.get(route, { signal: AbortSignal.timeout(SHORT_WAIT) }) as Promise<T>).catch(async (error) => {
      const setback = setbackOf(error);
      if (setback.kind !== 'wait' || setback.time > patience) throw error;
      await sleep(setback.time);
      return get(route, patience - setback.time);
    });
  return {
    doorsOf: async (guildId) =>
      doorsIn(await get(Routes.guild(guildId)), await get(Routes.guildChannels(guildId))),
    memberOf: (guildId, id) =>
      get<APIGuildMember>(Routes.guildMember(guildId, id)).then(
        ({ roles, communication_disabled_until: until }): Member => ({
          id,
          roles,
          isTimedOut: Date.parse(until ?? '') > Date.now(),
        }),
        (error) => (GONE.includes(codeOf(error)) ? null : Promise.reject(error)),
      ),
  };
}
