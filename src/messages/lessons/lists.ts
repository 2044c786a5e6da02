import type { Variant } from '../../engine/variants/index.js';
import { counted, listed } from '../../engine/vocabulary.js';
import type { User } from '../../games/records.js';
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
  button(`Play ${variant.name} at level 1`, ['learn-play', variant.id], home ? 'yes' : 'plain');

export const NO_HOME =
  'a game needs a channel where both you and I can use threads, and I see none in this server; ask someone who manages it';

export function homeWords(home: GameHome): string | false {
  if (!home) return `-# For now you cannot play: ${NO_HOME}.`;
  return !home.isHere && `-# No game can start here, so yours gets a thread in <#${home.channelId}>.`;
}

/** By the estimate in docs/lessons.md. */
const SECONDS_A_LESSON = 42;
const minutesOf = ({ lessons }: Course): number => Math.round((lessons.length * SECONDS_A_LESSON) / 60);

function courseLine(user: User, course: Course): string {
  const [name, tagline] = [course.variant.name, say(taglineOf(course.variant))];
  const { isBegun, passed } = progressIn(user, course);
  const state = isBegun
    ? `${passed.length} of ${course.lessons.length} done`
    : counted(minutesOf(course), 'minute');
  return `- **${name}**: ${tagline} (${state})`;
}

export const coursesMessage = (user: User, usual: string): Message => ({
  content: lines(
    '**Learn by playing.** Each lesson is one position and one task. You need only know how chess pieces move.',
    ...COURSES.map((course) => courseLine(user, course)),
  ),
  rows: buttonRows(
    ...COURSES.map(({ variant: { id, name } }) => button(name, learnId(id), id === usual ? 'main' : 'plain')),
  ),
});

export function lessonsMessage(user: User, course: Course, home: GameHome): Message {
  const { passed, next } = progressIn(user, course);
  const lessonButton = (lesson: Lesson, index: number) =>
    button(
      `${passed.includes(lesson) ? '✓' : `${index + 1}.`} ${lesson.title}`,
      lessonId(course, lesson),
      lesson === next ? 'main' : 'plain',
    );
  return {
    content: lines(
      `**${course.variant.name}**: you have done ${passed.length} of ${counted(course.lessons.length, 'lesson')}. Tap any of them, or try a game against my easiest level.`,
      '-# `/rules` has the rest, and `/puzzle` has harder tasks.',
      homeWords(home),
    ),
    rows: [
      ...buttonRows(...course.lessons.map(lessonButton)),
      ...buttonRows(playButton(course, home), button('Other games', learnId())),
    ],
  };
}

export const basesMessage = (course: Course, unknown: Variant[]): Message => ({
  content: `**${course.variant.name}** joins ${listed((course.buildsOn ?? []).map(({ name }) => name))}, and its lessons teach only what differs. Learn ${listed(unknown.map(({ name }) => `**${name}**`))} first.`,
  rows: buttonRows(
    ...unknown.map(({ id, name }) => button(`Learn ${name}`, learnId(id), 'main')),
    button(`Go straight to ${course.variant.name}`, lessonId(course, course.lessons[0])),
  ),
});
