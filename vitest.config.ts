import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These add to the product's own tables, so each needs the modules to itself. */
const EXTENDING = ['test/variants/*.test.ts', 'test/play/study-kinds.test.ts'];

export default defineConfig({
  test: {
    // Vitest would leave one core idle, and many tests wait for a timer or another process.
    maxWorkers: Math.min(8, availableParallelism() + 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // Loading the bot takes longer than most files' tests do.
      {
        extends: true,
        test: { name: 'product', include: ['test/**/*.test.ts'], exclude: EXTENDING, isolate: false },
      },
      { extends: true, test: { name: 'extended', include: EXTENDING } },
    ],
  },
});
