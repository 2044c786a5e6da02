import { positionMark } from '../../engine/state/position-mark.js';
import { opposite } from '../../engine/vocabulary.js';
import { settingsOf } from '../../games/people/people.js';
import { Refusal } from '../../games/refusal.js';
import { dangerOf, reachMessage, sideAtStake } from '../../messages/boards/reach.js';
import {
  boardButton,
  boardId,
  buttonsOf,
  expiredMessage,
  type Screen,
  studyMessage,
  studyPicture,
} from '../../messages/boards/study.js';
import { type Choosing, chooserFor, readChoice } from '../../messages/boards/study-chooser.js';
import { START } from '../../messages/play/chooser.js';
import { type Board, boardOf, findStudy, saveStudy } from '../../study/boards/boards.js';
import { say } from '../../words/say.js';
import type { Call, Press, Reply } from '../command.js';
import type { StudyKind, Verdict } from './kind.js';
import * as all from './kinds.js';

export const KINDS = new Map<string, StudyKind>(Object.values(all).map((kind) => [kind.name, kind]));

function kindNamed(name: string | undefined): StudyKind {
  const kind = KINDS.get(name ?? '');
  if (!kind) throw new Refusal('study-unknown');
  return kind;
}

/** Null if the board takes no action now. */
export const choosingOn = (board: Board, screen: Screen): Choosing | null =>
  board.done || screen.locked || board.view.phase === 'order' || board.view.phase === 'over'
    ? null
    : {
        view: board.mover,
        idFor: (choice) => boardId('study', board, choice),
        buttons: buttonsOf(screen),
        ending: kindNamed(board.kind).ending?.(board),
      };

async function show(call: Call, board: Board, { lead, marks, army }: Verdict = {}): Promise<Reply> {
  const screen = await kindNamed(board.kind).show(call, board);
  const choosing = choosingOn(board, screen);
  const said = { ...screen, text: [...screen.text, lead], marks: { ...screen.marks, ...marks } };
  return studyMessage(
    board,
    said,
    choosing && chooserFor(choosing, army),
    await settingsOf(call.backend, call.actor.id),
  );
}

/** Carries out a verdict on `board`, which was `saved` when it was read. */
async function settle(call: Call, saved: Board, board: Board, verdict: Verdict): Promise<Reply> {
  const { undo = 0, play = [], done = board.done, notes, write } = verdict;
  const line = [...board.line.slice(0, Math.max(0, board.line.length - undo)), ...play];
  const study = { ...board, line, done, notes: { ...board.notes, ...notes } };
  const next = undo > 0 || play.length > 0 ? boardOf(study) : study;
  await saveStudy(call.backend, call.actor, next, saved, write);
  return { ...(await show(call, next, verdict)), chore: verdict.chore };
}

/** Starts a private board afresh, in place of this person's earlier one on the same subject. `given` may play a line on it. */
export async function openStudy(
  call: Call,
  name: string,
  asked: string,
  given: Verdict = {},
): Promise<Reply> {
  const {
    subject = asked,
    start,
    side,
    play = given.play ?? [],
    notes = {},
    write,
  } = await kindNamed(name).open(call, asked);
  const { viewer, turn } = start.view;
  const bottom = side ?? (viewer === 'spectator' ? turn : viewer);
  const board = boardOf({ kind: name, subject, start, line: play, side: bottom, done: false, notes });
  await saveStudy(call.backend, call.actor, board, undefined, write);
  return show(call, board, given);
}

/** Makes the handler of a control with a `boardId`. It is only reached if its message shows the board as it stands. */
export const onBoard =
  (handle: (call: Call, board: Board, word: string, army?: string) => Promise<Reply>) =>
  async (call: Call, { args, value }: Press): Promise<Reply> => {
    const [name, subject = '', mark, word = START, army] = args;
    const named = { kind: kindNamed(name).name, subject };
    const study = await findStudy(call.backend, call.actor.id, named);
    if (!study) return expiredMessage(named);
    const board = boardOf(study);
    return mark === positionMark(board.view)
      ? handle(call, board, value ?? word, army)
      : show(call, board, { lead: `-# ${say('study-changed')}` });
  };

export async function choose(call: Call, board: Board, choice: string): Promise<Reply> {
  const kind = kindNamed(board.kind);
  const screen = await kind.show(call, board);
  const choosing = choosingOn(board, screen);
  const next = choosing && readChoice(choosing, choice);
  if (!next || 'prompt' in next)
    return studyMessage(board, screen, next, await settingsOf(call.backend, call.actor.id));
  const after = boardOf({ ...board, line: [...board.line, next] });
  return settle(call, board, after, (await kind.tried?.(call, after)) ?? {});
}

export async function lookUp(call: Call, board: Board, choice: string): Promise<Reply> {
  const { names, hasCaptions } = await kindNamed(board.kind).show(call, board);
  const picture = studyPicture(board.view, board.side, await settingsOf(call.backend, call.actor.id), names);
  return reachMessage(
    { ...picture, hasCaptions },
    choice === 'danger' ? dangerOf(sideAtStake(picture)) : choice,
    (other) => boardId('study-look', board, other),
    boardButton(board, say('study-button-board'), 'show'),
  );
}

export async function press(call: Call, board: Board, name: string, army?: string): Promise<Reply> {
  const own = Object.entries(kindNamed(board.kind).presses ?? {}).find(([each]) => each === name)?.[1];
  const answer = await own?.(call, board);
  if (answer) return 'content' in answer ? answer : settle(call, board, board, { ...answer, army });
  if (name === 'undo') return settle(call, board, board, { undo: 1 });
  if (name === 'flip') return settle(call, board, { ...board, side: opposite(board.side) }, { army });
  return name === 'pieces' || name === 'danger' ? lookUp(call, board, name) : show(call, board);
}
