import { UNKNOWN_CARD } from '../../engine/rules/view.js';
import { positionMark } from '../../engine/state/position-mark.js';
import { turnsPlayed } from '../../engine/state/table.js';
import { type Look, lookAt } from '../../games/play/look.js';
import { mayPremove, type PremovePlan, planPremove } from '../../games/play/premove-plan.js';
import { addTriedPremove } from '../../games/play/premoves.js';
import { beginsWith } from '../../games/premove-list.js';
import { Refusal } from '../../games/refusal.js';
import { pastId } from '../../messages/boards/past.js';
import { boardButton, lineNames, lineSoFar, type Screen } from '../../messages/boards/study.js';
import { type Button, button } from '../../messages/controls.js';
import { spare } from '../../messages/phone.js';
import { lines } from '../../messages/text.js';
import { colorNoun } from '../../phrases/nouns.js';
import type { Board } from '../../study/boards/boards.js';
import { lineStart, premoveIn } from '../../study/boards/lines.js';
import { shareLine } from '../../study/boards/sharing.js';
import { premoveRiskWords, premoveWords } from '../../words/premoves.js';
import { say } from '../../words/say.js';
import type { Call } from '../command.js';
import { gameNamed } from '../play/find-game.js';
import type { StudyKind, Verdict } from './kind.js';
import { requireInThread, spotIn } from './positions.js';

// Its subject is a game, a turn and the side at the bottom: `abc123-24-white`.

const gameOf = ({ backend, actor }: Call, subject: string): Promise<Look> =>
  lookAt(backend, actor, subject.split('-')[0] ?? '');

function advice({ line, view }: Board, look: Look, isPresent: boolean): string | false {
  if (line.length < 2 && isPresent && mayPremove(look.view)) return `-# ${say('line-premove-advice')}`;
  return view.hand.some(({ id }) => id === UNKNOWN_CARD) && `-# ${say('line-unknown-cards')}`;
}

/** The premove that the board holds, if it holds one. */
function planOf(board: Board, look: Look): (PremovePlan & { isSaved: boolean }) | null {
  const moves = premoveIn(board, look);
  if (moves.length === 0) return null;
  const plan = planPremove(look.view, moves);
  // Trying to save it says why it does not work in the game.
  if (!plan.ok) return { line: moves, risks: [], isSaved: false };
  return { ...plan.value, isSaved: look.premoves.some((saved) => beginsWith(saved, plan.value.line)) };
}

/** It says so itself once the line is saved. */
function premoveButton(board: Board, { risks, isSaved }: NonNullable<ReturnType<typeof planOf>>): Button {
  if (isSaved) return { ...boardButton(board, say('line-button-saved'), 'premove'), disabled: true };
  return risks.length > 0
    ? boardButton(board, say('premove-save-anyway'), 'premove-anyway', 'danger')
    : boardButton(board, say('line-button-save'), 'premove', 'yes');
}

const savePremove =
  (isSure: boolean) =>
  async (call: Call, board: Board): Promise<Verdict> => {
    const look = await gameOf(call, board.subject);
    const plan = planOf(board, look);
    if (!plan) throw new Refusal('line-premove-too-late');
    const { id, version } = look.game;
    const { dropped } = await addTriedPremove(
      call.backend,
      call.actor,
      { id, version },
      premoveIn(board, look),
      isSure,
    );
    return {
      marks: { verdict: 'saved' },
      lead: lines(
        say('line-premove-saved', { premove: premoveWords(plan.line) }),
        ...dropped.map((old) => `-# ${say('line-premove-replaces', { premove: premoveWords(old) })}`),
      ),
    };
  };

export function lineScreen(board: Board, look: Look): Screen {
  const { game } = look;
  const from = board.start.view;
  const isPresent = positionMark(from) === positionMark(look.view);
  const isBegun = board.line.length > 0;
  const plan = planOf(board, look);
  const heading = say('line-heading', { color: colorNoun(from.turn), number: from.moveNumber });
  return {
    text: [
      // The picture also says that this is a line.
      spare(2, heading),
      isBegun && lineSoFar(board.deeds),
      spare(1, advice(board, look, isPresent)),
      ...(plan && !plan.isSaved ? premoveRiskWords(plan.risks) : []),
    ],
    names: lineNames(),
    buttons: [
      isBegun && boardButton(board, say('study-button-undo'), 'undo', 'main'),
      plan !== null && premoveButton(board, plan),
      isBegun &&
        look.view.phase === 'over' &&
        boardButton(board, say('sharing-button-thread'), 'share', 'yes'),
      boardButton(board, say('study-button-danger'), 'danger'),
      boardButton(board, say('study-button-flip'), 'flip'),
      button(
        say('line-button-leave'),
        isPresent ? ['flip', game.id, board.side] : pastId(game.id, turnsPlayed(from), board.side),
      ),
    ],
  };
}

/** Trying moves for both sides, from any position of a real game. */
export const line: StudyKind = {
  name: 'line',

  async open(call, subject) {
    // A voter's line begins with their side's hand. From then on they are a spectator, who has no premoves.
    const look = await gameNamed(call, subject.split('-')[0]);
    const { turn, side } = spotIn(look, ...subject.split('-').slice(1, 3));
    const view = look.view.phase === 'setup' ? look.view : await lineStart(call.backend, look, turn ?? 0);
    if (view.phase !== 'play') throw new Refusal('line-no-move');
    return { start: { view }, side };
  },

  show: async (call, board) => lineScreen(board, await gameOf(call, board.subject)),

  presses: {
    premove: savePremove(false),
    'premove-anyway': savePremove(true),

    async share(call, board) {
      const look = await gameOf(call, board.subject);
      requireInThread(call, look);
      await shareLine(call.backend, call.actor, look, { ...board, turn: turnsPlayed(board.start.view) });
      return { lead: say('sharing-sent') };
    },
  },
};
