import type { Puzzle } from '../../engine/puzzle.js';
import { findVariant, variantOf } from '../../engine/variants/index.js';
import { Refusal } from '../../games/refusal.js';
import { guildOf } from '../../games/servers/servers.js';
import { type PuzzleNotes, puzzleScreen, wrongWords } from '../../messages/puzzles/puzzle.js';
import type { Board } from '../../study/boards/boards.js';
import { findPuzzle } from '../../study/puzzles/catalog.js';
import { countSolver } from '../../study/puzzles/daily.js';
import {
  countResult,
  isUnfinished,
  nextPuzzle,
  noteHint,
  notePuzzleGiven,
  solverOf,
} from '../../study/puzzles/solvers.js';
import { judge, startOf } from '../../study/puzzles/solving.js';
import type { StudyKind, Verdict } from '../boards/kind.js';
import type { Call } from '../command.js';

// Its subject is a variant, or `usual` for the person's last, and gives their next puzzle in it.
// A daily post's is its puzzle and its day: `0a1b2c3d-20812`.

function puzzleWith(id: string): Puzzle {
  const found = findPuzzle(id);
  if (!found) throw new Refusal('puzzle-gone');
  return found;
}

const notesOf = ({ notes }: Board) => notes as PuzzleNotes;

/** For a press that means nothing once the puzzle is done, as from an older message. */
const whileOpen =
  (press: (call: Call, board: Board, puzzle: Puzzle) => Verdict) =>
  (call: Call, board: Board): Verdict =>
    board.done ? {} : press(call, board, puzzleWith(notesOf(board).puzzle));

/** Cards are judged together with their attack, so they go back together too. */
const cardsPlayed = ({ goal }: Puzzle, { line }: Board): number => (goal === 'attack' ? line.length : 0);

export const puzzle: StudyKind = {
  name: 'puzzle',

  async open({ backend, actor }, subject) {
    const solver = await solverOf(backend, actor.id);
    const [, id = subject, day] = /^(\w+)-(\d{1,6})$/.exec(subject) ?? [];
    const usual = async () => variantOf(solver.variant ?? (await guildOf(backend, actor.guildId)).variant);
    const variant = subject === 'usual' ? await usual() : findVariant(subject);
    const chosen = variant ? nextPuzzle(solver, variant) : puzzleWith(day ? id : '');
    const notes: PuzzleNotes = {
      puzzle: chosen.id,
      isRated: !solver.results[chosen.id],
      isResumed: isUnfinished(solver, chosen),
      ...(!variant && { day: Number(day) }),
    };
    return {
      start: { view: startOf(chosen) },
      notes,
      write: (change) => variant && notePuzzleGiven(change, actor, chosen),
    };
  },

  async show({ backend, actor }, board) {
    const notes = notesOf(board);
    return puzzleScreen(puzzleWith(notes.puzzle), board, notes, await solverOf(backend, actor.id));
  },

  ending: () => 'win',

  tried({ actor }, board) {
    const { puzzle: id, day } = notesOf(board);
    const tried = puzzleWith(id);
    const judgement = judge(tried, board);
    if (judgement.kind === 'goes-on')
      return { play: judgement.reply, ...(judgement.reply.length > 0 && { marks: { verdict: 'right' } }) };
    if (judgement.kind === 'wrong') {
      return {
        undo: cardsPlayed(tried, board) || 1,
        marks: { verdict: 'wrong' },
        lead: wrongWords(tried, judgement.move, board.line.length === tried.moves.length),
        write: (change) => countResult(change, actor, tried, 'missed'),
      };
    }
    return {
      done: true,
      async write(change) {
        const result = await countResult(change, actor, tried, 'solved');
        if (day !== undefined && result !== 'shown') await countSolver(change, actor, day, tried);
      },
    };
  },

  presses: {
    hint: whileOpen(({ actor }, { line }, hinted) => ({
      notes: { hintAt: line.length },
      write: (change) => noteHint(change, actor, hinted),
    })),
    answer: whileOpen(({ actor }, board, shown) => ({
      undo: cardsPlayed(shown, board),
      done: true,
      notes: { showsAnswer: true },
      write: (change) => countResult(change, actor, shown, 'shown'),
    })),
    // It takes the place of the board's own, which could take back the defence's reply.
    undo: whileOpen((_, board, open) => ({ undo: Math.min(1, cardsPlayed(open, board)) })),
    again: (_, board) => (notesOf(board).showsAnswer ? { done: false, notes: { showsAnswer: false } } : {}),
  },
};
