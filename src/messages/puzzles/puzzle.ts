import { signed } from '../../engine/dice/dice-table.js';
import type { Marks } from '../../engine/marks.js';
import type { Puzzle } from '../../engine/puzzle.js';
import { byTurn } from '../../engine/record/deeds.js';
import type { View } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import type { GameEvent } from '../../engine/state/events.js';
import { equipsOf } from '../../engine/state/table.js';
import { type ByColor, byColor, COLORS, type Color } from '../../engine/vocabulary.js';
import { cardNoun, chanceNoun, colorNoun, standingNoun, variantNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import type { Board } from '../../study/boards/boards.js';
import { puzzlesOf } from '../../study/puzzles/catalog.js';
import type { Solver } from '../../study/puzzles/solvers.js';
import { attemptsOf, offerOf, playedOut } from '../../study/puzzles/solving.js';
import { cardFace, cardName } from '../../words/card-faces.js';
import { cardEventWords } from '../../words/cards.js';
import { moveList } from '../../words/move-list.js';
import { movePhrase } from '../../words/moves.js';
import { pieceLabel } from '../../words/position.js';
import { shortTaskWords, taskWords } from '../../words/puzzles.js';
import { labelled, say } from '../../words/say.js';
import { boardButton, openId, type Screen } from '../boards/study.js';
import { button } from '../controls.js';
import { type Part, spare } from '../phone.js';
import { lines } from '../text.js';

/** What a puzzle's board remembers. */
export type PuzzleNotes = {
  puzzle: string;
  /** It had no result when the board was opened. */
  isRated: boolean;
  isResumed: boolean;
  /** The day of the post that opened it. */
  day?: number;
  /** The length of the line at which a hint was given. */
  hintAt?: number;
  showsAnswer?: boolean;
};

/** The picture itself states the task. */
export const puzzleNames = (puzzle: Puzzle, solver: Color): ByColor<string[]> =>
  byColor((color) => [
    color === solver
      ? say('puzzle-name', { color: colorNoun(color), task: shortTaskWords(puzzle) })
      : say(colorNoun(color)),
  ]);

export const targetMarks = (puzzle: Puzzle): Marks =>
  puzzle.goal === 'attack' ? { exposed: [puzzle.target] } : {};

/** A solver may never have seen these cards. */
export function cardLines(view: View): string[] {
  const inPlay = [
    ...view.pieces.flatMap((piece) =>
      equipsOf(piece).map(({ id }) =>
        say('puzzle-card-on', { card: cardNoun(id), piece: pieceLabel(piece) }),
      ),
    ),
    ...COLORS.flatMap((color) =>
      view.fields[color].map(({ id }) =>
        say('puzzle-field-card', { color: colorNoun(color), card: cardNoun(id) }),
      ),
    ),
  ];
  const hand = [...new Set(view.hand.map(({ id }) => id))].map((id) => {
    const copies = view.hand.filter((card) => card.id === id).length;
    return `- ${labelled(`**${cardName(id)}**${copies > 1 ? ` ×${copies}` : ''}`, cardFace(view, id).text)}`;
  });
  return [
    ...hand,
    ...(inPlay.length > 0 ? [`-# ${say('puzzle-in-play', { cards: inPlay.join(', ') })}`] : []),
  ];
}

export function wrongWords(puzzle: Puzzle, move: MoveOffer | null, isLast: boolean): string {
  const san = move?.san ?? '';
  if (puzzle.goal === 'gain') return say('puzzle-no-gain', { san });
  if (puzzle.goal !== 'attack') return say(isLast ? 'puzzle-not-mate' : 'puzzle-slow-mate', { san });
  if (move?.met?.square === puzzle.target)
    return say('puzzle-poor-odds', { san, chance: chanceNoun(move.chance ?? 0) });
  return say(move ? 'puzzle-other-move' : 'puzzle-no-attack', { san, square: puzzle.target });
}

/** The solver's next move, as it is in the solution. */
function nextMove(puzzle: Puzzle, { line }: Board): MoveOffer | null {
  const index = puzzle.goal === 'attack' ? puzzle.plays.length : line.length;
  return offerOf(playedOut(puzzle).before[index], attemptsOf(puzzle)[index]?.action);
}

function hintWords(puzzle: Puzzle, move: MoveOffer): string {
  const piece = standingNoun({ roles: move.piece, square: move.from });
  return puzzle.goal === 'attack'
    ? say('puzzle-hint-cards', { count: puzzle.plays.length, piece })
    : say('puzzle-hint', { piece });
}

function stepWords(event: GameEvent): string[] {
  if (event.type === 'card')
    return [`- ${say('event-effect-brief', { card: cardNoun(event.card), result: cardEventWords(event) })}`];
  return event.type === 'move'
    ? [`- ${say('puzzle-step', { san: event.san, color: colorNoun(event.color), move: movePhrase(event) })}`]
    : [];
}

function answerWords(puzzle: Puzzle, { line }: Board): string {
  const steps = playedOut(puzzle)
    .deeds.slice(line.length)
    .flatMap(({ events }) => events.flatMap(stepWords));
  return lines(
    puzzle.goal === 'attack'
      ? say('puzzle-answer-attack', { chance: chanceNoun(puzzle.chance) })
      : say('puzzle-answer'),
    ...steps,
  );
}

function solvedWords(puzzle: Puzzle, { deeds }: Board): string {
  const line = moveList(byTurn(deeds));
  return puzzle.goal === 'attack'
    ? say('puzzle-solved-attack', { line, chance: chanceNoun(puzzle.chance) })
    : say('puzzle-solved', { line });
}

function aboutWords(puzzle: Puzzle): string {
  const motifs = puzzle.goal === 'attack' ? [] : puzzle.themes.map((theme) => phrase(`motif-${theme}`));
  const about = `-# ${say('puzzle-difficulty', { difficulty: puzzle.difficulty })}`;
  return motifs.length > 0 ? `${about} ${say('puzzle-motifs', { motifs })}` : about;
}

function standingLine(
  puzzle: Puzzle,
  { isRated, isResumed, day }: PuzzleNotes,
  solver: Solver,
  isDone: boolean,
): Part {
  const { rating, streak, bestStreak, change, results, hints } = solver;
  const points = isRated && change?.id === puzzle.id ? ` (${signed(change.points)})` : '';
  const figures = say(bestStreak > streak ? 'puzzle-rating-best' : 'puzzle-rating', {
    rating: `${Math.round(rating)}${points}`,
    streak,
    best: bestStreak,
  });
  const result = results[puzzle.id];
  const isRetry = isResumed && result === 'missed';
  const notes = [
    !isRated &&
      !isRetry &&
      (day === undefined
        ? say('puzzle-all-tried', {
            count: puzzlesOf(puzzle.variant).length,
            variant: variantNoun(puzzle.variant),
          })
        : say('puzzle-tried-before')),
    isRated && result === 'hinted' && say('puzzle-hinted'),
    isResumed && !isDone && say('puzzle-resumed'),
    (isRated || isRetry) && result === 'missed' && say('puzzle-first-try'),
    day !== undefined && result === 'shown' && say('puzzle-not-counted'),
    !result && !isDone && (hints.includes(puzzle.id) ? say('puzzle-hinted') : say('puzzle-help-costs')),
  ];
  const noted = notes.filter(Boolean).join(' ');
  return spare(1, `-# ${figures} ${noted}`.trim(), spare(5, `-# ${points || !noted ? figures : noted}`));
}

function progressWords(puzzle: Puzzle, { deeds, mover }: Board): Part[] {
  if (puzzle.goal === 'attack')
    return [spare(2, say('puzzle-play-cards')), spare(4, lines(...cardLines(mover)))];
  const [own, reply] = deeds
    .slice(-2)
    .flatMap(({ events }) => events.filter((event) => event.type === 'move'));
  return own && reply
    ? [say('puzzle-reply', { san: own.san, reply: reply.san, move: movePhrase(reply) })]
    : [];
}

export function puzzleScreen(puzzle: Puzzle, board: Board, notes: PuzzleNotes, solver: Solver): Screen {
  const { start, line, done } = board;
  const isAttack = puzzle.goal === 'attack';
  const title = say('puzzle-title', {
    variant: variantNoun(puzzle.variant),
    task: taskWords(puzzle, start.view),
  });
  const standing = standingLine(puzzle, notes, solver, done);
  const names = puzzleNames(puzzle, start.view.turn);
  if (done) {
    const move = notes.showsAnswer ? nextMove(puzzle, board) : null;
    return {
      text: [
        title,
        (move ? answerWords : solvedWords)(puzzle, board),
        standing,
        spare(1, aboutWords(puzzle)),
      ],
      marks: move ? { arrows: [{ from: move.from, to: move.to, kind: 'better' }] } : { verdict: 'solved' },
      buttons: [
        button(say('puzzle-button-next'), openId('puzzle', puzzle.variant), 'main'),
        move !== null && boardButton(board, say('puzzle-button-replay'), 'again'),
      ],
      names,
      hasCaptions: true,
    };
  }
  const isHinted = isAttack ? notes.hintAt !== undefined : notes.hintAt === line.length;
  const hinted = isHinted ? nextMove(puzzle, board) : null;
  return {
    text: [
      spare(3, title, `**${names[start.view.turn][0]}**`),
      standing,
      ...progressWords(puzzle, board),
      hinted && hintWords(puzzle, hinted),
    ],
    marks: { ...targetMarks(puzzle), ...(hinted && { selected: [hinted.from] }) },
    buttons: [
      isAttack && line.length > 0 && boardButton(board, say('study-button-undo'), 'undo'),
      !hinted && boardButton(board, say('study-button-hint'), 'hint'),
      boardButton(board, say('study-button-answer'), 'answer', 'danger'),
    ],
    names,
    hasCaptions: true,
  };
}
