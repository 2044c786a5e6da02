import { PermissionsBitField } from 'discord.js';
import { say } from '../../words/say.js';
import { PERMISSIONS } from '../trouble.js';

export const inviteLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands` +
  `&permissions=${new PermissionsBitField(Object.values(PERMISSIONS)).bitfield}`;

/** For a server that has the commands without the bot, as the portal's default install leaves it. */
export const notInServerWords = (applicationId: string): string =>
  `${say('server-not-joined')}\n<${inviteLink(applicationId)}>`;
