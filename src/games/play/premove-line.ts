import type { MoveRefusal } from '../../engine/notation/move-refusal.js';
import { soleMove } from '../../engine/notation/read-move.js';
import { act } from '../../engine/rules/act.js';
import { readMove, writtenMove } from '../../engine/rules/moves.js';
import type { ActionRefusal } from '../../engine/state/refusals.js';
import type { GameState } from '../../engine/state/table.js';
import { quoted } from '../../engine/vocabulary.js';
import { phrase } from '../../phrases/phrase.js';
import { Refusal, RuleRefusal } from '../refusal.js';

export const MAX_MOVES = 12;
const MAX_WORDS = 200;
const MAX_WORDS_IN_MOVE = 20;

interface Word {
  text: string;
  /** What stands before it. A move may run over a comma, but never over an "if" or a "then". */
  after: 'space' | 'comma' | 'then' | 'if';
}

function wordsOf(text: string): Word[] {
  // A second "if" could mean "or else" as well as "and after that".
  if (text.replace(/\bafter that,? if\b/gi, '').split(/\bif\b/i).length > 2)
    throw new Refusal('premove-two-ifs');
  const plain = text
    .replace(/[*`]|^\W*\/premove( line:)?/g, '')
    .replace(/\b(and )?after that\b|;/gi, ' then ');
  const words: Word[] = [];
  let after: Word['after'] = 'space';
  for (const token of plain.match(/,|[^\s,]+/g) ?? []) {
    const lower = token.toLowerCase();
    if (lower === 'if' || lower === 'then') after = lower;
    else if (token === ',') after = after === 'space' ? 'comma' : after;
    else if (!/^(\d+[.)]*|[.…]+|[-•→]|[-=]>|i|you|they|plays?|reply)$/.test(lower)) {
      words.push({ text: token, after });
      after = 'space';
    }
  }
  if (words.length > MAX_WORDS) throw new Refusal('premove-too-long', { most: MAX_MOVES });
  return words;
}

/** Every run of words from `start` that could be one move, the shortest first. */
function spansFrom(words: Word[], start: number): { text: string; end: number }[] {
  const spans = [];
  let text = '';
  for (const [offset, word] of words.slice(start, start + MAX_WORDS_IN_MOVE).entries()) {
    if (offset > 0 && (word.after === 'if' || word.after === 'then')) break;
    text = `${text} ${word.text}`.trim();
    if ((text.match(/[a-z]\d/gi) ?? []).length > 2) break;
    spans.push({ text, end: start + offset + 1 });
  }
  return spans;
}

interface Failure {
  start: number;
  end: number;
  index: number;
  text: string;
  why: ActionRefusal;
}

/** Spaces stand both between moves and inside them, so this tries every way to cut the words into legal moves. */
class LineSearch {
  readonly lines = new Map<string, string[]>();
  readonly failures: Failure[] = [];
  /** Some cut used all the words, and stopped at the opponent's move. */
  lacksReply = false;
  private readonly seen = new Set<string>();

  constructor(private readonly words: Word[]) {}

  from(state: GameState, start: number, line: string[]): void {
    const word = this.words[start];
    if (!word && line.length % 2 === 0) this.lines.set(line.join(' '), line);
    else if (!word || (word.after === 'if' && line.length % 2 === 1)) this.lacksReply = true;
    else if (line.length === MAX_MOVES) throw new Refusal('premove-too-long', { most: MAX_MOVES });
    else for (const span of spansFrom(this.words, start)) this.through(state, start, span, line);
  }

  private through(
    state: GameState,
    start: number,
    { text, end }: { text: string; end: number },
    line: string[],
  ) {
    const fail = (why: ActionRefusal) =>
      void this.failures.push({ start, end, index: line.length, text, why });
    const illegal = (why: MoveRefusal) => fail({ code: 'illegal-move', why });
    // A phone capitalises the first word, so there "B1c3" may as well be two squares.
    const isFirstWord = start === 0 && this.words[0]?.after === 'space';
    const move = isFirstWord ? soleMove(readMove(state.table, text)) : writtenMove(state.table, text);
    if (state.table.outcome) return fail({ code: 'game-over' });
    if (!move.ok) return illegal(move.reason);
    const longer = [...line, move.value.san];
    if (this.seen.has(`${end} ${longer}`)) return;
    this.seen.add(`${end} ${longer}`);
    const step = act(state, state.table.turn, { type: 'move', move: move.value.san });
    return step.ok ? this.from(step.value.state, end, longer) : fail(step.reason);
  }
}

/** Of the failures that got furthest, the one whose words were most likely meant as a move. */
function likeliest(words: Word[], failures: Failure[]): Failure | undefined {
  const furthest = Math.max(...failures.map(({ start }) => start));
  const last = failures.filter(({ start }) => start === furthest);
  const moves = last.filter(({ why }) => why.code !== 'illegal-move' || why.why.code !== 'not-a-move');
  const isBreak = (index: number) => index === 0 || words[index]?.after !== 'space';
  const isSetOff = ({ start, end }: Failure) => isBreak(start) && isBreak(end) && end - start < words.length;
  return moves.find(isSetOff) ?? moves[0] ?? last.find(isSetOff) ?? last[0];
}

/** Reads "if Nf3, then d5", "e2 e4, e7 e5", moves in words, or a line as Knook lists it, as SAN. */
export function readLine(state: GameState, text: string): string[] {
  const words = wordsOf(text);
  if (words.length === 0) throw new Refusal('premove-shape');
  const search = new LineSearch(words);
  search.from(state, 0, []);
  const [line, other] = search.lines.values();
  if (line && other) throw new Refusal('premove-ambiguous', { line: line.join(' '), other: other.join(' ') });
  if (line) return line;
  const failure = likeliest(words, search.failures);
  if (!failure || search.lacksReply) throw new Refusal('premove-shape');
  const key = failure.index % 2 ? 'premove-bad-reply' : 'premove-bad-move';
  throw new RuleRefusal(failure.why, phrase(key, { text: quoted(failure.text) }));
}
