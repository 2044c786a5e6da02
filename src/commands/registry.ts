import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { SlashCommand } from './command.js';
import * as components from './components.js';
import { forDiscord } from './definitions.js';
import * as slash from './slash-commands.js';

export const COMMANDS = new Map<string, SlashCommand>(
  Object.values(slash).map((command) => [command.name, command]),
);
export const COMPONENTS = new Map(Object.values(components).flatMap((handlers) => Object.entries(handlers)));

/** The commands as Discord registers them. */
export const DEFINITIONS = [...COMMANDS.values()].map(
  ({ run: _run, complete: _complete, ...definition }) => ({
    ...forDiscord(definition),
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  }),
);
