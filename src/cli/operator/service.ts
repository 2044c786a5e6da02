import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileError, PACKAGE_ROOT, say } from '../../service/files.js';
import { codeOf, HostError, messageOf } from '../../service/host-error.js';
import { isKnookRunning, withRedis } from '../../service/redis/connect.js';
import { loadSettings, onlyInEnvironment, requireToken } from '../../service/settings.js';
import { folderLine, unitText } from './unit.js';

/** Long enough for a wrong token or a taken port to end it. */
const FIRST_MOMENTS = 5000;

/** Its complaint, or null if it succeeds. */
function run(program: 'systemctl' | 'loginctl', ...words: string[]): string | null {
  // After `su`, nothing says where this user's systemd is.
  const env = { XDG_RUNTIME_DIR: `/run/user/${userInfo().uid}`, ...process.env };
  const { error, status, stderr } = spawnSync(program, words, {
    env,
    encoding: 'utf8',
    stdio: ['inherit', 'ignore', 'pipe'],
  });
  if (codeOf(error) === 'ENOENT')
    throw new HostError(
      `This machine has no ${program}, and \`knook service\` needs Linux with systemd. Docker can keep Knook running instead.`,
    );
  return status === 0
    ? null
    : (error ? messageOf(error) : stderr.trim().replace(/\.$/, '')) || `status ${status}`;
}

function tellSystemd(...words: string[]): void {
  const complaint = run('systemctl', '--user', ...words);
  if (complaint)
    throw new HostError(
      `\`systemctl --user ${words.join(' ')}\` failed (${complaint}). Log in as this user, without su or sudo, and try again.`,
    );
}

const isActive = (name: string): boolean => !run('systemctl', '--user', 'is-active', `${name}.service`);

/** What the service needs of this terminal's environment: where Redis is, and any private authority. */
function keptEnvironment(): Record<string, string> {
  const { PATH = '', NODE_EXTRA_CA_CERTS: authority } = process.env;
  const folders = PATH.split(delimiter).filter((each) => isAbsolute(each) && !each.includes('node_modules'));
  return {
    PATH: [...new Set(folders)].join(delimiter),
    ...(authority && { NODE_EXTRA_CA_CERTS: resolve(authority) }),
  };
}

/** `knook`, unless another folder's bot has that name. */
function nameFor(folder: string, units: string): string {
  const own = `knook-${createHash('sha256').update(folder).digest('hex').slice(0, 6)}`;
  const usual = join(units, 'knook.service');
  const isTaken = existsSync(usual) && !readFileSync(usual, 'utf8').includes(folderLine(folder));
  return isTaken || existsSync(join(units, `${own}.service`)) ? own : 'knook';
}

/** The service must find the same games as `knook start` does here, and be able to start. */
async function requireReady(folder: string, name: string): Promise<void> {
  const isRunning = isActive(name);
  if (userInfo().uid === 0 && statSync(folder).uid !== 0)
    throw new HostError(
      'This folder belongs to another user. Run `knook service` as that user, without sudo.',
    );
  const unsaved = await onlyInEnvironment();
  if (unsaved.length > 0)
    throw new HostError(
      `A service reads its settings only from .env, which lacks what this terminal sets: ${unsaved.join(', ')}. Put that in .env, and try again.`,
    );
  const settings = await loadSettings();
  requireToken(settings);
  if (!isRunning && (await withRedis(settings, (redis) => isKnookRunning(redis, settings))))
    throw new HostError('Knook is already running, outside the service. Stop it with Ctrl+C, and try again.');
}

/** Without this, a user's services end at logout, and do not start with the machine. */
function requireLingering(): void {
  const { username } = userInfo();
  if (existsSync(`/var/lib/systemd/linger/${username}`)) return;
  const complaint = run('loginctl', 'enable-linger', username);
  if (complaint)
    throw new HostError(
      `Knook would stop when you log out (${complaint}). Run \`sudo loginctl enable-linger ${username}\`, and try again.`,
    );
}

export async function installService({ print }: { print?: boolean }): Promise<void> {
  const folder = process.cwd();
  const command = [process.execPath, join(PACKAGE_ROOT, 'dist/cli/main.js'), 'start'];
  const text = unitText({ folder, command, environment: keptEnvironment() });
  if (print) return say(text.trimEnd());
  const units = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'systemd/user');
  const name = nameFor(folder, units);
  const file = join(units, `${name}.service`);
  await requireReady(folder, name);
  requireLingering();
  try {
    mkdirSync(units, { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw fileError('write', file, error);
  }
  tellSystemd('daemon-reload');
  for (const verb of ['enable', 'restart']) tellSystemd(verb, `${name}.service`);
  await sleep(FIRST_MOMENTS);
  const log = `journalctl --user-unit ${name} -n 50`;
  if (!isActive(name))
    throw new HostError(
      `The service is installed, but Knook stopped at once. \`knook doctor\` or \`${log}\` says why. Fix that, and run \`knook service\` again.`,
    );
  say(
    `Knook is running, and starts again after a crash or a reboot. Its unit is ${file}.`,
    `Its log, with the invite link:  ${log}`,
    `To stop it for now:             systemctl --user stop ${name}`,
    `To turn it off for good:        systemctl --user disable --now ${name}`,
  );
}
