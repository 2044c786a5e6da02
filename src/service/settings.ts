import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import type { WebAddress } from '../web/site.js';
import { readText } from './files.js';
import { HostError } from './host-error.js';

export const TOKEN_HELP =
  "In Discord's developer portal, open your application, choose Bot, then Reset Token";

const whole = (low: number, high: number) =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= low && Number(text) <= high,
      `must be a whole number from ${low} to ${high}`,
    )
    .transform(Number);

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

const address = (protocol: RegExp, help: string) =>
  z.string().refine((text) => {
    const url = URL.canParse(text) ? new URL(text) : null;
    return url && protocol.test(url.protocol) && url.hostname && !url.hash && isDecodable(text);
  }, help);

const folder = (usual: string) =>
  z
    .string()
    .regex(
      /^(?!["'“‘„])\P{Cc}*$/u,
      "must be a folder's path. In .env, put one with a \\ or a # in single quotes",
    )
    .default(usual)
    .transform((path) => resolve(path.replace(/^~(?=$|[/\\])/, homedir())));

const listener = z
  .string()
  .regex(/^[\w.:-]+$/, 'must be an address like 127.0.0.1')
  .default('127.0.0.1');

/** With a game's id and a token, a link must fit the 512 characters of a button. */
const MAX_PUBLIC_URL = 200;
const PUBLIC_URL_HELP =
  'must be the address that players open, like https://chess.example.org or https://example.org/knook';

const publicUrl = z
  .string()
  .refine(
    (text) =>
      /^https?:\/\/[^\s/\\?#@]+(\/+[\w.~-]+)*\/*$/i.test(text) &&
      URL.canParse(text) &&
      new URL(text).href.length <= MAX_PUBLIC_URL,
    `${PUBLIC_URL_HELP}, in up to ${MAX_PUBLIC_URL} characters and with no ?, # or password`,
  )
  .transform((text) => new URL(text))
  .transform(({ origin, pathname }) => origin + pathname.replace(/\/+/g, '/').replace(/\/$/, ''));

const VARIABLES = z.object({
  DISCORD_TOKEN: z
    .string()
    // A token is pasted, often with quotes, unseen marks or the word "Bot" around it.
    .transform((text) => text.replace(/^\W*(Bot\s)?\W*|[\s\p{Cf}"'“”‘’]+$/giu, ''))
    .refine((text) => /^[\w.=+/-]+$/.test(text), `holds a space or a mark that no token has. ${TOKEN_HELP}`)
    .optional(),
  DISCORD_API_URL: address(/^https?:$/, 'must be an address like http://127.0.0.1:4000/api')
    .transform((text) => text.replace(/\/+$/, ''))
    .optional(),
  REDIS_URL: address(
    /^rediss?:$/,
    'must be an address like redis://127.0.0.1:6379. In a password, write # as %23, / as %2F and % as %25',
  ).optional(),
  KNOOK_DATA_DIR: folder('data'),
  KNOOK_BACKUP_DIR: folder('backups'),
  KNOOK_REDIS_PREFIX: z
    .string()
    .regex(/^[\w.-]{1,40}$/, 'must be up to 40 letters, digits, dots and dashes')
    .default('knook'),
  KNOOK_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['info', 'warn', 'error', 'silent'], 'must be info, warn, error or silent'))
    .default('info'),
  KNOOK_MONITOR_PORT: whole(1, 65_535).optional(),
  KNOOK_MONITOR_HOST: listener,
  KNOOK_HEARTBEAT_URL: address(
    /^https?:$/,
    'must be the address that your uptime service gave, like https://example.org/ping/123',
  )
    .refine((text) => !/^[^/]*\/\/[^/?]*@/.test(text), 'must have no name or password before its host')
    .optional(),
  KNOOK_WEB_PORT: whole(1, 65_535).optional(),
  KNOOK_WEB_HOST: listener,
  KNOOK_PUBLIC_URL: publicUrl.optional(),
  KNOOK_REQUESTS_PER_SECOND: whole(0, 100_000).default(47),
  // These two names are discord.js's own, which its ShardingManager sets.
  SHARD_COUNT: whole(1, 100_000).optional(),
  SHARDS: z
    .string()
    .regex(/^\[?\s*\d+(\s*,\s*\d+)*\s*\]?$/, 'must be shard numbers, like 0 or 0,1')
    .transform((text) => (text.match(/\d+/g) ?? []).map(Number))
    .optional(),
});

function webAddress(data: z.infer<typeof VARIABLES>): WebAddress | undefined {
  const { KNOOK_WEB_HOST: host, KNOOK_WEB_PORT: port, KNOOK_PUBLIC_URL: publicUrl } = data;
  if (port && port === data.KNOOK_MONITOR_PORT)
    throw new HostError(
      'KNOOK_WEB_PORT and KNOOK_MONITOR_PORT must differ: only the first is for the public.',
    );
  if (port && publicUrl) return { host, port, publicUrl };
  if (!port && !publicUrl) return undefined;
  throw new HostError(
    port
      ? `KNOOK_WEB_PORT needs KNOOK_PUBLIC_URL, which ${PUBLIC_URL_HELP}. Set both for the touch board, or neither.`
      : 'KNOOK_PUBLIC_URL needs KNOOK_WEB_PORT, the port to listen on, like 8080. Set both for the touch board, or neither.',
  );
}

export type Settings = ReturnType<typeof parseSettings>;

/** A later source wins, unless its value is empty. Every bad value is named, and none quoted: they can hold secrets. */
export function parseSettings(...sources: Record<string, string | undefined>[]) {
  const given = sources.flatMap((source) => Object.entries(source)).filter(([, value]) => value?.trim());
  const parsed = VARIABLES.safeParse(Object.fromEntries(given));
  if (!parsed.success)
    throw new HostError(
      parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'),
    );
  const { data } = parsed;
  if (data.SHARDS?.some((shard) => shard >= (data.SHARD_COUNT ?? 0)))
    throw new HostError('SHARDS needs a SHARD_COUNT, and each of its numbers must be below that.');
  return {
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL,
    redisUrl: data.REDIS_URL,
    dataDir: data.KNOOK_DATA_DIR,
    backupDir: data.KNOOK_BACKUP_DIR,
    prefix: data.KNOOK_REDIS_PREFIX,
    logLevel: data.KNOOK_LOG_LEVEL,
    monitorPort: data.KNOOK_MONITOR_PORT,
    monitorHost: data.KNOOK_MONITOR_HOST,
    heartbeatUrl: data.KNOOK_HEARTBEAT_URL,
    web: webAddress(data),
    requestsPerSecond: data.KNOOK_REQUESTS_PER_SECOND,
    shardCount: data.SHARD_COUNT,
    shards: data.SHARDS,
  };
}

/** A name in small letters counts too, or `redis_url` would start Knook on an empty Redis. */
export const variablesIn = (text: string): Record<string, string> =>
  Object.fromEntries(Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]));

async function readEnvFile(): Promise<Record<string, string>> {
  // Notepad adds ".txt" unasked, and Explorer then hides it.
  const file = ['.env', '.env.txt'].find((name) => existsSync(name));
  return file ? variablesIn(await readText(file, 2 ** 20)) : {};
}

/** From the environment, and for what that leaves out or empty, from `.env` in the working folder. */
export const loadSettings = async (): Promise<Settings> => parseSettings(await readEnvFile(), process.env);

/** The settings that the environment gives, and `.env` does not give alike. */
export async function onlyInEnvironment(): Promise<string[]> {
  const saved = await readEnvFile();
  return Object.keys(VARIABLES.shape).filter(
    (name) => process.env[name]?.trim() && process.env[name] !== saved[name],
  );
}

export function requireToken({ token }: Settings): string {
  if (token) return token;
  throw new HostError(
    `DISCORD_TOKEN is not set. ${TOKEN_HELP}, and put DISCORD_TOKEN=… in a file named .env. To play without Discord, run \`knook sandbox\`.`,
  );
}

export const isLoopback = (url: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
