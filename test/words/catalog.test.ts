import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PSEUDO } from '../../scripts/words/pseudo.js';
import { readLanguage } from '../../scripts/words/read.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { cardFace } from '../../src/words/card-faces.js';
import { catalogText, inLanguage, languageOf } from '../../src/words/language.js';
import { eventWords } from '../../src/words/narration.js';
import { hasWords } from '../../src/words/say.js';
import { DiceGame } from '../support/dice-game.js';

const SRC = new URL('../../src/', import.meta.url);
const sources = new Map(
  readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(new URL(file, SRC), 'utf8')]),
);

test('every card and variant has its words', () => {
  const keys = [
    ...CARDS.flatMap(({ id }) => [`card-${id}`, `card-${id}-text`]),
    ...VARIANTS.flatMap(({ id }) => ['', '-tagline', '-intro'].map((end) => `variant-${id}${end}`)),
  ];
  expect(keys.filter((key) => !hasWords(key))).toEqual([]);
});

test("a card's text has the number that its game plays by", () => {
  const { table } = new DiceGame('Ra1');
  table.house.powers.whetstone = 7;
  expect(cardFace(table, 'whetstone').text).toContain('+7 ATK');
});

test('the code can reach every key', () => {
  const code = [...sources.values(), catalogText('en').replace(/^\S+ =/gm, '')].join('\n');
  const literal = new Set(code.match(/[a-z][\w-]+/g));
  const patterns = [...code.matchAll(/`([a-z$][^`\n ]*(?:\$\{[^}]*\}[^`\n ]*)*)`/g)]
    .map(([, template]) => template.replace(/\$\{[^}]*\}/g, '.*'))
    .filter((pattern) => /^[\w.*-]+$/.test(pattern) && /[a-z]{2}/.test(pattern) && pattern.includes('.*'))
    .map((pattern) => new RegExp(`^${pattern}$`));
  const unused = [...readLanguage('en', []).keys()].filter(
    (key) => !literal.has(key) && !patterns.some((pattern) => pattern.test(key)),
  );
  expect(unused).toEqual([]);
});

test('no layer that players read holds a sentence of its own', () => {
  const FOR_PLAYERS = /^(commands|messages|games|club|study|render|words|phrases|web\/page)\//;
  const NOT_READ =
    /\/\*[\s\S]*?\*\/|(?<!:)\/\/.*|(?:new Error|report)\([^;]*;|\b(?:class|key)[=:] ?(?:"[^"]*"|\{?`[^`]*`)/g;
  const PROSE = /(['"`>])[^'"`<>\n]*?\b(?:[A-Z][a-z]+|I) [a-z]+\b[^'"`<>\n]*['"`<]/g;
  const found = [...sources]
    .filter(([file]) => FOR_PLAYERS.test(file))
    .flatMap(([file, text]) =>
      (text.replace(NOT_READ, '').match(PROSE) ?? []).map((prose) => `${file}: ${prose}`),
    );
  expect(found).toEqual([]);
});

test.each([
  ['en-US', 'en'],
  ['ja', 'en'],
  [null, 'en'],
  [PSEUDO, PSEUDO],
])('the locale %s gets %s', (locale, language) => {
  expect(languageOf(locale)).toBe(language);
});

test("Russian can tell a battle and a Knook's split, by the catalog alone", () => {
  const game = new DiceGame('(RN)c3 rd5');
  game.state.secrets.decks.white.push('volley');
  game.move('Nxd5', 6, 6, 1, 1);
  const told = inLanguage('ru', () =>
    game.events.map((event) => eventWords(event, { white: 'Аня', black: 'Борис' })),
  );
  expect(told.join('\n').split('\n')).toEqual([
    '**1. Nxd5** · Аня: конь отделяется от Knook и атакует ладью на d5.',
    expect.stringMatching(/^Конь \(.*\) против ладьи \(.*\), \d+\s% на победу\.$/),
    expect.stringContaining(' против '),
    '**Ладья уничтожена.**',
    'Аня берёт 1 карту.',
  ]);
});
