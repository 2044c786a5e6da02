// A long run overflows the stack of V8's matcher if a pattern has the `u` flag, or once a process has so many
// patterns that V8 stops optimising them. So runs are taken in pieces.
const RUN = '{1,1000}';

const DASH = '[-:\\u2010-\\u2015\\u2212]';
const HALF = '(?:1/2|½|0[.,]5)';
const SPACE = '\\s\\x00-\\x1f\\x7f-\\x9f\\u200b-\\u200f';
const END_OF_WORD = `${SPACE}{}()[\\];$*`;
const SCORES = [
  `1 ?${DASH} ?0`,
  `0 ?${DASH} ?1`,
  `${HALF} ?${DASH} ?${HALF}`,
  '1/2',
  '½',
  '0:0',
  '\\+:-',
  '-:\\+',
];

const KINDS = {
  gap: `[${SPACE}]${RUN}|[;%][^\\r\\n]*|\\$\\d{0,1000}`,
  result: `\\*|(?:${SCORES.join('|')})[.,]?(?![^${END_OF_WORD}])`,
  number: `\\d${RUN} ?[.…][.… ]{0,1000}|(?!0)\\d${RUN}(?![^\\s)])`,
  word: `[^${END_OF_WORD}]${RUN}`,
  mark: '[^]',
};
const PATTERN = Object.values(KINDS)
  .map((source) => `(${source})`)
  .join('|');
const NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

/** The move in a word that has run into the result or the next number: "Nf31-0", "e52.Nf3". */
const RUN_ON = /^\S*?(?:[a-z](?:10|\d)(?:=?[A-Z])?|-[O0])[+#!?]*(?=(?:1-0|0-1|1\/2-1\/2)$|[1-9]\d*\.)/;

export interface Token {
  kind: (typeof NAMES)[number];
  text: string;
  start: number;
}

/** Cuts PGN into tokens, but for tags and comments, which their reader takes from `text` and then skips. */
export class Tokens {
  private readonly pattern = new RegExp(PATTERN, 'y');

  constructor(readonly text: string) {}

  next(): Token | null {
    const match = this.pattern.exec(this.text);
    if (!match) return null;
    const kind = NAMES[match.indexOf(match[0], 1) - 1] ?? 'mark';
    const text = (kind === 'word' && RUN_ON.exec(match[0])?.[0]) || match[0];
    this.skipTo(match.index + text.length);
    return { kind, text, start: match.index };
  }

  skipTo(index: number): void {
    this.pattern.lastIndex = index;
  }
}

/** A glyph or word that judges a move, such as ± or N, but neither a figurine nor a null move. */
export const isAnnotation = (word: string): boolean =>
  /^(?!--[+#!?]*$|@@@@)(?:(?![♔-♟\ufffd])[\p{S}\p{P}Δ]){1,20}$/u.test(word) ||
  /^(T?N|ch|[Cc]heck|[Cc]heckmate|[Mm]ate)[.!]?$/.test(word);
