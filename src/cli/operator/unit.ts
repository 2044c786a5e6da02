import { HostError } from '../../service/host-error.js';

/** Discord resets a token after 1,000 logins in a day. However Knook fails, this makes at most 720 starts. */
const RESTART_SECONDS = 120;

export interface Launch {
  folder: string;
  command: string[];
  environment: Record<string, string>;
}

/** In a unit, % begins a specifier. */
const literal = (text: string): string => text.replaceAll('%', '%%');
const quoted = (word: string): string => `"${literal(word).replace(/["\\]/g, '\\$&')}"`;

export const folderLine = (folder: string): string => `\nWorkingDirectory=${literal(folder)}\n`;

/** A systemd user unit. It holds no setting, as Knook reads those from the folder's `.env`. */
export function unitText({ folder, command, environment }: Launch): string {
  const variables = Object.entries(environment).map(([name, value]) => `${name}=${value}`);
  const unfit =
    [folder, ...command, ...variables].find((text) => /\p{Cc}/u.test(text)) ??
    (/[\s\\]$/.test(folder) && folder);
  if (unfit)
    throw new HostError(`systemd cannot take the path ${JSON.stringify(unfit)}. Give it a plainer name.`);
  const [program = '', ...words] = command;
  return `# Written by \`knook service\`, which replaces it. Put your own changes in \`systemctl --user edit\`.
[Unit]
Description=Knook, a Discord bot for board games
# Never give up.
StartLimitIntervalSec=0

[Service]
Type=exec${folderLine(folder)}ExecStart=${[program, ...words.map((word) => word.replaceAll('$', '$$$$'))].map(quoted).join(' ')}
Environment=${variables.map(quoted).join(' ')}
SyslogIdentifier=knook
Restart=always
# Discord allows 1,000 logins a day.
RestartSec=${RESTART_SECONDS}
# Knook stops its own Redis, once its work is saved.
KillMode=mixed
TimeoutStopSec=30
UMask=0077

[Install]
WantedBy=default.target
`;
}
