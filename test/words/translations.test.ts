import { parse } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { faultsOf } from '../../scripts/words/faults.js';
import { languages, readLanguage } from '../../scripts/words/read.js';
import { readSources, staleIn } from '../../scripts/words/sources.js';

const english = readLanguage('en', []);
const catalogOf = (text) => new Map(parse(text).body.map((entry) => [entry.id.name, entry]));

describe.each(languages().filter((language) => language !== 'en'))('%s', (language) => {
  const own = readLanguage(language, []);

  test('has the same values, commands and card numbers as its English', () => {
    expect(faultsOf(own, english)).toEqual([]);
  });

  test("was made from today's English: `npm run translations` lists what to do", () => {
    const noted = readSources(language);
    expect([...own.keys()].filter((key) => !noted.has(key) && !key.startsWith('-'))).toEqual([]);
    expect(staleIn(language, own, english)).toEqual([]);
  });

  test('is stale where its English changes, until it is changed too', () => {
    const reworded = new Map([...english, ...catalogOf('button-move = Play')]);
    expect(staleIn(language, own, reworded)).toContain('button-move');
    expect(staleIn(language, new Map([...own, ...catalogOf('button-move = x')]), reworded)).not.toContain(
      'button-move',
    );
  });
});

test.each([
  [
    'a = { $name } gewinnt',
    'a = { $name } beats { $other }',
    'has the values name, and English has name, other',
  ],
  ['a = `/zug` hilft', 'a = Use `/move`', 'has the commands /zug, and English has /move'],
  ['card-a-text = 3 Karten', 'card-a-text = 2 cards', 'has the numbers 3, and English has 2'],
  ['a = { FORM($x, "dativ") }', 'a = { $x }', 'asks for the form "dativ", which no name has'],
  ['a = **fett', 'a = **bold**', 'leaves a ** or a backtick open'],
])('%s is found to be wrong', (own, source, fault) => {
  expect(faultsOf(catalogOf(own), catalogOf(source))).toEqual([expect.stringContaining(fault)]);
});
