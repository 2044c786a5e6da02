import { VARIANTS } from '../../engine/variants/index.js';
import { Refusal } from '../../games/refusal.js';
import * as all from './courses/all.js';
import type { Course, Lesson } from './lesson.js';

export const findCourse = (variantId: string): Course | undefined =>
  Object.values(all).find(({ variant }) => variant.id === variantId);

export const COURSES: Course[] = VARIANTS.flatMap(({ id }) => findCourse(id) ?? []);

export function courseOf(variantId: string): Course {
  const course = findCourse(variantId);
  if (!course) throw new Refusal('lessons-none');
  return course;
}

export const findLesson = ({ lessons }: Course, id: unknown): Lesson | undefined =>
  lessons.find((lesson) => lesson.id === id);

export function lessonOf(course: Course, id: unknown): Lesson {
  const lesson = findLesson(course, id);
  if (!lesson) throw new Refusal('lessons-unknown');
  return lesson;
}

export const lessonAfter = ({ lessons }: Course, lesson: Lesson): Lesson | undefined =>
  lessons[lessons.indexOf(lesson) + 1];
