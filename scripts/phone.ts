// Measures in Chromium how many private panels are wholly on a phone's screen: text, board and buttons together.
import { parseArgs } from 'node:util';
import { VARIANTS } from '../src/engine/variants/index.js';
import { inLanguage, LANGUAGES } from '../src/words/language.js';
import { lookingPanels } from './phone/looking.js';
import { gamePanels, lessonPanels, puzzlePanels, selfPlay } from './phone/panels.js';
import { Ruler } from './phone/ruler.js';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '3' },
    puzzles: { type: 'string', default: '25' },
    language: { type: 'string', default: 'en' },
    letters: { type: 'boolean', default: false },
    misses: { type: 'string', default: '0' },
  },
});
if (!LANGUAGES.includes(values.language)) {
  console.error(`--language is one of ${LANGUAGES.join(', ')}.`);
  process.exit(2);
}
const AIM = 0.95;

const sets = await inLanguage(values.language, async () => {
  const found = [];
  for (const { id } of VARIANTS) {
    const games = Array.from({ length: Number(values.games) }, (_, n) => selfPlay(id, n + 1));
    for (const [kind, panels] of Object.entries({ ...gamePanels(games), ...(await lookingPanels(games)) }))
      if (panels.length > 0) found.push([`${id}, ${kind}`, panels]);
  }
  return [...found, ['lessons', lessonPanels()], ['puzzles', puzzlePanels(Number(values.puzzles))]];
});

const ruler = await Ruler.open(values.letters);
let [fitting, total] = [0, 0];
try {
  for (const [name, panels] of sets) {
    const excess = await inLanguage(values.language, () => ruler.excessOf(panels));
    const misses = panels.flatMap((panel, index) => (excess[index] > 0 ? { panel, by: excess[index] } : []));
    const share = 1 - misses.length / panels.length;
    console.log(`${name}: ${(100 * share).toFixed(1)}% of ${panels.length}`);
    for (const { panel, by } of misses.slice(0, Number(values.misses))) {
      const rows = panel.rows.map(({ components }) => components.map(({ label = '▾' }) => label).join('|'));
      console.log(`  ${by} too tall: ${JSON.stringify([panel.content, ...rows])}`);
    }
    fitting += panels.length - misses.length;
    total += panels.length;
  }
} finally {
  await ruler.close();
}
console.log(`All: ${((100 * fitting) / total).toFixed(1)}% of ${total}, in ${ruler.room} pixels of 720`);
process.exitCode = fitting / total >= AIM ? 0 : 1;
