import { randomBytes } from 'node:crypto';

export const newId = (): string =>
  (randomBytes(8).readBigUInt64BE() % 36n ** 10n).toString(36).padStart(10, '0');

export const randomSeed = (): string => randomBytes(32).toString('hex');
