import { signed } from '../../engine/dice/dice-table.js';
import { percent } from '../../engine/dice/odds.js';
import type { Marks } from '../../engine/marks.js';
import type { Puzzle } from '../../engine/puzzle.js';
import { byTurn } from '../../engine/record/deeds.js';
import type { View } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import type { GameEvent } from '../../engine/state/events.js';
import { equipsOf } from '../../engine/state/table.js';
import { variantOf } from '../../engine/variants/index.js';
import {
  type ByColor,
  byColor,
  COLORS,
  type Color,
  capitalize,
  counted,
  listed,
} from '../../engine/vocabulary.js';
import type { Board } from '../../study/boards/boards.js';
import { puzzlesOf } from '../../study/puzzles/catalog.js';
import type { Solver } from '../../study/puzzles/solvers.js';
import { attemptsOf, offerOf, playedOut } from '../../study/puzzles/solving.js';
import { cardFace, cardName } from '../../words/card-faces.js';
import { cardEventWords } from '../../words/cards.js';
import { moveList } from '../../words/move-list.js';
import { moveWords } from '../../words/moves.js';
import { pieceLabel } from '../../words/position.js';
import { shortTaskWords, taskWords } from '../../words/puzzles.js';
import { say } from '../../words/say.js';
import { standingWords } from '../../words/unconverted.js';
import { boardButton, openId, type Screen } from '../boards/study.js';
import { button } from '../controls.js';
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

/** On a phone the text scrolls away, so the picture itself states the task. */
export const puzzleNames = (puzzle: Puzzle, solver: Color): ByColor<string[]> =>
  byColor((color) => [capitalize(color) + (color === solver ? `: ${shortTaskWords(puzzle)}` : '')]);

export const targetMarks = (puzzle: Puzzle): Marks =>
  puzzle.goal === 'attack' ? { exposed: [puzzle.target] } : {};

/** A solver may never have seen these cards. */
export function cardLines(view: View): string[] {
  const inPlay = [
    ...view.pieces.flatMap((piece) =>
      equipsOf(piece).map(({ id }) => `${cardName(id)} on ${pieceLabel(piece)}`),
    ),
    ...COLORS.flatMap((color) =>
      view.fields[color].map(({ id }) => `${capitalize(color)}'s ${cardName(id)}`),
    ),
  ];
  const hand = [...new Set(view.hand.map(({ id }) => id))].map((id) => {
    const copies = view.hand.filter((card) => card.id === id).length;
    return `- **${cardName(id)}**${copies > 1 ? ` ×${copies}` : ''}: ${cardFace(view, id).text}`;
  });
  return [...hand, ...(inPlay.length > 0 ? [`-# In play: ${inPlay.join(', ')}.`] : [])];
}

export function wrongWords(puzzle: Puzzle, move: MoveOffer | null, isLast: boolean): string {
  if (puzzle.goal !== 'attack') {
    const why = {
      mate: isLast ? 'is not checkmate' : 'does not force mate in time',
      gain: 'is not the move that wins',
    };
    return `❌ **${move?.san}** ${why[puzzle.goal]}. Try again.`;
  }
  const why =
    move?.met?.square === puzzle.target
      ? `**${move.san}** wins ${percent(move.chance ?? 0)} of the time, and you can do better`
      : `${move ? `**${move.san}**` : 'That'} ends your turn without attacking ${puzzle.target}`;
  return `❌ ${why}. Try again from the start.`;
}

/** The solver's next move, as it is in the solution. */
function nextMove(puzzle: Puzzle, { line }: Board): MoveOffer | null {
  const index = puzzle.goal === 'attack' ? puzzle.plays.length : line.length;
  return offerOf(playedOut(puzzle).before[index], attemptsOf(puzzle)[index]?.action);
}

function hintWords(puzzle: Puzzle, move: MoveOffer): string {
  const mover = standingWords({ roles: move.piece, square: move.from });
  return puzzle.goal === 'attack'
    ? `💡 Play ${counted(puzzle.plays.length, 'card')}, and attack with ${mover}.`
    : `💡 Look at ${mover}.`;
}

function stepWords(event: GameEvent): string[] {
  if (event.type === 'card') return [`- **${cardName(event.card)}**: ${cardEventWords(event)}.`];
  return event.type === 'move'
    ? [`- **${event.san}**: ${capitalize(event.color)}'s ${moveWords(event)}.`]
    : [];
}

