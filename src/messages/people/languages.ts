import { capitalize } from '../../engine/vocabulary.js';
import { type Phrase, phrase } from '../../phrases/phrase.js';
import { OFFERED } from '../../words/language.js';
import { say } from '../../words/say.js';
import { button, buttonRows, menus } from '../controls.js';
import type { Message } from '../message.js';

/** Stands for no choice: the language that Discord tells. */
const AUTOMATIC = 'auto';

/** In itself, so that whoever reads only that can find it. */
const ownName = (language: string): string =>
  capitalize(
    new Intl.DisplayNames(language, { type: 'language', languageDisplay: 'standard' }).of(language) ??
      language,
  );

export const languageNoun = (language: string | null): Phrase =>
  language ? phrase('language-named', { name: ownName(language) }) : phrase('language-automatic');

export const LANGUAGE_CHOICES = [null, ...OFFERED].map((language) => ({
  name: languageNoun(language),
  value: language ?? AUTOMATIC,
}));

export const languageChosen = (value: string | null): string | null =>
  OFFERED.find((each) => each === value) ?? null;

export const languageMessage = (chosen: string | null): Message => ({
  content: say('language-explained'),
  rows: [
    ...menus(
      say('language-button'),
      ['language'],
      LANGUAGE_CHOICES.map(({ name, value }) => ({
        label: say(name),
        value,
        default: value === (chosen ?? AUTOMATIC),
      })),
    ),
    ...buttonRows(button(say('button-back'), ['settings'])),
  ],
});
