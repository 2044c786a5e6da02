import { expect, test } from 'vitest';
import { variantOf } from '../../src/engine/variants/index.js';
import { roleNoun, unlessStill, wayOf } from '../../src/phrases/nouns.js';
import { phrase } from '../../src/phrases/phrase.js';
import { inLanguage } from '../../src/words/language.js';
import { colorNames, outcomeWords } from '../../src/words/narration.js';
import { clauses, labelled, say } from '../../src/words/say.js';

test('French has its spaces where code joins two texts', () => {
  const joined = () => labelled('e4', clauses(['a', 'b', 'c']));
  expect([joined(), inLanguage('fr', joined)]).toEqual(['e4: a; b; c', 'e4\u00a0: a\u00a0; b\u00a0; c']);
});

test.each([
  ['en', 'White wins'],
  ['fr', 'Camp blanc gagne'],
  ['es', 'Gana Bando blanco'],
])('a nameless player is singular, as a name is, in %s', (language, words) => {
  const told = () => outcomeWords({ winner: 'white', ending: 'checkmate' }, colorNames(), variantOf('chess'));
  expect(inLanguage(language, told)).toContain(words);
});

test('a wall is not said to move', () => {
  const how = (role) =>
    say(unlessStill(role, phrase('lookup-how', { piece: roleNoun(role), way: wayOf(role) })));
  expect([how('wall'), how('rook')]).toEqual(['A wall cannot move.', 'A rook moves along a rank or file.']);
});
