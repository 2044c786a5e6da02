import { type Dialect, IN_MOVE, readsOtherwise, withName } from '../../engine/notation/dialect.js';
import type { MoveRefusal } from '../../engine/notation/move-refusal.js';
import { moveWritten, soleMove } from '../../engine/notation/read-move.js';
import { readMove, writtenMove } from '../../engine/rules/moves.js';
import { type Ending, pretend } from '../../engine/rules/pretend.js';
import type { ActionRefusal } from '../../engine/state/refusals.js';
import type { GameState } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import { accept, quoted, refuse, type Square } from '../../engine/vocabulary.js';
import { phrase } from '../../phrases/phrase.js';
import { type Premove, stepOf } from '../premove-list.js';
import { Refusal, RuleRefusal } from '../refusal.js';

export const MAX_MOVES = 12;
const MAX_WORDS = 200;
const MAX_WORDS_IN_MOVE = 20;

interface Word {
  text: string;
  /** What stands before it. A move may run over a comma, but never over an "if" or a "then". */
  after: 'space' | 'comma' | 'then' | 'if';
  /** What is said after it of how its move's battle ends. */
  verdict?: Verdict;
}

interface Verdict {
  verb: string;
  /** Who is said to win or lose, if not the attack. */
  subject: 'i' | 'they' | undefined;
}

/** "(held)", "and wins", "but my pawn holds", "and I lose". */
const VERDICT =
  /(?:,? ?\b(?:and|but) )?\(?(?:\b(i|they|it|(?:the|my|their) [\p{L}\d]+) )?(?:\bis )?(?<!to )\b(held|holds?|wins?|won|fails?|loses?|lost)\b\)?/giu;
const TAKE_BACK = /\b(?:(?:takes?|captures?) (?:it )?back|recaptures?|retakes?)\b/i;

/** A defender that is named is its owner's: "my pawn wins" is "I win". */
const subjectOf = (said = ''): string =>
  /^(i$|my )/i.test(said) ? 'i' : /^the(y|ir)/i.test(said) ? 'they' : '';

function endingOf({ verb, subject }: Verdict, isReply: boolean): Ending {
  if (verb.startsWith('h')) return 'hold';
  const isAttacker = !subject || (subject === 'i') === isReply;
  return verb.startsWith('w') === isAttacker ? 'win' : 'hold';
}

/** Only what stands between the moves, so that a refusal can quote a move as it was typed. */
const withEnglishLinks = ({ lines }: Dialect, text: string): string =>
  lines
    .gloss(text)
    .map(({ text, meanings: [english = IN_MOVE] }) => (english === IN_MOVE ? text : english))
    .join('');

