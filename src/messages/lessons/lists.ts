import type { Variant } from '../../engine/variants/index.js';
import type { User } from '../../games/records.js';
import { variantNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { COURSES } from '../../study/lessons/catalog.js';
import type { Course, Lesson } from '../../study/lessons/lesson.js';
import { progressIn } from '../../study/lessons/progress.js';
import { say } from '../../words/say.js';
import { taglineOf } from '../../words/variants.js';
import { openId } from '../boards/study.js';
import { type Button, button, buttonRows, type Id } from '../controls.js';
import type { Message } from '../message.js';
import { lines } from '../text.js';

/** Where a person's game would get its thread. Null if they can start none in this server. */
export type GameHome = { channelId: string; isHere: boolean } | null;

/** Goes on where the person stopped in a variant, or without one lists the variants. It works from any message. */
export const learnId = (variantId?: string): Id => ['learn', ...(variantId ? [variantId] : [])];
export const listId = ({ variant }: Course): Id => ['learn-list', variant.id];
export const lessonId = ({ variant }: Course, { id }: Lesson): Id => openId('lesson', `${variant.id}_${id}`);

export const playButton = ({ variant }: Course, home: GameHome): Button =>
  button(
    say('lessons-button-play', { variant: variantNoun(variant.id) }),
    ['learn-play', variant.id],
    home ? 'yes' : 'plain',
  );

export const lessonText = (
  { words }: Lesson,
  part: 'title' | 'rule' | 'task' | 'short-rule' | 'short-task' | 'moral',
): string => say(`course-${words}-${part}`);

export function homeWords(home: GameHome): string | false {
  if (!home) return `-# ${say('lessons-no-home')}`;
  return !home.isHere && `-# ${say('lessons-other-home', { channel: `<#${home.channelId}>` })}`;
}

/** By the estimate in docs/lessons.md. */
const SECONDS_A_LESSON = 42;
const minutesOf = ({ lessons }: Course): number => Math.round((lessons.length * SECONDS_A_LESSON) / 60);

function courseLine(user: User, course: Course): string {
  const about = { variant: variantNoun(course.variant.id), tagline: taglineOf(course.variant) };
  const { isBegun, passed } = progressIn(user, course);
  return isBegun
    ? say('lessons-course-begun', { ...about, done: passed.length, count: course.lessons.length })
    : say('lessons-course', { ...about, time: phrase('time-minutes', { count: minutesOf(course) }) });
}

export const coursesMessage = (user: User, usual: string): Message => ({
  content: lines(say('lessons-intro'), ...COURSES.map((course) => `- ${courseLine(user, course)}`)),
  rows: buttonRows(
    ...COURSES.map(({ variant: { id } }) =>
      button(say(variantNoun(id)), learnId(id), id === usual ? 'main' : 'plain'),
    ),
  ),
});

export function lessonsMessage(user: User, course: Course, home: GameHome): Message {
  const { passed, next } = progressIn(user, course);
  const lessonButton = (lesson: Lesson, index: number) =>
    button(
      `${passed.includes(lesson) ? '✓' : `${index + 1}.`} ${lessonText(lesson, 'title')}`,
      lessonId(course, lesson),
      lesson === next ? 'main' : 'plain',
    );
  return {
    content: lines(
      say('lessons-list', {
        variant: variantNoun(course.variant.id),
        done: passed.length,
        count: course.lessons.length,
      }),
      `-# ${say('lessons-more')}`,
      homeWords(home),
    ),
    rows: [
      ...buttonRows(...course.lessons.map(lessonButton)),
      ...buttonRows(playButton(course, home), button(say('lessons-button-others'), learnId())),
    ],
  };
}

export const basesMessage = (course: Course, unknown: Variant[]): Message => ({
  content: say('lessons-bases', {
    variant: variantNoun(course.variant.id),
    bases: (course.buildsOn ?? []).map(({ id }) => variantNoun(id)),
    unknown: unknown.map(({ id }) => `**${say(variantNoun(id))}**`),
  }),
  rows: buttonRows(
    ...unknown.map(({ id }) =>
      button(say('lessons-button-learn', { variant: variantNoun(id) }), learnId(id), 'main'),
    ),
    button(
      say('lessons-button-straight', { variant: variantNoun(course.variant.id) }),
      lessonId(course, course.lessons[0]),
    ),
  ),
});
