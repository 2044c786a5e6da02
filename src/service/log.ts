import { LRUCache } from 'lru-cache';
import { type Logger, pino } from 'pino';
import { diskRemedy } from './disk.js';
import { codeOf, HostError, messageOf } from './host-error.js';
import type { Settings } from './settings.js';

export interface Log {
  logger: Logger;
  /** Logs a fault. The same one is logged at most once in ten seconds, so an outage cannot flood the disk. */
  report(error: unknown, what: string): void;
}

/** JSON lines, on standard error unless `write` is given. */
export function openLog(
  { token, redisUrl, logLevel }: Settings,
  write = (line: string): unknown => process.stderr.write(line),
): Log {
  const password = redisUrl && new URL(redisUrl).password;
  const secrets = [token, password, password && decodeURIComponent(password)].filter(Boolean) as string[];
  const scrubbed = (text: string) =>
    secrets
      .reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text)
      .replace(/(\/(?:webhooks|interactions)\/\d+\/)[\w.-]+/g, '$1[secret]')
      .replace(/(?<=\d\.)[\w-]{43}/g, '[secret]');
  const logger = pino(
    {
      level: logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    { write },
  );
  const recent = new LRUCache<string, true>({ max: 200, ttl: 10_000 });
  return {
    logger,
    report(error, what) {
      const cause = scrubbed(messageOf(error));
      if (recent.has(what + cause)) return;
      recent.set(what + cause, true);
      // Never the error itself: its other fields can hold a request, with a token or a hand in it.
      const isUnforeseen = error instanceof Error && !(error instanceof HostError);
      const frames = isUnforeseen ? error.stack?.match(/(?<=^ +at ).*/gm)?.slice(0, 4) : undefined;
      logger.error({ cause, remedy: diskRemedy(error), code: codeOf(error), at: frames }, what);
    },
  };
}
