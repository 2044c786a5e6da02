import { afterAll, describe, expect, test } from 'vitest';
import { analyse } from '../../../src/computer/alpha-beta/analysis.js';
import { layOut } from '../../../src/engine/rules/layout.js';
import { moveOffers } from '../../../src/engine/rules/moves.js';
import { positionMark } from '../../../src/engine/state/position-mark.js';
import { VARIANTS } from '../../../src/engine/variants/index.js';
import { purgeGuild } from '../../../src/games/people/erasure.js';
import { studyMessage } from '../../../src/messages/boards/study.js';
import { lessonText } from '../../../src/messages/lessons/lists.js';
import { lessonScreen } from '../../../src/messages/lessons/screen.js';
import { CHANNEL_TYPES } from '../../../src/sandbox/model.js';
import { transact } from '../../../src/store/transaction.js';
import { COURSES } from '../../../src/study/lessons/catalog.js';
import { judge } from '../../../src/study/lessons/judge.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import {
  ANSWERS,
  answerTaps,
  boardAfter,
  legalActions,
  nameOf,
  tapThrough,
  wrongTaps,
} from '../../support/lessons.js';

const courseOf = (id) => COURSES.find(({ variant }) => variant.id === id);
const NAMED = COURSES.map((course) => [course.variant.name, course]);

/** Every way through a lesson, until it is judged. */
const triesAt = (course, lesson, actions = []) =>
  legalActions(boardAfter(course, lesson, actions).mover).flatMap((action) => {
    const line = [...actions, action];
    const board = boardAfter(course, lesson, line);
    const judgement = judge(lesson, board);
    if (judgement.kind === 'open') return triesAt(course, lesson, line);
    const screen = lessonScreen({ course, lesson, board }, judgement, { isHere: true });
    const {
      content: text,
      picture: { marks },
    } = studyMessage(board, screen, null, { theme: 'classic' });
    return { name: line.map(nameOf).join(', '), board, judgement, text, marks };
  });

const TRIES = new Map(
  COURSES.flatMap((course) => course.lessons.map((lesson) => [lesson, triesAt(course, lesson)])),
);

const tried = (variantId, lessonId, name) =>
  TRIES.get(courseOf(variantId).lessons.find(({ id }) => id === lessonId)).find((each) => each.name === name);

// After the work above, which would hold up a running bot.
const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

describe('every legal try', () => {
  test.each(NAMED)('in %s is right if it is an answer, and otherwise explained', (_, course) => {
    for (const lesson of course.lessons) {
      const tries = TRIES.get(lesson);
      const right = tries.filter(({ judgement }) => judgement.kind === 'right').map(({ name }) => name);
      expect.soft(right.toSorted(), lesson.id).toEqual(ANSWERS[course.variant.id][lesson.id].toSorted());
      for (const { text, judgement } of tries) {
        expect(text).toContain(lessonText(lesson, 'rule'));
        expect(text).not.toMatch(/undefined|null|false/);
        expect(text.length).toBeLessThan(520);
        if (judgement.kind === 'wrong')
          expect(text).toMatch(/Not quite\.\*\*( Your [^.]+\.)? (?!Your)[A-Z].+\./);
      }
    }
    // A press on an earlier lesson's message must not be taken for one on this.
    const marks = course.lessons.map((lesson) => positionMark(boardAfter(course, lesson, []).view));
    expect(new Set(marks).size).toBe(marks.length);
  });

  test.each(['chessplus', 'chess'])('in %s is refuted only by a reply that the search finds good', (id) => {
    const course = courseOf(id);
    const scoresOn = (view) => analyse(layOut(view).position, { count: 200, depth: 2 }).moves;
    let refuted = 0;
    for (const lesson of course.lessons) {
      const tries = TRIES.get(lesson);
      const scores = scoresOn(boardAfter(course, lesson, []).view);
      const scoreOf = ({ judgement }) => scores.find(({ move }) => move === judgement.move.code).score;
      const worstRight = Math.min(
        ...tries.filter(({ judgement }) => judgement.kind === 'right').map(scoreOf),
      );
      for (const each of tries.filter(({ judgement }) => judgement.reply)) {
        refuted++;
        expect(moveOffers(each.board.view).map(({ san }) => san)).toContain(each.judgement.reply.san);
        expect.soft(scoreOf(each), `${lesson.id} ${each.name}`).toBeLessThan(worstRight - 50);
      }
    }
    expect(refuted).toBeGreaterThan(10);
  });

  test.each([
    [
      'chessplus',
      'whole',
      'Nxb3',
      'Only the knight went, and the rook stayed behind. This needs the whole Knook.',
    ],
    ['chessplus', 'take-pair', 'Bxa3', 'That is one piece, and a pair is two.'],
    ['chessplus', 'promote', 'Ra8', 'Only the rook went, and the pawn stayed behind.'],
    ['chessplus', 'mate', 'Rf8+', 'Black has a way out: the king moves to h7.'],
    ['chessplus', 'see-split', 'h4', "Black's knight splits off the Knook and takes the rook on a5"],
    ['chess2', 'odds', 'Nxg6', 'That wins 69% of the time, and another attack 80%'],
    ['chess2', 'action', 'Nxf6', 'A move ends your turn, so play Volley first.'],
    ['chess2', 'equip', 'whetstone f1', 'Whetstone is on the king now, and not on the knight.'],
    ['chess2', 'guard', 'Nxf6', 'The defender holds 23% of the time, and then your king is open'],
    ['fusion', 'shield', 'NPxe5', 'When that attack wins, it leaves your king open.'],
  ])('in %s %s, %s is told why', (variantId, lessonId, name, why) => {
    expect(tried(variantId, lessonId, name).text).toContain(why);
  });

  test('that is refuted shows the reply as an arrow', () => {
    expect(tried('chessplus', 'see-split', 'h4').marks.arrows).toContainEqual({
      from: 'c6',
      to: 'a5',
      kind: 'threat',
    });
  });
});

