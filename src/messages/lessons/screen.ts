import type { Arrow } from '../../engine/marks.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { capitalize } from '../../engine/vocabulary.js';
import type { Board } from '../../study/boards/boards.js';
import { lessonAfter } from '../../study/lessons/catalog.js';
import { type Judgement, rightMove } from '../../study/lessons/judge.js';
import type { Course, Lesson } from '../../study/lessons/lesson.js';
import { cardName } from '../../words/card-faces.js';
import { moveWords } from '../../words/moves.js';
import { battleVerdict } from '../../words/unconverted.js';
import { boardButton, type Screen } from '../boards/study.js';
import { button } from '../controls.js';
import { lines } from '../text.js';
import { type GameHome, homeWords, lessonId, listId, playButton } from './lists.js';
import { missWords, replyWords } from './misses.js';

export interface Sitting {
  course: Course;
  lesson: Lesson;
  board: Board;
}

const arrowsOf = (kind: Arrow['kind'], move: MoveOffer | null | undefined): Arrow[] =>
  move ? [{ from: move.from, to: move.to, kind }] : [];

const askingWords = ({ sentence, task }: Lesson): string => lines(sentence, `**${task}**`);

const deedWords = (move: MoveOffer | undefined): string => (move ? ` Your ${moveWords(move)}.` : '');

function diceWords({ deeds }: Board): string | undefined {
  const battle = deeds.at(-1)?.events.find((event) => event.type === 'battle');
  return battle && `-# ${capitalize(battleVerdict(battle))}, by a lesson's fixed dice.`;
}

function hintWords({ army, card }: Lesson, move: MoveOffer | undefined): string | undefined {
  if (move) return `Hint: your ${moveWords(move)}.`;
  if (army) return `Hint: tap the ${army.role}'s button below the board, and then **${army.square}**.`;
  return (
    card && `Hint: tap **${cardName(card.id)}** below the board${card.on ? `, and then the ${card.on}` : ''}.`
  );
}

function skipButton({ course, lesson }: Sitting) {
  const next = lessonAfter(course, lesson);
  // Its id must differ from that of the Lessons button beside it.
  return button('Skip', next ? lessonId(course, next) : [...listId(course), 'skip']);
}

function openScreen(sitting: Sitting): Screen {
  const { lesson, board } = sitting;
  const [rule, task] = lesson.caption;
  const isHinted = board.notes.hintAt === board.line.length;
  const move = isHinted ? rightMove(lesson, board.view) : undefined;
  return {
    text: lines(askingWords(lesson), isHinted && hintWords(lesson, move)),
    buttons: [!isHinted && boardButton(board, 'Hint', 'hint'), skipButton(sitting)],
    marks: { arrows: arrowsOf('better', move) },
    names: { black: [rule], white: [task] },
  };
}

function wrongScreen(sitting: Sitting, { miss, move, reply }: Extract<Judgement, { kind: 'wrong' }>): Screen {
  const { lesson, board } = sitting;
  const why = [missWords(miss, board.view.house !== null), reply && replyWords(reply)].filter(Boolean);
  return {
    text: lines(askingWords(lesson), `**✗ Not quite.**${deedWords(move)} ${why.join(' ')}`, diceWords(board)),
    buttons: [boardButton(board, 'Try again', 'undo', 'main'), skipButton(sitting)],
    marks: {
      arrows: [
        ...arrowsOf('played', move),
        ...arrowsOf('threat', miss.code === 'not-mate' ? miss.escape : reply),
      ],
    },
  };
}

function rightScreen(
  { course, lesson, board }: Sitting,
  move: MoveOffer | undefined,
  home: GameHome,
): Screen {
  const next = lessonAfter(course, lesson);
  return {
    text: lines(
      lesson.sentence,
      `**✓ Right.**${deedWords(move)} ${lesson.moral}`,
      diceWords(board),
      !next && '**That was the last lesson.** Now try a game against my easiest level.',
      !next && homeWords(home),
    ),
    buttons: [
      next ? button('Next', lessonId(course, next), 'yes') : playButton(course, home),
      button('Repeat', lessonId(course, lesson)),
    ],
  };
}

export function lessonScreen(sitting: Sitting, judgement: Judgement, home: GameHome): Screen {
  const { course, lesson } = sitting;
  const { text, buttons, ...rest } =
    judgement.kind === 'open'
      ? openScreen(sitting)
      : judgement.kind === 'wrong'
        ? wrongScreen(sitting, judgement)
        : rightScreen(sitting, judgement.move, home);
  const place = `${course.lessons.indexOf(lesson) + 1} of ${course.lessons.length}`;
  return {
    names: { white: ['You'], black: ['Black'] },
    ...rest,
    text: lines(`-# ${course.variant.name}, lesson ${place}: ${lesson.title}`, text),
    buttons: [...buttons, button('Lessons', listId(course))],
    locked: judgement.kind !== 'open',
    showsRolls: true,
  };
}
