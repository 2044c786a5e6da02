import { rmSync } from 'node:fs';
import { alone } from '../../store/processes/lease.js';
import type { Store } from '../../store/store.js';
import { messageOf } from '../host-error.js';
import type { Log } from '../log.js';
import type { OwnFiles } from '../redis/own-server.js';
import { repeat } from '../repeat.js';
import type { BackupFolder } from './folder.js';

const LOOK_EVERY = 500;
const BACK_UP_EVERY = 60_000;
const LOST = 'The data folder was deleted or moved while Knook ran';

/** Notices that Knook's own Redis has lost its files, and saves what it still holds. */
export class Rescue {
  /** False while the games are only in Redis's memory and the backups. */
  isWell = true;
  private backUpAt = 0;
  private lastBackup: string | null = null;
  private readonly stopLooking: () => Promise<void>;

  constructor(
    private readonly files: OwnFiles,
    private readonly store: Store,
    private readonly backups: BackupFolder,
    private readonly log: Log,
  ) {
    this.stopLooking = repeat(
      LOOK_EVERY,
      () => this.look(),
      (error) => log.report(error, 'The backup of what Redis still holds failed'),
    );
  }

  /** Comes after the last write, and before Redis is stopped. */
  async stop(): Promise<void> {
    await this.stopLooking();
    this.backUpAt = 0;
    await this.look();
  }

  private async look(): Promise<void> {
    // That Redis is out of reach is reported elsewhere.
    this.isWell = await this.files.areWhole().catch(() => this.isWell);
    if (!this.isWell) await alone(this.store, 'rescue', () => this.rescue());
  }

  private async rescue(): Promise<void> {
    const { files, log } = this;
    try {
      if (await files.areWhole()) return;
      await files.writeAgain();
      log.logger.error(`${LOST}. Redis still held every game, and has written them there again`);
    } catch (error) {
      if (performance.now() < this.backUpAt) return;
      this.backUpAt = performance.now() + BACK_UP_EVERY;
      log.logger.error({ cause: messageOf(error) }, `${LOST}, and cannot be written again`);
      await this.backUp();
    }
  }

  private async backUp(): Promise<void> {
    const file = await this.backups.save(this.store, 'daily');
    if (this.lastBackup && this.lastBackup !== file) rmSync(this.lastBackup, { force: true });
    this.lastBackup = file;
    this.log.logger.error(
      { file },
      'Every game is in this backup. Stop Knook, which saves another, and give that to `knook restore --force`',
    );
  }
}