function answerWords(puzzle: Puzzle, { line }: Board): string {
  const steps = playedOut(puzzle)
    .deeds.slice(line.length)
    .flatMap(({ events }) => events.flatMap(stepWords));
  return lines(
    `**The answer**${puzzle.goal === 'attack' ? `, which wins ${percent(puzzle.chance)} of the time` : ''}:`,
    ...steps,
  );
}

function solvedWords(puzzle: Puzzle, { deeds }: Board): string {
  const line = moveList(byTurn(deeds));
  return puzzle.goal === 'attack'
    ? `✅ **Solved!** ${line} wins ${percent(puzzle.chance)} of the time, the best there is. The board shows it won.`
    : `✅ **Solved!** ${line}`;
}

function aboutWords(puzzle: Puzzle): string {
  const themes = puzzle.goal === 'attack' ? [] : puzzle.themes.map((theme) => say(`motif-${theme}`));
  return `-# Difficulty about ${puzzle.difficulty}, by our estimate.${themes.length > 0 ? ` It turns on ${listed(themes)}.` : ''}`;
}

function standingLine(
  puzzle: Puzzle,
  { isRated, isResumed, day }: PuzzleNotes,
  solver: Solver,
  isDone: boolean,
): string {
  const { rating, streak, bestStreak, change, results, hints } = solver;
  const points = isRated && change?.id === puzzle.id ? ` (${signed(change.points)})` : '';
  const figures = `Your puzzle rating is ${Math.round(rating)}${points}, and your streak ${streak}${bestStreak > streak ? ` (best ${bestStreak})` : ''}.`;
  const result = results[puzzle.id];
  const notes = [
    !isRated &&
      (day === undefined
        ? `You have tried all ${puzzlesOf(puzzle.variant).length} ${variantOf(puzzle.variant).name} puzzles, so this is a repeat, and not rated.`
        : 'You have tried this one before, so it is not rated.'),
    isRated && result === 'hinted' && 'With a hint it counts as half.',
    isRated && result === 'missed' && 'Only your first try is rated.',
    day !== undefined && result === 'shown' && 'As you saw the answer, the post does not count you.',
    !result && isResumed && 'You had not finished this one.',
    !result &&
      !isDone &&
      (hints.includes(puzzle.id)
        ? 'With a hint it counts as half.'
        : 'A hint makes it count as half, and the answer as a miss.'),
  ];
  return `-# ${[figures, ...notes].filter(Boolean).join(' ')}`;
}

function progressWords(puzzle: Puzzle, { deeds, mover }: Board): string[] {
  if (puzzle.goal === 'attack') return ['Play the cards that help, then attack.', ...cardLines(mover)];
  const [own, reply] = deeds
    .slice(-2)
    .flatMap(({ events }) => events.filter((event) => event.type === 'move'));
  return own && reply
    ? [`✅ **${own.san}** is right. The reply is **${reply.san}**: ${moveWords(reply)}.`]
    : [];
}

export function puzzleScreen(puzzle: Puzzle, board: Board, notes: PuzzleNotes, solver: Solver): Screen {
  const { start, line, done } = board;
  const isAttack = puzzle.goal === 'attack';
  const title = `**${variantOf(puzzle.variant).name} puzzle**: ${taskWords(puzzle, start.view)}.`;
  const standing = standingLine(puzzle, notes, solver, done);
  const names = puzzleNames(puzzle, start.view.turn);
  if (done) {
    const move = notes.showsAnswer ? nextMove(puzzle, board) : null;
    return {
      text: lines(title, (move ? answerWords : solvedWords)(puzzle, board), standing, aboutWords(puzzle)),
      marks: move ? { arrows: [{ from: move.from, to: move.to, kind: 'better' }] } : {},
      buttons: [
        button('Next puzzle', openId('puzzle', puzzle.variant), 'main'),
        move !== null && boardButton(board, 'Play it through', 'again'),
      ],
      names,
    };
  }
  const isHinted = isAttack ? notes.hintAt !== undefined : notes.hintAt === line.length;
  const hinted = isHinted ? nextMove(puzzle, board) : null;
  return {
    text: lines(title, ...progressWords(puzzle, board), hinted && hintWords(puzzle, hinted), standing),
    marks: { ...targetMarks(puzzle), ...(hinted && { selected: [hinted.from] }) },
    buttons: [
      isAttack && line.length > 0 && boardButton(board, 'Undo', 'undo'),
      !hinted && boardButton(board, 'Hint', 'hint'),
      boardButton(board, 'Answer', 'answer', 'danger'),
    ],
    names,
  };
}
