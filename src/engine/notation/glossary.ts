/** Without case or accents. "ä" may be typed as "a" or "ae", so all three fold alike. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/([aou])e/g, '$1');

export const wordsIn = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Only the letters and digits, folded. */
export const squeezed = (text: string): string => wordsIn(text).join('');

/** A piece of some text, and the English that it may stand for. */
export interface Gloss {
  text: string;
  meanings: readonly string[];
}

const BETWEEN_WORDS = /^[\s'’,-]+$/;

/** Words and phrases of some language, with their English. "captur*" is any word that starts so. */
export class Glossary {
  private readonly phrases = new Map<string, string[]>();
  /** The first words of longer phrases. */
  private readonly openings = new Set<string>();
  private readonly stems: [string, string][] = [];

  constructor(entries: Iterable<readonly [string, string]>) {
    for (const [own, english] of entries) {
      const words = wordsIn(own);
      const key = words.join(' ');
      if (own.endsWith('*')) this.stems.push([key, english]);
      else if (key) this.phrases.set(key, [...new Set(this.phrases.get(key)).add(english)]);
      for (let count = 1; count < words.length; count++) this.openings.add(words.slice(0, count).join(' '));
    }
  }

  private find(key: string): string[] {
    const fits = ([stem]: [string, string]) => key.startsWith(stem) && !/[ \d]/.test(key.slice(stem.length));
    return this.phrases.get(key) ?? this.stems.find(fits)?.slice(1) ?? [];
  }

  meaningsOf(words: string): string[] {
    return this.find(wordsIn(words).join(' '));
  }

  /** The whole text in pieces, each known phrase as long as it can be. */
  gloss(text: string): Gloss[] {
    // Words are at the odd places.
    const parts = text.normalize('NFKC').split(/([\p{L}\p{M}\p{N}]+)/u);
    const glosses: Gloss[] = [];
    for (let start = 0; start < parts.length; start++) {
      let [meanings, last, key]: [string[], number, string] = [[], start, ''];
      for (let end = start; start % 2 && end < parts.length; end += 2) {
        key = `${key} ${folded(parts[end]!)}`.trim();
        const found = this.find(key);
        if (found.length > 0) [meanings, last] = [found, end];
        if (!this.openings.has(key) || !BETWEEN_WORDS.test(parts[end + 1]!)) break;
      }
      glosses.push({ text: parts.slice(start, last + 1).join(''), meanings });
      start = last;
    }
    return glosses;
  }
}
