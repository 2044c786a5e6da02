import { accept, type Result, refuse } from '../vocabulary.js';
import { isAnnotation, type Token, Tokens } from './pgn-tokens.js';
import type { PgnRefusal } from './record-refusal.js';

export const PGN_LIMITS = {
  bytes: 64 * 2 ** 20,
  games: 500_000,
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

// A value is properly quoted, or has the unescaped quotes that some programs write, or has lost its quotes.
const TAG =
  /^\[\s*([\w+#=:-]+)(?:\s*"(?:((?:[^"\\\r\n]|\\.)*)|([^\r\n]*?))"\s*|[ \t]+([^"\]\s][^"\]\r\n]*))\]/;
/** One that has lost a quote or its closing bracket. */
const BROKEN_TAG = /^\[\s*([\w+#=:-]+)()()[ \t]*(?=[^\]\r\n]*["“”])([^\]\r\n]*)\]?/;
const TAG_LINE = /[\r\n][ \t]*\[\w+[ \t]+"/;
/** A tag on the line after something that is no tag. */
const NEXT_GAME = /[\r\n](?![ \t]*\[|\n)(?:[^\r\n]*(?:\r\n?|\n))(?=[ \t]*\[\w+[ \t]+")/g;
const LIKE_A_MOVE = /(?<![a-z]{3})[a-z]\d|[O0]-[O0]/i;
/** The tags that change how a game is read, which are known in any case. */
const READ_TAGS = ['FEN', 'Variant', 'Result', 'Event'];
const EN_PASSANT = /^(e\.?p\.?|en|passant)[+#!?]*$/;
const BLANK_LINE = /\n[ \t\r]*\n|\r[ \t]*\r/;
const NO_SCORE = /^0[-\u2010-\u2015]0$/;

const overLimit = (of: 'nesting' | 'tags' | 'entries' | 'games'): PgnRefusal => ({
  code: 'over-limit',
  of,
  limit: PGN_LIMITS[of],
});

class Reader {
  private game: PgnGame = { tags: new Map(), entries: [] };
  private finished = 0;
  private depth = 0;
  private moves = 0;
  /** Half-moves since White's last move number, counted from 0. Null until there is one. */
  private sinceNumber: number | null = null;
  private afterNumber = false;
  private lastMoveWasNumbered = false;
  /** A piece's letter that a space parts from its square. */
  private letter = '';
  /** Where the next } is, kept so that many unclosed comments cost one search. */
  private commentEnd = 0;

  constructor(private readonly tokens: Tokens) {}

  private skipComment(start: number): PgnRefusal | null {
    const { text } = this.tokens;
    if (this.commentEnd >= 0 && this.commentEnd <= start) this.commentEnd = text.indexOf('}', start);
    const end = this.commentEnd;
    const body = text.slice(start + 1, Math.max(end, 0));
    // A later game's comment must not close this one, or the games between would vanish.
    if (end < 0 || (body.includes('{') && TAG_LINE.test(body))) return { code: 'unclosed-comment' };
    this.tokens.skipTo(end + 1);
    if (this.depth > 0) return null;
    for (const [, note = ''] of body.matchAll(/\[%([^[\]]*)\]/g)) {
      if (this.game.entries.length > PGN_LIMITS.entries) return overLimit('entries');
      const words = note.trim().slice(0, PGN_LIMITS.tagLength);
      this.game.entries.push({ kind: 'note', text: words.replace(/\s+/g, ' ') });
    }
    return null;
  }

  private readTag(start: number): PgnRefusal | null {
    const line = this.tokens.text.slice(start, start + PGN_LIMITS.tagLength);
    const [whole, name = '', escaped, loose, bare = ''] = TAG.exec(line) ?? BROKEN_TAG.exec(line) ?? [];
    if (!whole) return { code: 'not-a-tag', text: line, limit: PGN_LIMITS.tagLength };
    this.game.tags.set(
      READ_TAGS.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name,
      escaped?.replace(/\\(["\\])/g, '$1') || loose || bare.trim().replace(/^["'“”„‘’«]|["'“”‘’»]$/g, ''),
    );
    this.tokens.skipTo(start + whole.length);
    return this.game.tags.size > PGN_LIMITS.tags ? overLimit('tags') : null;
  }

  private readMark({ text, start }: Token): PgnRefusal | null {
    if (text === '{') return this.skipComment(start);
    if (text === '[') return this.depth > 0 ? { code: 'unclosed-variation' } : this.readTag(start);
    if (text === '(') return ++this.depth > PGN_LIMITS.nesting ? overLimit('nesting') : null;
    if (text !== ')') return this.depth > 0 ? null : this.addMove(text);
    if (this.depth > 0) this.depth--;
    // Some people number their moves "1) e4".
    else if (!this.afterNumber) return { code: 'unopened-variation' };
    return null;
  }

  private addMove(text: string): PgnRefusal | null {
    this.game.entries.push({ kind: 'move', text: this.letter + text });
    this.moves++;
    if (this.sinceNumber !== null) this.sinceNumber++;
    this.lastMoveWasNumbered = this.afterNumber;
    this.afterNumber = false;
    this.letter = '';
    return this.game.entries.length > PGN_LIMITS.entries ? overLimit('entries') : null;
  }

  private readWord(text: string): PgnRefusal | null {
    const last = this.game.entries.at(-1);
    // After a move, N marks a novelty.
    if (!this.letter && /^[A-Z♔-♟]$/.test(text) && (text !== 'N' || this.afterNumber)) this.letter = text;
    // For a Biawn or a Quawn, "e.p." tells the capture from the quiet move.
    else if (last?.kind === 'move' && EN_PASSANT.test(text)) last.text = `${last.text.split(' ')[0]} e.p.`;
    else if (!isAnnotation(text)) return this.addMove(text);
    return null;
  }

  private take(token: Token): PgnRefusal | null {
    if (token.kind === 'mark') return this.readMark(token);
    if (this.depth > 0) return null;
    if (token.kind === 'word') return this.readWord(token.text);
    this.afterNumber = true;
    this.sinceNumber = /\. ?\.|…/.test(token.text) ? 1 : 0;
    return null;
  }

  /** A game ends without a result where tags follow its moves, or its numbers start again. With neither, a blank line ends it. */
  private opensGame({ kind, text, start }: Token, gap: string): boolean {
    const isBare = this.moves > 0 && this.game.tags.size === 0 && this.sinceNumber === null;
    if (kind === 'word') return isBare && BLANK_LINE.test(gap) && !isAnnotation(text);
    const before = this.tokens.text.charAt(start - 1);
    if (kind === 'number') return /^0*1 ?\.? *$/.test(text) && this.moves > (/[\r\n]/.test(before) ? 0 : 1);
    const repeatsEvent = this.game.tags.has('Event') && this.tokens.text.startsWith('[Event ', start);
    return text === '[' && (this.moves > 0 || repeatsEvent);
  }

  /** 0-0 is the score of a game that both sides lost, where the Result tag says so or White's move would have a number. */
  private dropNoScore(): void {
    const { entries, tags } = this.game;
    const last = entries.findLastIndex(({ kind }) => kind === 'move');
    if (!NO_SCORE.test(entries[last]?.text ?? '') || this.lastMoveWasNumbered) return;
    if (NO_SCORE.test(tags.get('Result') ?? '') || this.sinceNumber === 3) entries.splice(last, 1);
  }

  private finish(hasResult: boolean): PgnGame {
    if (this.letter) this.addMove('');
    if (!hasResult) this.dropNoScore();
    const { game } = this;
    this.game = { tags: new Map(), entries: [] };
    this.finished++;
    this.moves = 0;
    this.sinceNumber = null;
    this.afterNumber = false;
    return game;
  }

  private get isEmpty(): boolean {
    return this.moves === 0 && this.game.tags.size === 0;
  }

  /** A title, a signature or stray bytes between games. */
  private get isProse(): boolean {
    const { tags, entries } = this.game;
    return tags.size === 0 && !entries.some(({ text }) => LIKE_A_MOVE.test(text));
  }

  /** Drops the game with a fault at `start`, and goes on where the next one's tags begin. */
  private abandon(start: number): void {
    const { text } = this.tokens;
    const isAtTag = this.depth > 0 && text.charAt(start) === '[' && /[\r\n]/.test(text.charAt(start - 1));
    const isInMoves = text.charAt(start) !== '[' || this.moves > 0;
    const search = isInMoves ? new RegExp(TAG_LINE, 'g') : NEXT_GAME;
    search.lastIndex = start;
    const found = isAtTag ? null : search.exec(text);
    this.tokens.skipTo(isAtTag ? start : !found ? text.length : isInMoves ? found.index : search.lastIndex);
    this.depth = 0;
    this.finish(true);
  }

  *games(): Generator<Result<PgnGame, PgnRefusal>> {
    let last = '';
    for (let token = this.tokens.next(); token; token = this.tokens.next()) {
      const before = last;
      last = token.text;
      if (token.kind === 'gap') continue;
      if (this.finished >= PGN_LIMITS.games) return yield refuse(overLimit('games'));
      if (token.kind === 'result') {
        // A result that is written twice ends one game.
        if (this.depth === 0 && !(this.isEmpty && this.finished > 0)) yield accept(this.finish(true));
        continue;
      }
      if (this.depth === 0 && this.opensGame(token, before)) {
        const { isProse } = this;
        const game = this.finish(false);
        if (!isProse) yield accept(game);
      }
      const fault = this.take(token);
      if (!fault) continue;
      this.abandon(token.start);
      yield refuse(fault);
    }
    if (this.depth > 0) yield refuse({ code: 'unclosed-variation' });
    else if (!this.isProse) yield accept(this.finish(false));
  }
}

/** The games of a file, one at a time. A game that cannot be read is a refusal, and the rest follow. */
export const readPgn = (text: string): Generator<Result<PgnGame, PgnRefusal>> =>
  new Reader(new Tokens(text)).games();
