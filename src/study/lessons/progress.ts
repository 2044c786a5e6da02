import type { Variant } from '../../engine/variants/index.js';
import type { Actor } from '../../games/backend.js';
import type { Change } from '../../games/change.js';
import { editUser } from '../../games/people/people.js';
import type { User } from '../../store/records.js';
import { findCourse, findLesson, lessonAfter } from './catalog.js';
import type { Course, Lesson } from './lesson.js';

export interface Progress {
  isBegun: boolean;
  passed: Lesson[];
  /** The lesson to go on with. Null once the last is passed. */
  next: Lesson | null;
}

export function progressIn({ lessons }: User, course: Course): Progress {
  const stored = lessons[course.variant.id];
  const passed = course.lessons.filter(({ id }) => stored?.passed.includes(id));
  const unpassed = course.lessons.find((lesson) => !passed.includes(lesson));
  const next = stored?.at === null ? null : (findLesson(course, stored?.at) ?? unpassed ?? null);
  return { isBegun: stored !== undefined, passed, next };
}

/** A variant is known from a game of it, or from half of its lessons. */
function knows(user: User, { id }: Variant): boolean {
  const course = findCourse(id);
  if (!course || user.variantsPlayed.includes(id)) return true;
  return 2 * progressIn(user, course).passed.length >= course.lessons.length;
}

export const unknownBases = (user: User, { buildsOn = [] }: Course): Variant[] =>
  buildsOn.filter((variant) => !knows(user, variant));

const note = (change: Change, actor: Actor, course: Course, at: Lesson | undefined, passed?: Lesson) =>
  editUser(change, actor, (user) => {
    const all = new Set([...progressIn(user, course).passed, ...(passed ? [passed] : [])]);
    user.lessons[course.variant.id] = { passed: [...all].map(({ id }) => id), at: at?.id ?? null };
  });

export const noteOpened = (change: Change, actor: Actor, course: Course, lesson: Lesson): Promise<User> =>
  note(change, actor, course, lesson);

export const notePassed = (change: Change, actor: Actor, course: Course, lesson: Lesson): Promise<User> =>
  note(change, actor, course, lessonAfter(course, lesson), lesson);
