import { capitalize } from '../engine/vocabulary.js';

/** Never cuts a character in half. */
export const clip = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')}…`;

/** A phrase as a sentence. */
export const sentence = (phrase: string): string => `${capitalize(phrase)}.`;

/** Joins the lines that there are. */
export const lines = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n');
