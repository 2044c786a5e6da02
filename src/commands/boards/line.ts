import { byTurn } from '../../engine/record/deeds.js';
import { UNKNOWN_CARD } from '../../engine/rules/view.js';
import { positionMark } from '../../engine/state/position-mark.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { capitalize } from '../../engine/vocabulary.js';
import { type Look, lookAt } from '../../games/play/look.js';
import { addTriedPremove } from '../../games/play/premoves.js';
import { EnglishRefusal } from '../../games/refusal.js';
import { pastId } from '../../messages/boards/past.js';
import { boardButton, LINE_NAMES } from '../../messages/boards/study.js';
import { type Button, button } from '../../messages/controls.js';
import { lines } from '../../messages/text.js';
import type { Board } from '../../study/boards/boards.js';
import { lineStart, premoveIn } from '../../study/boards/lines.js';
import { mayPremove } from '../../study/boards/pretend.js';
import { shareLine } from '../../study/boards/sharing.js';
import { moveList } from '../../words/move-list.js';
import { premoveWords } from '../../words/moves.js';
import type { Call } from '../command.js';
import type { StudyKind } from './kind.js';
import { requireInThread, SHARED, spotIn } from './positions.js';

// Its subject is a game, a turn and the side at the bottom: `abc123-24-white`.

const gameOf = ({ backend, actor }: Call, subject: string): Promise<Look> =>
  lookAt(backend, actor, subject.split('-')[0] ?? '');

function advice({ line, view }: Board, look: Look, isPresent: boolean): string | false {
  if (line.length < 2 && isPresent && mayPremove(look.view))
    return "-# Play your opponent's move and your reply, and you can save them as a premove.";
  return (
    view.hand.some(({ id }) => id === UNKNOWN_CARD) &&
    '-# Cards that you draw here are unknown, and cannot be played.'
  );
}

/** It says so itself once the line is saved, as on a phone the text is out of sight. */
function premoveButton(board: Board, look: Look): Button | false {
  const moves = premoveIn(board, look);
  if (moves.length === 0) return false;
  return look.premoves.some((saved) => moves.every((move, index) => saved[index] === move))
    ? { ...boardButton(board, 'Premove saved', 'premove'), disabled: true }
    : boardButton(board, 'Save as premove', 'premove', 'yes');
}

/** Trying moves for both sides, from any position of a real game. */
export const line: StudyKind = {
  name: 'line',

  async open(call, subject) {
    const look = await gameOf(call, subject);
    const { turn, side } = spotIn(look, ...subject.split('-').slice(1, 3));
    const view = look.view.phase === 'setup' ? look.view : await lineStart(call.backend, look, turn ?? 0);
    if (view.phase !== 'play')
      throw new EnglishRefusal(
        'no move can be made in that position; choose another from **History** in `/board`',
      );
    return { start: { view }, side };
  },

  async show(call, board) {
    const look = await gameOf(call, board.subject);
    const { game } = look;
    const from = board.start.view;
    const isPresent = positionMark(from) === positionMark(look.view);
    const isBegun = board.line.length > 0;
    return {
      text: lines(
        `**A private line**, from ${capitalize(from.turn)}'s move ${from.moveNumber}. Nothing here is played in the game.`,
        isBegun && moveList(byTurn(board.deeds)),
        advice(board, look, isPresent),
      ),
      names: LINE_NAMES,
      buttons: [
        isBegun && boardButton(board, 'Undo', 'undo', 'main'),
        premoveButton(board, look),
        isBegun && look.view.phase === 'over' && boardButton(board, 'Share to thread', 'share', 'yes'),
        boardButton(board, 'Danger', 'danger'),
        boardButton(board, 'Flip', 'flip'),
        button(
          'Leave',
          isPresent ? ['flip', game.id, board.side] : pastId(game.id, turnsPlayed(from), board.side),
        ),
      ],
    };
  },

  presses: {
    async premove(call, board) {
      const look = await gameOf(call, board.subject);
      const moves = premoveIn(board, look);
      if (moves.length === 0)
        throw new EnglishRefusal(
          'the game has gone on, so this line is no premove now; `/board` shows where it stands',
        );
      const { id, version } = look.game;
      const { dropped } = await addTriedPremove(call.backend, call.actor, { id, version }, moves);
      return {
        say: lines(
          `**Premove saved**: ${premoveWords(moves)}.`,
          ...dropped.map((old) => `-# It replaces: ${premoveWords(old)}.`),
        ),
      };
    },

    async share(call, board) {
      const look = await gameOf(call, board.subject);
      requireInThread(call, look);
      await shareLine(call.backend, call.actor, look, { ...board, turn: turnsPlayed(board.start.view) });
      return { say: SHARED };
    },
  },
};
