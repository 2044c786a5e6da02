import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { HostError } from '../host-error.js';

const MAX_READ = 64 * 1024;

const quoted = (path: string): string => `'${path.replaceAll("'", "'\\''")}'`;

/** What Knook's own Redis writes to its log from this moment on, and what that means for the host. */
export class OwnLog {
  private readonly file: string;
  private readonly start: number;

  constructor(private readonly folder: string) {
    this.file = join(folder, 'redis.log');
    this.start = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** Set if Redis found its last write cut short, which it mends by itself. */
  get repair(): string | null {
    return /short read while loading the AOF/i.test(this.text())
      ? "Redis's append-only file ended in the middle of a write, as after a crash or a full disk. Redis dropped that write and kept all before it. Nothing needs fixing."
      : null;
  }

  /** Why the server does not start. */
  failure(program: string, addressFile: string): HostError {
    const { folder } = this;
    if (
      !/Bad file format reading the append only|Unexpected end of file reading|Unknown command .* reading/i.test(
        this.text(),
      )
    )
      return new HostError(
        `Knook's own Redis does not start or does not answer. ${this.file} says why. ` +
          `If another program has taken its port, delete ${addressFile}.`,
      );
    // Redis 7 split the one file into a folder with a manifest.
    const manifest = join(folder, 'appendonlydir', 'appendonly.aof.manifest');
    const target = existsSync(manifest) ? manifest : join(folder, 'appendonly.aof');
    return new HostError(
      [
        "Redis's append-only file is damaged, as a power cut can leave its end. Nothing was changed. Copy it, and cut the damage off:",
        `  cp -R ${quoted(folder)} ${quoted(`${folder}.damaged`)}`,
        `  ${program.replace('-server', '-check-aof')} --fix ${quoted(target)}`,
        'That says how many bytes it would cut, and asks first. A few thousand are one unfinished write. If it is far more, ' +
          `or it cannot fix the file, move ${folder} away and run \`knook restore\` with your latest backup.`,
      ].join('\n'),
    );
  }

  private text(): string {
    if (!existsSync(this.file)) return '';
    const bytes = Buffer.alloc(MAX_READ);
    const handle = openSync(this.file, 'r');
    try {
      return bytes.toString('utf8', 0, readSync(handle, bytes, { position: this.start }));
    } finally {
      closeSync(handle);
    }
  }
}
