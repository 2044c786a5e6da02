// Bundles the touch board's page into dist/web/page, with the engine, its words and the pictures' art.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeFonts } from './page-fonts.js';

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** What shared code asks of Node, and the file in `browser` that answers instead. */
const SUBSTITUTES = [
  [/^@napi-rs\/canvas$/, 'canvas'],
  [/^\.\.?\/fonts\.js$/, 'fonts'],
  [/\/language\.js$/, 'language'],
  [/^node:crypto$/, 'crypto'],
];

await build({
  absWorkingDir: fromRoot('src/web/page'),
  entryPoints: { page: 'main.tsx' },
  outdir: fromRoot('dist/web/page'),
  banner: { css: await writeFonts(fromRoot('dist/web/page')) },
  bundle: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox121', 'safari16.4'],
  logLevel: 'warning',
  plugins: [
    {
      name: 'substitutes',
      setup({ onResolve }) {
        for (const [filter, name] of SUBSTITUTES)
          onResolve({ filter }, () => ({ path: fromRoot(`src/web/page/browser/${name}.ts`) }));
      },
    },
  ],
}).catch(() => process.exit(1));
