import { createHash } from 'node:crypto';

/** The same each time, so that a season which a restore makes Knook open again finds the posts that it has made. */
export const derivedId = (parentId: string, role: string): string =>
  createHash('sha256').update(`${parentId} ${role}`).digest('hex').slice(0, 12);
