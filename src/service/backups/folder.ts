import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MARK_LIFE, type Mark } from '../../store/people/forgotten.js';
import type { Store } from '../../store/store.js';
import { fileError } from '../files.js';
import { HostError } from '../host-error.js';
import type { Settings } from '../settings.js';
import { DRAFT, saveBackup } from './save.js';

type Kind = 'daily' | `format-${number}`;

const NAME = /^(.+)\.(daily|format-\d+)\.(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.([\da-f]{6})\.backup$/;

const MARK = /^(.+)\.forgotten\.(\d+)\.([\da-f]{64})$/;

export interface KeptBackup {
  file: string;
  isDaily: boolean;
  /** Negative if the system's clock has been set back since. */
  age: number;
  /** False if it is of the same prefix on another Redis. */
  isOfThisRedis: boolean;
}

/** The backups that Knook makes by itself. Bots may share the folder, so a name says whose it is. */
export class BackupFolder {
  readonly path: string;
  private readonly prefix: string;
  private readonly redisTag: string;

  constructor({ backupDir, prefix, redisUrl, dataDir }: Settings) {
    const url = redisUrl ? new URL(redisUrl) : null;
    const place = url ? url.host + url.pathname : dataDir;
    this.path = backupDir;
    this.prefix = prefix;
    this.redisTag = createHash('sha256').update(place).digest('hex').slice(0, 6);
  }

  /** This prefix's, newest first. */
  list(): KeptBackup[] {
    return this.names()
      .flatMap((name) => this.read(name) ?? [])
      .sort((a, b) => a.age - b.age);
  }

  /** Makes the folder, and throws unless a file can be written in it. */
  requireWritable(): void {
    const probe = join(this.path, `probe.${process.pid}`);
    try {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
      writeFileSync(probe, '');
      rmSync(probe, { force: true });
    } catch (error) {
      throw this.unusable(error);
    }
  }

  /** Returns the file. One process at a time may call it. */
  async save(store: Store, kind: Kind): Promise<string> {
    this.requireWritable();
    for (const name of this.names())
      if (DRAFT.test(name) && this.read(name.replace(DRAFT, ''))?.isOfThisRedis)
        rmSync(join(this.path, name), { force: true });
    const time = new Date().toISOString().replace(/:|\.\d+/g, '');
    const file = join(this.path, `${this.prefix}.${kind}.${time}.${this.redisTag}.backup`);
    await saveBackup(store, file);
    return file;
  }

  /** Of those who were forgotten. Each is an empty file, so that it outlives Redis's data and workers need not take turns. */
  marks(): Mark[] {
    return this.names().flatMap((name) => {
      const [, prefix, wall, hash] = MARK.exec(name) ?? [];
      return hash && prefix === this.prefix ? { hash, wall: Number(wall) } : [];
    });
  }

  keepMarks(marks: Mark[]): void {
    this.requireWritable();
    for (const mark of marks) writeFileSync(this.fileOf(mark), '', { mode: 0o600 });
  }

  dropExpiredMarks(): void {
    for (const mark of this.marks())
      if (Date.now() - mark.wall >= MARK_LIFE) rmSync(this.fileOf(mark), { force: true });
  }

  private fileOf({ hash, wall }: Mark): string {
    return join(this.path, `${this.prefix}.forgotten.${Math.ceil(wall)}.${hash}`);
  }

  private names(): string[] {
    try {
      return existsSync(this.path) && statSync(this.path).isDirectory() ? readdirSync(this.path) : [];
    } catch (error) {
      throw this.unusable(error);
    }
  }

  private read(name: string): KeptBackup | null {
    const [, prefix, kind, hour, minute, second, tag] = NAME.exec(name) ?? [];
    const age = Date.now() - Date.parse(`${hour}:${minute}:${second}Z`);
    if (prefix !== this.prefix || Number.isNaN(age)) return null;
    const file = join(this.path, name);
    return { file, isDaily: kind === 'daily', age, isOfThisRedis: tag === this.redisTag };
  }

  private unusable(error: unknown): HostError {
    const { message } = fileError('write', this.path, error);
    return new HostError(`${message} Fix that, or set KNOOK_BACKUP_DIR to another folder.`);
  }
}
