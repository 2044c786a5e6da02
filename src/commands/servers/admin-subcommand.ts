import { Refusal } from '../../games/refusal.js';
import type { Call, SlashCommand } from '../command.js';
import type { Described } from '../definitions.js';

/** One subcommand of `/admin`. It runs only for someone who manages the server. */
export type AdminCommand = Described & Pick<SlashCommand, 'run'>;

/** A server can open a command to anyone, and anyone can press a button, so the permission is checked here. */
export function requireManager({ managesServer }: Call): void {
  if (!managesServer) throw new Refusal('server-needs-manager');
}
