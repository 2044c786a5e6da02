import { type Dialect, IN_MOVE, inLatin } from '../engine/notation/dialect.js';
import { folded, Glossary } from '../engine/notation/glossary.js';
import { byRole, ROLE_LETTERS, ROLES, type Role, roleOfLetter } from '../engine/vocabulary.js';
import { roleNoun } from '../phrases/nouns.js';
import { phraseById } from '../phrases/phrase.js';
import { currentLanguage } from './language.js';
import { hasWords, say } from './say.js';

// Reads locales/LANGUAGE/typing.ftl. Knook's readers know English, so a language is lists of words that stand for it.

type Entry = [own: string, english: string];

/** The items of a list in the catalog. */
export const typedWords = (key: string): string[] =>
  (hasWords(key) ? say(phraseById(key)) : '').split(/[,\n]/).flatMap((word) => word.trim() || []);

/** From the English for each list, by the list's key. */
export const entriesOf = (lists: Record<string, string>): Entry[] =>
  Object.entries(lists).flatMap(([key, english]) => typedWords(key).map((own): Entry => [own, english]));

/** From a list like "мск = +3". */
export const rewritesOf = (key: string): Entry[] =>
  typedWords(key).map((item) => {
    const [own = '', english = ''] = item.split('=');
    return [own.trim(), english.trim()];
  });

/** Makes something once for each language. */
export function perLanguage<T>(make: () => T): () => T {
  const made = new Map<string, T>();
  return () => {
    if (!made.has(currentLanguage())) made.set(currentLanguage(), make());
    return made.get(currentLanguage()) as T;
  };
}

const lettersOf = (role: Role): string[] => typedWords(`typing-letter-${role}`);

/** The letter that the reader would type for a piece. */
export const ownLetter = (role: Role): string => lettersOf(role)[0] ?? ROLE_LETTERS[role];

export const inOwnLetters = (san: string): string =>
  san.replace(/[A-Z]/g, (letter) => {
    const role = roleOfLetter(letter);
    return role ? ownLetter(role) : letter;
  });

function moveEntries(): Entry[] {
  const byMeans = typedWords('typing-by-piece').map(folded);
  const pieces = ROLES.flatMap((role) =>
    [say(roleNoun(role)), ...typedWords(`typing-piece-${role}`)].map(
      (name): Entry => [name, byMeans.includes(folded(name)) ? `with ${role}` : role],
    ),
  );
  return [
    ...pieces,
    ['en passant', 'en passant'],
    ...entriesOf({
      'typing-take': 'takes',
      'typing-join': 'combine',
      'typing-to': 'to',
      'typing-from': 'from',
      'typing-with': 'with',
      'typing-and': 'and',
      'typing-split': 'split',
      'typing-whole': 'whole',
      'typing-promote': 'promote',
      'typing-making': 'making a',
      'typing-castle': 'castle',
      'typing-short': 'short',
      'typing-long': 'long',
      'typing-en-passant': 'en passant',
      'typing-aside': 'check',
      'typing-play': '',
      'typing-filler': '',
    }),
  ];
}

function lineEntries(): Entry[] {
  // The words with which Knook lists a line are read back, whatever the lists say.
  const blanks = { theirs: '\0', yours: '\0', san: '\0' };
  const [first = '', then = ''] = say('premove-first', blanks).split('\0');
  const [later = '', thenLater = ''] = say('premove-later', blanks).split('\0');
  return [
    [first, 'if'],
    [then, 'then'],
    [later, 'after that if'],
    [thenLater, 'then'],
    [say('premove-win', blanks), 'wins'],
    [say('premove-hold', blanks), 'held'],
    ...entriesOf({
      'typing-if': 'if',
      'typing-then': 'then',
      'typing-after-that': 'after that',
      'typing-wins': 'wins',
      'typing-holds': 'holds',
      'typing-loses': 'loses',
      'typing-take-back': 'recaptures',
      'typing-play': 'play',
    }),
    ...rewritesOf('typing-people'),
  ];
}

/** How the reader types moves. English needs no dialect. */
export const currentDialect = perLanguage((): Dialect | undefined => {
  if (currentLanguage() === 'en') return undefined;
  const lookAlikes = new Map(rewritesOf('typing-look-alikes'));
  const moves = moveEntries();
  return {
    letters: new Map(
      ROLES.flatMap((role) =>
        lettersOf(role).map((letter) => [inLatin({ lookAlikes }, letter).toUpperCase(), role] as const),
      ),
    ),
    lookAlikes,
    victimMarks: typedWords('typing-victim').map(folded),
    names: byRole((role) => say(roleNoun(role))),
    moves: new Glossary(moves),
    lines: new Glossary([...lineEntries(), ...moves.map(([own]): Entry => [own, IN_MOVE])]),
  };
});

const endings = perLanguage(() =>
  typedWords('typing-endings')
    .map(folded)
    .sort((a, b) => b.length - a.length),
);

const MIN_STEM = 3;

/** A folded word without the ending that its case or gender gave it. */
export function stemOf(word: string): string {
  const ending = endings().find((each) => word.endsWith(each) && word.length - each.length >= MIN_STEM);
  return ending ? word.slice(0, -ending.length) : word;
}
