import { ApplicationCommandOptionType, PermissionFlagsBits } from 'discord.js';
import { Refusal } from '../../games/refusal.js';
import type { SlashCommand } from '../command.js';
import * as subcommands from './admin-commands.js';
import { requireManager } from './admin-subcommand.js';

const SUBCOMMANDS = Object.values(subcommands);

export const admin: SlashCommand = {
  name: 'admin',
  description: 'command-admin',
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  options: SUBCOMMANDS.map(({ run: _run, ...definition }) => ({
    type: ApplicationCommandOptionType.Subcommand,
    ...definition,
  })),
  async run(call, options) {
    requireManager(call);
    const subcommand = SUBCOMMANDS.find(({ name }) => name === options.getSubcommand());
    if (!subcommand) throw new Refusal('server-command-gone');
    return subcommand.run(call, options);
  },
};
