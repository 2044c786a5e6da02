import { accept, quoted, type Result, refuse } from '../vocabulary.js';

export const PGN_LIMITS = {
  bytes: 64 * 2 ** 20,
  nesting: 200,
  tags: 1000,
  tagLength: 10_000,
  entries: 100_000,
};

/** One game's tags and main line. Comments are kept only for their `[%…]` notes. */
export interface PgnGame {
  tags: Map<string, string>;
  entries: { kind: 'move' | 'note'; text: string }[];
}

// Both alternatives for the value are lazy: the second forgives the unescaped quotes that some programs write.
const TAG = /^\[\s*([\w+#=:-]+)\s*"(?:((?:[^"\\\r\n]|\\.)*)|([^\r\n]*?))"\s*\]/;
const RESULT = /^(1[-–]0|0[-–]1|1\/2[-–]1\/2|½[-–]½|\*)$/;
const ANNOTATION = /^([!?+=±∓⩲⩱∞□#/.…-]+|N|[1-9]\d*)$/;
const EN_PASSANT = /^e\.?p\.?[+#!?]*$/;

class Reader {
  private readonly token = /[\s\p{Cc}]+|[;%][^\r\n]*|\$\d*|\d+\.+|[^\s\p{Cc}{}()[\];$*]+|./suy;
  private game: PgnGame = { tags: new Map(), entries: [] };
  private depth = 0;
  private inMoves = false;

  constructor(private readonly text: string) {}

  private skipComment(): string | null {
    const end = this.text.indexOf('}', this.token.lastIndex);
    if (end < 0) return 'a comment opens with { and never closes';
    if (this.depth === 0) {
      for (const [, note = ''] of this.text.slice(this.token.lastIndex, end).matchAll(/\[%([^[\]]*)\]/g)) {
        if (this.game.entries.length > PGN_LIMITS.entries) break;
        this.game.entries.push({ kind: 'note', text: note.trim().replace(/\s+/g, ' ') });
      }
    }
    this.token.lastIndex = end + 1;
    return null;
  }

  private readTag(): string | null {
    const start = this.token.lastIndex - 1;
    const line = this.text.slice(start, start + PGN_LIMITS.tagLength);
    const [whole, name = '', escaped, loose = ''] = TAG.exec(line) ?? [];
    if (!whole)
      return `${quoted(line)} is not a tag like [White "Name"] of at most ${PGN_LIMITS.tagLength} characters`;
    this.game.tags.set(name, escaped?.replace(/\\(["\\])/g, '$1') ?? loose);
    this.token.lastIndex = start + whole.length;
    return this.game.tags.size > PGN_LIMITS.tags ? `it has more than ${PGN_LIMITS.tags} tags` : null;
  }

  private take(token: string): string | null {
    if (token === '{') return this.skipComment();
    if (token === '[') return this.depth > 0 ? 'a variation opens with ( and never closes' : this.readTag();
    if (token === '(')
      return ++this.depth > PGN_LIMITS.nesting
        ? `variations are nested more than ${PGN_LIMITS.nesting} deep`
        : null;
    if (token === ')') return --this.depth < 0 ? 'a ) closes no variation' : null;
    const skipped =
      this.depth > 0 || /^([\s\p{Cc};%$]|\d+\.)/u.test(token) || (token !== '--' && ANNOTATION.test(token));
    if (skipped) return null;
    const last = this.game.entries.at(-1);
    this.inMoves = true;
    // For a Biawn or a Quawn, "e.p." tells the capture from the quiet move.
    if (last?.kind === 'move' && EN_PASSANT.test(token)) last.text += ` ${token}`;
    else this.game.entries.push({ kind: 'move', text: token });
    return null;
  }

  private finish(): PgnGame {
    const { game } = this;
    this.game = { tags: new Map(), entries: [] };
    this.inMoves = false;
    return game;
  }

  *games(): Generator<Result<PgnGame>> {
    for (let match = this.token.exec(this.text); match; match = this.token.exec(this.text)) {
      const [token] = match;
      if (this.depth === 0 && RESULT.test(token)) {
        yield accept(this.finish());
        continue;
      }
      const opensGame =
        this.inMoves || (this.game.tags.has('Event') && this.text.startsWith('[Event ', match.index));
      if (token === '[' && this.depth === 0 && opensGame) yield accept(this.finish());
      const tooLong = this.game.entries.length > PGN_LIMITS.entries;
      const fault = tooLong ? `it has more than ${PGN_LIMITS.entries} moves and notes` : this.take(token);
      if (fault) return yield refuse(fault);
    }
    if (this.depth > 0) yield refuse('a variation opens with ( and never closes');
    else if (this.inMoves || this.game.tags.size > 0) yield accept(this.finish());
  }
}

/** The games of a file, one at a time. A refusal is the last thing yielded. */
export const readPgn = (text: string): Generator<Result<PgnGame>> => new Reader(text).games();
