import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: Math.min(8, availableParallelism()),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
