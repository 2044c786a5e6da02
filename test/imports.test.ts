import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const src = fileURLToPath(new URL('../src', import.meta.url));

/** What each file imports, types included. */
const imports = new Map(
  readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => [
      file.replace(/x$/, ''),
      [...readFileSync(join(src, file), 'utf8').matchAll(/(?:from|import) '(\.[^']*)\.js';/g)].map(
        ([, path]) => join(dirname(file), `${path}.ts`),
      ),
    ]),
);

test('no file of src imports itself, by however long a way', () => {
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) {
      for (const next of imports.get(file) ?? []) visit(next, [...path, file]);
      done.add(file);
    }
  };
  for (const file of imports.keys()) visit(file, []);
  expect(imports.get(join('engine', 'rules', 'act.ts'))).toContain(join('engine', 'rules', 'draft.ts'));
  expect(circles).toEqual([]);
});

test('no export is ever given another value, as the build takes each import for a constant', () => {
  const files = readdirSync(src, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.ts'),
  );
  expect(files.filter((file) => /^export (let|var) /m.test(readFileSync(join(src, file), 'utf8')))).toEqual(
    [],
  );
});

test('the rules use the cards, and no card or state knows the rules', () => {
  const isIn = (folder) => (file) => file.startsWith(join('engine', folder));
  const below = [...imports].filter(([file]) => isIn('cards')(file) || isIn('state')(file));
  expect(below.filter(([, used]) => used.some(isIn('rules')))).toEqual([]);
});
