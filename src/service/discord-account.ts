import {
  type APIApplicationCommand,
  type APIUser,
  ApplicationCommandType,
  DiscordAPIError,
  REST,
  Routes,
} from 'discord.js';
import { DEFINITIONS } from '../commands/registry.js';
import { type Access, restOptions } from '../jobs/discord.js';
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

const COMPARED = (
  'name description type required autocomplete choices value min_value max_value channel_types options ' +
  'default_member_permissions contexts integration_types'
).split(' ');

/** Discord adds ids and defaults to what it was sent, so only the fields that we set are compared. */
function essence(commands: { name: string }[]): string {
  const sorted = commands
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((each) => ({ ...each, type: 1 }));
  return JSON.stringify(JSON.parse(JSON.stringify(sorted, COMPARED)), (_, value) =>
    value === null || value === false || value?.length === 0 ? undefined : value,
  );
}

/** Registers the slash commands if they have changed, and tells whether they had. */
export async function registerCommands(rest: REST, applicationId: string): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const known = (await rest.get(route, { query }).catch(() => [])) as APIApplicationCommand[];
  // Turning Activities on in the portal makes this command, and Discord refuses a list that leaves it out.
  const entryPoints = known.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  if (essence(known.filter((each) => !entryPoints.includes(each))) === essence(DEFINITIONS)) return false;
  await rest.put(route, { body: [...DEFINITIONS, ...entryPoints] });
  return true;
}
