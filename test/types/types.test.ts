import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('a schema that drifts from its type, a wrong key and a missing value each fail the type check', () => {
  const { stdout, status } = spawnSync('npx', ['tsc', '-p', import.meta.dirname], { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
