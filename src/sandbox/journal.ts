import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Keeps the stand-in's records and uploads in a folder, or with no folder in memory alone. */
export class Journal<Entry> {
  private readonly uploads = new Map<string, Buffer>();
  private readonly path: string | null;

  constructor(private readonly folder: string | null) {
    this.path = folder && join(folder, 'journal.jsonl');
    if (folder) mkdirSync(join(folder, 'uploads'), { recursive: true });
  }

  read(): Entry[] {
    if (!this.path || !existsSync(this.path)) return [];
    return readFileSync(this.path, 'utf8')
      .split('\n')
      .flatMap((line) => {
        try {
          return [JSON.parse(line) as Entry];
        } catch {
          // A kill can cut a line short. Each entry starts a new line, so the next is whole.
          return [];
        }
      });
  }

  append(entry: Entry): void {
    if (this.path) appendFileSync(this.path, `\n${JSON.stringify(entry)}`);
  }

  keepUpload(id: string, bytes: Buffer): void {
    if (this.folder) writeFileSync(join(this.folder, 'uploads', id), bytes);
    else this.uploads.set(id, bytes);
  }

  /** `id` must be digits alone. */
  upload(id: string): Buffer | undefined {
    const path = this.folder && join(this.folder, 'uploads', id);
    return path && existsSync(path) ? readFileSync(path) : this.uploads.get(id);
  }
}
