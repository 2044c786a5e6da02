import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vitest/config';

/** Each needs a process to itself: two add to the product's tables, one tries V8's limits, and one needs level 5 to remember nothing. */
const ALONE = [
  'test/variants/*.test.ts',
  'test/journeys/boards/study-kinds.test.ts',
  'test/fuzz/parsers.test.ts',
  'test/computer/time.test.ts',
];

const [SOURCE, BUNDLED, BUILT] = ['src', 'src/web/page', 'dist'].map((name) =>
  fileURLToPath(new URL(`${name}/`, import.meta.url)),
);

/** Gives tests the built code. Vitest's own loader puts a getter on every import, which slows the engine severalfold. */
const builtCode: Plugin = {
  name: 'built-code',
  enforce: 'pre',
  resolveId(name, importer = '') {
    const path = resolve(dirname(importer), name);
    const isBuilt = name.startsWith('.') && path.startsWith(SOURCE) && !path.startsWith(BUNDLED);
    return isBuilt ? join(BUILT, path.slice(SOURCE.length)) : null;
  },
};

export default defineConfig({
  plugins: [builtCode],
  test: {
    // Vitest would leave one core idle, and many tests wait for a timer or another process.
    maxWorkers: Math.min(8, availableParallelism() + 1),
    // With every core busy, a collector's own threads only compete.
    execArgv: ['--max-semi-space-size=64', '--single-threaded-gc'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      // Loading the bot takes longer than most files' tests do.
      {
        extends: true,
        test: { name: 'product', include: ['test/**/*.test.ts'], exclude: ALONE, isolate: false },
      },
      { extends: true, test: { name: 'alone', include: ALONE } },
    ],
  },
});
