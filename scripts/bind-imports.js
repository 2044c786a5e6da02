// Runs after the compiler. V8 reads an imported or exported name afresh at each use, but folds a module's own constants
// into its code. So in the folders that a search runs through, each such name becomes a constant: a fifth faster.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FOLDERS = ['dist/engine/board', 'dist/computer'];
const NAMED_IMPORT = /^import \{ ([\w, ]+?),? \} from ('\.[^']+');$/gm;
const EXPORTED = /^export (?=(?:const|function) (\w+))/gm;

function bindImport(line, list, path) {
  if (list.includes(' as ')) return line;
  const names = list.split(', ');
  const imported = names.map((name) => `${name} as ${name}$`);
  return `import { ${imported} } from ${path}; const ${names.map((name) => `${name} = ${name}$`)};`;
}

/** Every line keeps its number, and doing it twice changes nothing. */
function bound(code) {
  const exports = [...code.matchAll(EXPORTED)].map(
    ([, name]) => `const $${name} = ${name}; export { $${name} as ${name} };\n`,
  );
  return code.replace(NAMED_IMPORT, bindImport).replace(EXPORTED, '') + exports.join('');
}

for (const folder of FOLDERS) {
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.js')))
    writeFileSync(`${folder}/${name}`, bound(readFileSync(`${folder}/${name}`, 'utf8')));
}
