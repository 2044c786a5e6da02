import { checked, commandList } from '../limits.js';
import { userPayload } from '../payloads.js';
import { Refusal } from '../refusal.js';
import { BOT } from '../world.js';
import type { Routes } from './route.js';

/** The command that launches an Activity. */
const ENTRY_POINT = 4;
const hasEntryPoint = (commands: object[]): boolean =>
  commands.some((each) => 'type' in each && each.type === ENTRY_POINT);

export const applicationRoutes: Routes = {
  'GET /gateway/bot': ({ gatewayUrl, settings }) => ({
    url: gatewayUrl(),
    shards: settings.shards,
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
  }),
  'GET /users/@me': () => userPayload(BOT),
  'GET /applications/*/commands': ({ world }) => world.commands,
  'PUT /applications/*/commands': ({ world }, { body }) => {
    const commands = checked(commandList, body).map((command) => ({
      type: 1,
      nsfw: false,
      dm_permission: true,
      default_member_permissions: null,
      name_localizations: null,
      ...command,
      id: world.newId(),
      version: world.newId(),
      application_id: BOT.id,
    }));
    if (hasEntryPoint(world.commands) && !hasEntryPoint(commands))
      throw new Refusal(400, 50240, "You cannot remove this app's Entry Point command in a bulk update");
    return world.save({ commands }).commands;
  },
};
