import { userOf } from '../../games/people/people.js';
import { lessonScreen, type Sitting } from '../../messages/lessons/screen.js';
import type { Board } from '../../study/boards/boards.js';
import { courseOf, lessonOf } from '../../study/lessons/catalog.js';
import { judge } from '../../study/lessons/judge.js';
import { startOf } from '../../study/lessons/lesson.js';
import { noteOpened, notePassed, progressIn } from '../../study/lessons/progress.js';
import type { StudyKind } from '../boards/kind.js';
import { gameHome } from '../play/game-home.js';

// Its subject is a variant and a lesson, `chessplus_split`, or a variant alone for the lesson to go on with.
// All the lessons of a variant share one board.

function sittingAt(board: Board): Sitting {
  const course = courseOf(board.subject);
  return { course, lesson: lessonOf(course, board.notes.lesson), board };
}

export const lesson: StudyKind = {
  name: 'lesson',

  async open({ backend, actor }, subject) {
    const [variantId = '', id] = subject.split('_');
    const course = courseOf(variantId);
    const opened = id
      ? lessonOf(course, id)
      : (progressIn(await userOf(backend, actor.id), course).next ?? course.lessons[0]);
    return {
      subject: variantId,
      start: startOf(course, opened),
      notes: { lesson: opened.id },
      write: (change) => noteOpened(change, actor, course, opened),
    };
  },

  async show(call, board) {
    const sitting = sittingAt(board);
    const judgement = judge(sitting.lesson, board);
    return lessonScreen(sitting, judgement, judgement.kind === 'right' ? await gameHome(call) : null);
  },

  ending: (board) => sittingAt(board).lesson.ending ?? 'win',

  tried({ actor }, board) {
    const { course, lesson: tried } = sittingAt(board);
    return judge(tried, board).kind === 'right'
      ? { write: (change) => notePassed(change, actor, course, tried) }
      : {};
  },

  presses: { hint: (_, { line }) => ({ notes: { hintAt: line.length } }) },
};
