import { checked, commandList } from '../limits.js';
import { userPayload } from '../payloads.js';
import { BOT } from '../world.js';
import type { Routes } from './route.js';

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
      ...command,
      id: world.newId(),
      application_id: BOT.id,
    }));
    return world.save({ commands }).commands;
  },
};
