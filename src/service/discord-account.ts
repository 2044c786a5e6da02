import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  type APIUser,
  ApplicationCommandType,
  DiscordAPIError,
  REST,
  Routes,
} from 'discord.js';
import { DEFINITIONS } from '../commands/registry.js';
import { type Access, restOptions } from '../jobs/discord/discord.js';
import { codeOf, HostError, messageOf } from './host-error.js';
import { TOKEN_HELP } from './settings.js';

export const WRONG_TOKEN = `Discord does not accept DISCORD_TOKEN. ${TOKEN_HELP}, and use the new one.`;

export const isWrongToken = (error: unknown): boolean =>
  (error instanceof DiscordAPIError && error.status === 401) ||
  codeOf(error) === 'TokenInvalid' ||
  /Authentication failed/i.test(messageOf(error));

export const discordTrouble = (error: unknown): HostError =>
  new HostError(
    isWrongToken(error)
      ? WRONG_TOKEN
      : `Cannot reach Discord (${messageOf(error)}). Check the network, and DISCORD_API_URL if it is set.`,
  );

export const fetchAccount = (access: Access): Promise<APIUser> =>
  new REST(restOptions(access)).setToken(access.token).get(Routes.user()) as Promise<APIUser>;

/** What Discord adds to the commands that it was sent. */
const ADDED = ['id', 'application_id', 'version', 'dm_permission', 'default_permission'];

/** A command without what Discord adds, and without defaults, which it fills in or leaves out as it likes. */
const essence = (command: object): unknown =>
  JSON.parse(JSON.stringify({ type: ApplicationCommandType.ChatInput, ...command }), (key, value) => {
    const isEmpty = value === null || (typeof value === 'object' && Object.keys(value).length === 0);
    return isEmpty || value === false || ADDED.includes(key) ? undefined : value;
  });

const byName = (commands: { name: string }[]) => new Map(commands.map((each) => [each.name, essence(each)]));

/** Registers the slash commands if they have changed, and tells whether they had. */
export async function registerCommands(rest: REST, applicationId: string): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const known = (await rest.get(route, { query }).catch(() => [])) as APIApplicationCommand[];
  // Turning Activities on in the portal makes this command, and Discord refuses a list that leaves it out.
  const entryPoints = known.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  if (isDeepStrictEqual(byName(known.filter((each) => !entryPoints.includes(each))), byName(DEFINITIONS)))
    return false;
  await rest.put(route, { body: [...DEFINITIONS, ...entryPoints] });
  return true;
}
