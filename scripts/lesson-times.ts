// Estimates how long each variant's lessons take, by playing them in the stand-in and counting taps and words.
import { COURSES } from '../src/study/lessons/catalog.js';
import { Knook } from '../test/support/knook.js';
import { answerTaps, tapThrough, wrongTaps } from '../test/support/lessons.js';

const SECONDS = { word: 0.3, tap: 2, position: 8 };
const WRONG_EVERY = 3;

const knook = await Knook.open();
for (const course of COURSES) {
  const { channel, people } = knook.discord.addServer();
  const [person] = people;
  const labels = course.lessons.flatMap((lesson, index) => [
    ...(index % WRONG_EVERY === 1 ? [...wrongTaps(course, lesson), 'Try again'] : []),
    ...answerTaps(course, lesson),
    lesson === course.lessons.at(-1) ? 'Play' : 'Next',
  ]);
  let message = await person.command(channel.id, 'learn', { variant: course.variant.id });
  if (course.buildsOn) message = await tapThrough(person, message, 'Go straight');
  const read = new Set<string>();
  for (const label of labels) {
    for (const line of message.content.split('\n')) read.add(line);
    message = await tapThrough(person, message, label);
  }
  const words = [...read].join(' ').match(/\w[\w'.%]*/g).length;
  const seconds =
    words * SECONDS.word + labels.length * SECONDS.tap + course.lessons.length * SECONDS.position;
  console.log(
    `${course.variant.name}: ${course.lessons.length} lessons, ${labels.length} taps, ${words} words, ${(seconds / 60).toFixed(1)} minutes`,
  );
}
await knook.idle();
await knook.close();
