import { PermissionsBitField } from 'discord.js';
import { PERMISSIONS } from '../trouble.js';

export const inviteLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands` +
  `&permissions=${new PermissionsBitField(Object.values(PERMISSIONS)).bitfield}`;

/** For a server that has the commands without the bot, as the portal's default install leaves it. */
export const notInServerWords = (applicationId: string): string =>
  'My commands are in this server, but I am not, so I cannot post games here. ' +
  `Ask someone who manages the server to add me with this link:\n<${inviteLink(applicationId)}>`;