function newcomer() {
  const server = discord.addServer();
  const person = server.people[1];
  const learn = (variant, channelId = server.channel.id) =>
    person.command(channelId, 'learn', variant && { variant });
  const tap = (message, ...labels) => tapThrough(person, message, ...labels);
  return { server, person, learn, tap };
}

async function gameOf({ server, person }) {
  await knook.idle();
  const [id] = await knook.store.redis.smembers(
    knook.store.fullKey(`running:${server.guild.id}:${person.id}`),
  );
  return knook.store.get('game', id);
}

describe('/learn', () => {
  test('has lessons for every variant', () => {
    expect(COURSES.map(({ variant }) => variant)).toEqual(VARIANTS);
  });

  test.each(NAMED)('is played by taps through %s, from /help to a game at level 1', async (name, course) => {
    const learner = newcomer();
    const { server, person, tap } = learner;
    let message = await tap(
      await person.command(server.channel.id, 'help'),
      'Learn',
      new RegExp(`^${name}$`),
    );
    if (course.buildsOn) message = await tap(message, 'Go straight');
    for (const lesson of course.lessons) {
      if (lesson !== course.lessons[0]) message = await tap(message, 'Next');
      if (course.variant.id !== 'skirmish') {
        message = await tap(message, ...wrongTaps(course, lesson));
        expect(message.content).toContain('Not quite');
        message = await tap(message, 'Try again');
      }
      for (const label of answerTaps(course, lesson)) {
        expect(message.content).toContain(lessonText(lesson, 'task'));
        expect(message.attachments).toHaveLength(1);
        message = await tap(message, label);
      }
      expect(message.content).toContain(lessonText(lesson, 'moral'));
    }
    expect(discord.postsIn(server.channel.id)).toEqual([]);
    await tap(message, `Play ${name} at level 1`);
    expect(await gameOf(learner)).toMatchObject({
      channelId: server.channel.id,
      terms: { variant: course.variant.id },
      seats: { white: { userId: person.id }, black: { level: 1 } },
    });
  });

  test('Hint leaves an army as it has been arranged', async () => {
    const { learn, tap } = newcomer();
    const number = courseOf('chess2').lessons.findIndex(({ army }) => army) + 1;
    const hinted = await tap(await learn('chess2'), 'Lessons', `${number}. `, 'Rook a1', 'f2', 'Hint');
    expect(hinted.content).toContain('Hint: ');
    expect(labelsOf(hinted)).toContain('Rook f2');
    expect((await tap(hinted, 'Use this army')).content).toContain('Right.');
  });

  test('remembers where someone stopped, lets them skip and repeat, and is forgotten', async () => {
    const { server, person, learn, tap } = newcomer();
    const hinted = await tap(await learn('chessplus'), 'Hint');
    expect(hinted.content).toContain('Hint: your rook joins the knight');
    const first = await tap(hinted, 'Rook d1', 'Combine');
    await knook.store.redis.del(knook.store.fullKey(`tmp:study:${person.id}`));
    const second = await learn('chessplus');
    expect(second.content).toContain('lesson 2 of 7');
    await tap(second, 'Skip');
    const third = await learn('chessplus');
    expect(third.content).toContain('lesson 3 of 7');
    expect((await tap(first, 'Repeat')).content).toContain('lesson 1 of 7');
    const stale = await tap(third, 'Bight');
    expect(stale.content).toContain('nothing was done');
    expect(labelsOf(await tap(stale, 'Lessons')).slice(0, 2)).toEqual(['✓ Combine', '2. Move whole']);
    expect((await learn()).content).toContain('(1 of 7 done)');
    await tap(await person.command(server.channel.id, 'forget'), 'Delete');
    expect(await knook.store.redis.keys(`*${person.id}*`)).toEqual([]);
  });

  test('goes on with the first lesson that is not done, if the stored one is gone, and is purged with its server', async () => {
    const { server, person, learn } = newcomer();
    await learn('chess2');
    await transact(knook.store, null, async (tx) => {
      const lessons = { chess2: { passed: ['pikeman', 'retired'], at: 'retired' } };
      tx.put('user', person.id, { ...(await tx.get('user', person.id)), lessons });
      tx.put('guild', server.guild.id, { channels: [], variant: 'chess', moveTime: null, removed: true });
    });
    expect((await learn('chess2')).content).toContain('lesson 2 of 8');
    await purgeGuild(knook.backend, server.guild.id);
    expect(await knook.store.redis.keys(`*${person.id}*`)).toEqual([]);
  });

  test("sends Fusion's learner to the games that they do not know, and only a first game's post offers it", async () => {
    const { server, person, learn, tap } = newcomer();
    expect(labelsOf(await learn('fusion'))).toEqual([
      'Learn Chessplus',
      'Learn Chess 2',
      'Go straight to Fusion',
    ]);
    const game = await knook.game({ variant: 'chess2' }, server);
    expect(labelsOf(await learn('fusion'))).toEqual(['Learn Chessplus', 'Go straight to Fusion']);
    const opened = await tap(game.posts[0], 'Learn to play');
    expect(opened).toMatchObject({
      visibleTo: person.id,
      content: expect.stringContaining('Chess 2, lesson 1'),
    });
    expect((await learn(undefined, game.thread)).content).toContain('Chess 2, lesson 1');
    expect(labelsOf((await knook.game({ variant: 'chess2' }, server)).posts[0])).not.toContain(
      'Learn to play',
    );
  });

  test.each(['voice', 'privateThread', 'text'])(
    'in a %s that cannot have a game starts it elsewhere',
    async (type) => {
      const learner = newcomer();
      const { server, person, learn, tap } = learner;
      const { world } = discord;
      world.addChannel(server.guild.id, 'staff', { overwrites: [{ id: person.id, deny: ['viewChannel'] }] });
      const { id } = world.addChannel(server.guild.id, 'other', {
        type: CHANNEL_TYPES[type],
        ...(type === 'privateThread' && { parentId: server.channel.id }),
      });
      if (type === 'text')
        await server.people[0].command(server.channel.id, 'admin channel', {
          channel: server.channel.id,
          allowed: true,
        });
      const last = await tap(await learn('chess', id), 'Skip', 'Skip', 'Rook d1', 'd8');
      expect(last.content).toContain(`a thread in <#${server.channel.id}>`);
      await tap(last, 'Play Chess');
      expect((await gameOf(learner)).channelId).toBe(server.channel.id);
    },
  );

  test('says so where no channel can have a game', async () => {
    const { server, person, learn, tap } = newcomer();
    discord.edit('channel', server.channel.id, { muted: [person.id] });
    const list = await tap(await learn('chess'), 'Lessons');
    expect(list.content).toContain('You cannot play');
    expect((await tap(list, 'Play Chess')).content).toContain('Ask someone who manages');
  });
});