function wordsOf(text: string, hasDice: boolean): Word[] {
  // A second "if" could mean "or else" as well as "and after that".
  if (text.replace(/\bafter that,? if\b/gi, '').split(/\bif\b/i).length > 2)
    throw new Refusal('premove-two-ifs');
  const plain = text
    .replace(/[*`⚠]|\ufe0f|^\W*\/premove( line:)?/g, '')
    .replace(/\b(and )?after that\b|;/gi, ' then ')
    .replace(VERDICT, (all, subject, verb) => (hasDice ? ` \0${verb}:${subjectOf(subject)} ` : all));
  const words: Word[] = [];
  let after: Word['after'] = 'space';
  for (const token of plain.match(/,|[^\s,]+/g) ?? []) {
    const lower = token.toLowerCase();
    const [, verb, subject] = /^\0(\w+):(i|they)?$/.exec(lower) ?? [];
    if (verb) Object.assign(words.at(-1) ?? {}, { verdict: { verb, subject } });
    else if (lower === 'if' || lower === 'then') after = lower;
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
    if ((text.match(/\p{L}\d/gu) ?? []).length > 2) break;
    spans.push({ text, end: start + offset + 1 });
    if (word.verdict) break;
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

const movesIn = (line: Premove[]): string => line.map((each) => stepOf(each).move).join(' ');

/** Moves to choose from, written so that sending one back does not bring the same question. */
const toSendAgain = (sans: string[], dialect: Dialect | undefined): string[] =>
  dialect && sans.some((san) => readsOtherwise(dialect, san))
    ? sans.map((san) => withName(dialect, san))
    : sans;

/** Spaces stand both between moves and inside them, so this tries every way to cut the words into legal moves. */
class LineSearch {
  readonly lines = new Map<string, Premove[]>();
  readonly failures: Failure[] = [];
  /** Some cut used all the words, and stopped at the opponent's move. */
  lacksReply = false;
  /** A move that was said to win or to be held, and is no attack. */
  noBattle: string | undefined;
  private readonly seen = new Set<string>();

  constructor(
    private readonly words: Word[],
    private readonly dialect: Dialect | undefined,
    /** Knook listed the line, so its notation is English. */
    private readonly isListed: boolean,
  ) {}

  private read({ table }: GameState, text: string, isFirstWord: boolean) {
    const { dialect, isListed } = this;
    if (!dialect) return isFirstWord ? soleMove(readMove(table, text)) : writtenMove(table, text);
    const reading = readMove(table, text, dialect);
    if (reading.kind !== 'choices') return soleMove(reading);
    const written = moveWritten(reading.choices, text);
    if (written && (isListed || !(isFirstWord || readsOtherwise(dialect, text)))) return accept(written);
    const sans = reading.choices.map(({ san }) => san);
    return refuse({ code: 'ambiguous-move', sans: toSendAgain(sans, dialect) });
  }

  /** `mover` is where the piece that moved last now stands. */
  from(state: GameState, start: number, line: Premove[], mover?: Square): void {
    const word = this.words[start];
    if (!word && line.length % 2 === 0) this.lines.set(movesIn(line), line);
    else if (!word || (word.after === 'if' && line.length % 2 === 1)) this.lacksReply = true;
    else if (line.length === MAX_MOVES) throw new Refusal('premove-too-long', { most: MAX_MOVES });
    else for (const span of spansFrom(this.words, start)) this.through(state, start, span, line, mover);
  }

  private through(
    state: GameState,
    start: number,
    { text, end }: { text: string; end: number },
    line: Premove[],
    mover?: Square,
  ) {
    const fail = (why: ActionRefusal) =>
      void this.failures.push({ start, end, index: line.length, text, why });
    const illegal = (why: MoveRefusal) => fail({ code: 'illegal-move', why });
    // A phone capitalises the first word, so there "B1c3" may as well be two squares.
    const isFirstWord = start === 0 && this.words[0]?.after === 'space';
    const meant = mover ? text.replace(TAKE_BACK, `take ${mover}`) : text;
    const move = this.read(state, meant, isFirstWord);
    if (state.table.outcome) return fail({ code: 'game-over' });
    if (!move.ok) return illegal(move.reason);
    const { san, battle, from, to } = move.value;
    const verdict = this.words[end - 1]?.verdict;
    if (verdict && !battle) {
      this.noBattle = san;
      return;
    }
    const ending = verdict && endingOf(verdict, line.length % 2 === 1);
    const longer = [...line, ending ? { move: san, ending } : san];
    const key = `${end} ${movesIn(longer)}`;
    if (this.seen.has(key)) return;
    this.seen.add(key);
    const step = pretend(state, state.table.turn, { type: 'move', move: san }, ending);
    if (!step.ok) return fail(step.reason);
    const stayed = ending === 'hold' || move.value.chance === 0 || move.value.afar || move.value.wounds;
    this.from(step.value.state, end, longer, stayed ? from : to);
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

/** Reads "if Nf3, then d5", "e2 e4, e7 e5", moves in words, or a line as Knook lists it. An attack wins unless it is said not to. */
export function readLine(state: GameState, text: string, dialect?: Dialect): Premove[] {
  const words = wordsOf(
    dialect ? withEnglishLinks(dialect, text) : text,
    variantOf(state.table.variant).battles,
  );
  if (words.length === 0) throw new Refusal('premove-shape');
  const search = new LineSearch(words, dialect, text.includes('**'));
  search.from(state, 0, []);
  const [line, other] = search.lines.values();
  const spelled = (moves: Premove[]) =>
    toSendAgain(movesIn(moves).split(' '), dialect).join(dialect ? ', ' : ' ');
  if (line && other) throw new Refusal('premove-ambiguous', { line: spelled(line), other: spelled(other) });
  if (line) return line;
  if (search.noBattle) throw new Refusal('premove-no-battle', { move: search.noBattle });
  const failure = likeliest(words, search.failures);
  if (!failure || search.lacksReply) throw new Refusal('premove-shape');
  const key = failure.index % 2 ? 'premove-bad-reply' : 'premove-bad-move';
  throw new RuleRefusal(failure.why, phrase(key, { text: quoted(failure.text) }));
}
