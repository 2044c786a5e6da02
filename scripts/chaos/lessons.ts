import { setTimeout as sleep } from 'node:timers/promises';
import { lessonText } from '../../src/messages/lessons/lists.js';
import { COURSES } from '../../src/study/lessons/catalog.js';
import { answerTaps, tapThrough } from '../../test/support/lessons.js';

const PAUSE = 3000;

/** Someone learns each variant, with a new `/learn` for each lesson. Its `faults` are the passes told of but not kept. */
export function watchLessons(store, discord, isCalm: () => boolean) {
  const learners = COURSES.filter(({ buildsOn }) => !buildsOn).map((course) => {
    const { channel, people } = discord.addServer();
    const [person] = people;
    const passed = new Set<string>();
    async function takeLesson() {
      const opened = await person.command(channel.id, 'learn', { variant: course.variant.id });
      const lesson = course.lessons.find(({ task }) => opened.content.includes(task));
      const end = lesson && (await tapThrough(person, opened, ...answerTaps(course, lesson)));
      if (end?.content.includes(lessonText(lesson, 'moral'))) passed.add(lesson.id);
    }
    async function learn() {
      // A fault may swallow an answer, which is not worth waiting for.
      for (; !isCalm() && !passed.has(course.lessons.at(-1).id); await sleep(PAUSE))
        await Promise.race([takeLesson().catch(() => {}), sleep(3 * PAUSE, null, { ref: false })]);
    }
    async function lost() {
      const kept = (await store.get('user', person.id))?.lessons[course.variant.id]?.passed ?? [];
      return [...passed].filter((id) => !kept.includes(id));
    }
    return { done: learn(), lost };
  });
  return {
    done: Promise.all(learners.map(({ done }) => done)),
    faults: async () => (await Promise.all(learners.map(({ lost }) => lost()))).flat().length,
  };
}
