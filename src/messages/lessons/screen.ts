import type { Arrow } from '../../engine/marks.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { cardNoun, colorNoun, roleNoun, variantNoun } from '../../phrases/nouns.js';
import type { Board } from '../../study/boards/boards.js';
import { lessonAfter } from '../../study/lessons/catalog.js';
import { type Judgement, rightMove } from '../../study/lessons/judge.js';
import type { Course, Lesson } from '../../study/lessons/lesson.js';
import { verdictPhrase } from '../../words/battles.js';
import { movePhrase } from '../../words/moves.js';
import { say } from '../../words/say.js';
import { boardButton, type Screen } from '../boards/study.js';
import { button } from '../controls.js';
import { type Part, spare } from '../phone.js';
import { type GameHome, homeWords, lessonId, lessonText, listId, playButton } from './lists.js';
import { missWords, replyWords } from './misses.js';

export interface Sitting {
  course: Course;
  lesson: Lesson;
  board: Board;
}

const arrowsOf = (kind: Arrow['kind'], move: MoveOffer | null | undefined): Arrow[] =>
  move ? [{ from: move.from, to: move.to, kind }] : [];

const askingWords = (lesson: Lesson): Part[] => [
  spare(4, lessonText(lesson, 'rule')),
  `**${lessonText(lesson, 'task')}**`,
];

const verdictWords = (
  kind: 'right' | 'wrong',
  move: MoveOffer | undefined,
  ...why: (string | null | undefined)[]
): string =>
  [say(`lesson-${kind}`), move && say('lesson-your-move', { move: movePhrase(move) }), ...why]
    .filter(Boolean)
    .join(' ');

function diceWords({ deeds }: Board): string | undefined {
  const battle = deeds.at(-1)?.events.find((event) => event.type === 'battle');
  return battle && `-# ${say('lesson-fixed-dice', { verdict: verdictPhrase(battle) })}`;
}

function hintWords({ army, card }: Lesson, move: MoveOffer | undefined): string | undefined {
  if (move) return say('lesson-hint-move', { move: movePhrase(move) });
  if (army) return say('lesson-hint-army', { piece: roleNoun(army.role), square: army.square });
  if (card?.on) return say('lesson-hint-equip', { card: cardNoun(card.id), piece: roleNoun(card.on) });
  return card && say('lesson-hint-card', { card: cardNoun(card.id) });
}

function skipButton({ course, lesson }: Sitting) {
  const next = lessonAfter(course, lesson);
  // Its id must differ from that of the Lessons button beside it.
  return button(say('lessons-button-skip'), next ? lessonId(course, next) : [...listId(course), 'skip']);
}

function openScreen(sitting: Sitting): Screen {
  const { lesson, board } = sitting;

  const isHinted = board.notes.hintAt === board.line.length;
  const move = isHinted ? rightMove(lesson, board.view) : undefined;
  return {
    text: [...askingWords(lesson), isHinted && hintWords(lesson, move)],
    buttons: [!isHinted && boardButton(board, say('study-button-hint'), 'hint'), skipButton(sitting)],
    marks: { arrows: arrowsOf('better', move) },
    names: { black: [lessonText(lesson, 'short-rule')], white: [lessonText(lesson, 'short-task')] },
    hasCaptions: true,
  };
}

function wrongScreen(sitting: Sitting, { miss, move, reply }: Extract<Judgement, { kind: 'wrong' }>): Screen {
  const { lesson, board } = sitting;
  const why = [missWords(miss, board.view.house !== null), reply && replyWords(reply)];
  return {
    text: [...askingWords(lesson), verdictWords('wrong', move, ...why), diceWords(board)],
    buttons: [boardButton(board, say('study-button-try-again'), 'undo', 'main'), skipButton(sitting)],
    marks: {
      verdict: 'wrong',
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
    marks: { verdict: 'right' },
    text: [
      spare(4, lessonText(lesson, 'rule')),
      verdictWords('right', move, lessonText(lesson, 'moral')),
      diceWords(board),
      !next && say('lesson-last'),
      !next && homeWords(home),
    ],
    buttons: [
      next ? button(say('study-button-next'), lessonId(course, next), 'yes') : playButton(course, home),
      button(say('lessons-button-repeat'), lessonId(course, lesson)),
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
  const heading = say('lesson-heading', {
    variant: variantNoun(course.variant.id),
    number: course.lessons.indexOf(lesson) + 1,
    count: course.lessons.length,
    title: lessonText(lesson, 'title'),
  });
  return {
    names: { white: [say('lesson-you')], black: [say(colorNoun('black'))] },
    ...rest,
    text: [spare(2, `-# ${heading}`), ...text],
    buttons: [...buttons, button(say('lessons-button'), listId(course))],
    locked: judgement.kind !== 'open',
    showsRolls: true,
  };
}
