import { afterAll, describe, expect, test } from 'vitest';
import { moveOffers } from '../../../src/engine/rules/moves.js';
import { variantOf } from '../../../src/engine/variants/index.js';
import { change } from '../../../src/games/change.js';
import { noteRestore } from '../../../src/games/posts/restored.js';
import { setPresence } from '../../../src/games/servers/servers.js';
import { DAY, HOUR } from '../../../src/games/time.js';
import { replaceAll, snapshot } from '../../../src/store/backups/snapshot.js';
import { FORMAT_VERSION } from '../../../src/store/format.js';
import { playLine } from '../../../src/study/boards/pretend.js';
import { findPuzzle, puzzlesOf } from '../../../src/study/puzzles/catalog.js';
import { nextPuzzle, solverOf } from '../../../src/study/puzzles/solvers.js';
import { attemptsOf, judge, playedOut, startOf } from '../../../src/study/puzzles/solving.js';
import { controlsOf, labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { solve, stepsOf } from '../../support/puzzles.js';
import { tapOut } from '../../support/taps.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const recordOf = (person) => solverOf(knook.backend, person.id);
const rig = (person, fields) =>
  change(knook.backend, null, async ({ tx }) =>
    tx.put('solver', person.id, { ...(await recordOf(person)), ...fields }),
  );

function newcomer() {
  const {
    channel,
    people: [person],
  } = discord.addServer();
  /** Opens this puzzle, or whichever comes in this variant. */
  async function open(wanted) {
    const variant = wanted.variant ?? wanted;
    if (wanted.id) await rig(person, { given: { [variant]: wanted.id } });
    const board = await person.command(channel.id, 'puzzle', { variant });
    return { board, puzzle: findPuzzle((await recordOf(person)).given[variant]) };
  }
  return { person, channel, open };
}

function blunder(person, board, puzzle) {
  const view = startOf(puzzle);
  const { san } = moveOffers(view).find((move) => move.san !== puzzle.moves[0] && !move.promotion);
  return tapOut(person, board, view, { type: 'move', move: san });
}

describe('/puzzle', () => {
  test.each(['chessplus', 'chess', 'chess2', 'fusion', 'skirmish'])(
    '%s is solved by taps, in private',
    async (variant) => {
      const { person, open } = newcomer();
      const { board, puzzle } = await open(variant);
      expect(board.visibleTo).toBe(person.id);
      expect(JSON.stringify(board)).not.toContain(puzzle.id);
      const end = await solve(person, board, puzzle);
      expect(end.content).toMatch(/Solved!.*rating is \d+ \(\+\d+\), and your streak 1\./s);
      await person.press(end, 'Next puzzle');
      expect((await recordOf(person)).given[variant]).not.toBe(puzzle.id);
    },
  );

  test('only the first try counts, however often it is tapped, and the streak ends', async () => {
    const { person, open } = newcomer();
    await rig(person, { streak: 4, bestStreak: 4 });
    const { board, puzzle } = await open(puzzlesOf('chessplus').find(({ moves }) => moves.length === 5));
    const missed = await blunder(person, board, puzzle);
    expect(missed.content).toMatch(/\(−\d+\), and your streak 0 \(best 4\).*Try again/s);
    const once = await recordOf(person);
    const end = await solve(person, await blunder(person, missed, puzzle), puzzle);
    expect(end.content).toContain('Solved!');
    expect(await recordOf(person)).toEqual({ ...once, given: {} });
  });

  test('a puzzle that is left after a wrong move comes back, until it is solved', async () => {
    const { person, open } = newcomer();
    const { board, puzzle } = await open(puzzlesOf('chess').find(({ moves }) => moves.length === 3));
    await blunder(person, board, puzzle);
    const again = await open('chess');
    expect(again.puzzle).toBe(puzzle);
    expect(again.board.content).toContain('You had not finished this one. Only your first try is rated.');
    expect(again.board.content).not.toContain('repeat');
    await solve(person, again.board, puzzle);
    expect((await open('chess')).puzzle).not.toBe(puzzle);
  });

  test('a hint costs half and holds the streak, even if the puzzle is opened afresh', async () => {
    const [helped, unaided] = [newcomer(), newcomer()];
    const { board, puzzle } = await helped.open('chess');
    const [{ view, action }] = stepsOf(puzzle);
    const { from } = moveOffers(view).find(({ san }) => san === action.move);
    expect((await helped.person.press(board, 'Hint')).content).toMatch(
      new RegExp(`Look at the \\w+ on ${from}`),
    );
    const again = await helped.open('chess');
    expect(again.board.content).toContain('You had not finished this one');
    await solve(helped.person, again.board, puzzle);
    await solve(unaided.person, (await unaided.open(puzzle)).board, puzzle);
    const [half, whole] = [await recordOf(helped.person), await recordOf(unaided.person)];
    expect([half.streak, whole.streak, half.hints]).toEqual([0, 1, []]);
    expect(half.rating).toBeLessThan(whole.rating - 100);
  });

  test.each(['chessplus', 'chess2'])(
    'the answer in %s is a miss, and playing it through earns nothing',
    async (variant) => {
      const { person, open } = newcomer();
      const { board, puzzle } = await open(variant);
      const answer = await person.press(board, 'Answer');
      for (const move of puzzle.moves) expect(answer.content).toContain(`**${move}**`);
      const shown = await recordOf(person);
      expect(shown.rating).toBeLessThan(900);
      expect((await solve(person, await person.press(answer, 'Play it through'), puzzle)).content).toContain(
        'Solved!',
      );
      expect(await recordOf(person)).toEqual(shown);
    },
  );

  test('puzzles are near the rating and never repeat, until all are tried', async () => {
    const { person, open } = newcomer();
    const solver = await recordOf(person);
    const variant = variantOf('chessplus');
    for (const rating of [900, 1200, 1500])
      expect(Math.abs(nextPuzzle({ ...solver, rating }, variant).difficulty - rating)).toBeLessThan(100);
    for (const _ of puzzlesOf('chessplus')) solver.results[nextPuzzle(solver, variant).id] = 'solved';
    expect(Object.keys(solver.results)).toHaveLength(puzzlesOf('chessplus').length);
    await rig(person, solver);
    const { board, puzzle } = await open('chessplus');
    expect(board.content).toMatch(/You have tried all \d+ Chessplus puzzles/);
    await solve(person, board, puzzle);
    expect(await recordOf(person)).toMatchObject({ rating: 900, streak: 0 });
  });

  test('any mate counts on the last move', () => {
    const others = puzzlesOf('chessplus')
      .filter(({ goal }) => goal === 'mate')
      .slice(0, 40)
      .flatMap((puzzle) =>
        moveOffers(playedOut(puzzle).before.at(-1))
          .filter(({ san }) => san.endsWith('#') && san !== puzzle.moves.at(-1))
          .map(({ san }) => verdictOn(puzzle, attemptsOf({ ...puzzle, moves: puzzle.moves.with(-1, san) }))),
      );
    expect(new Set(others)).toEqual(new Set(['solved']));
  });

  const verdictOn = (puzzle, line) => {
    const played = playLine({ view: startOf(puzzle) }, line);
    return played.ok ? judge(puzzle, { ...played.value, line }).kind : 'illegal';
  };

  test('cards count in any order that works, and none can be left out', async () => {
    const attacks = puzzlesOf('chess2').filter(({ plays }) => plays.length === 2);
    const swapped = attacks.map((puzzle) =>
      verdictOn(puzzle, attemptsOf({ ...puzzle, plays: puzzle.plays.toReversed() })),
    );
    expect(swapped).toContain('solved');
    expect(swapped).not.toContain('wrong');
    const without = (puzzle) => verdictOn(puzzle, attemptsOf({ ...puzzle, plays: puzzle.plays.slice(0, 1) }));
    expect(attacks.map(without)).not.toContain('solved');

    const { person, open } = newcomer();
    const { board, puzzle } = await open(attacks.find((each) => without(each) === 'wrong'));
    const [card, { view }, { action }] = stepsOf(puzzle);
    const undone = await person.press(await tapOut(person, board, card.view, card.action), 'Undo');
    expect((await recordOf(person)).results).toEqual({});
    const missed = await tapOut(person, await tapOut(person, undone, card.view, card.action), view, action);
    expect(missed.content).toMatch(/wins [\d.]+% of the time, and you can do better/);
    expect((await solve(person, missed, puzzle)).content).toContain('Solved!');
  });

  test('/forget leaves nothing of a solver', async () => {
    const { person, channel, open } = newcomer();
    await person.press((await open('chess')).board, 'Hint');
    await person.press(await person.command(channel.id, 'forget'), 'Delete');
    expect(await knook.store.redis.keys(`*${person.id}*`)).toEqual([]);
  });
});

describe('the daily puzzle', () => {
  async function club(options = {}) {
    await knook.pass(DAY - (knook.backend.wallTime() % DAY) + 12 * HOUR);
    const { guild, channel, people } = discord.addServer();
    const admin = async (settings) => {
      const answer = await people[0].command(channel.id, 'admin puzzle', settings);
      await knook.idle();
      return answer;
    };
    await admin({ channel: channel.id, ...options });
    return { guild, channel, people, admin, posts: () => discord.postsIn(channel.id) };
  }
  const puzzleIn = (post) => findPuzzle(/:(\w+)-\d+$/.exec(controlsOf(post)[0].custom_id)[1]);
  async function solvePost(person, post) {
    const end = await solve(person, await person.press(post, 'Solve'), puzzleIn(post));
    await knook.idle();
    return end;
  }

  test.each([3, -3])('goes on as before once a clock that jumped by %i days is corrected', async (days) => {
    const { posts } = await club({ hour: 9 });
    for (const jump of [days, -days]) {
      await knook.service.stop();
      knook.skew += jump * DAY;
      await knook.start();
      await knook.pass(HOUR / 3);
    }
    expect(posts()).toHaveLength(2);
    for (const count of [3, 4, 5]) {
      await knook.pass(DAY);
      expect(posts()).toHaveLength(count);
    }
  });

  test('is posted once a day, with no backlog after an outage, until it is turned off', async () => {
    const { admin, posts, people, channel } = await club({ hour: 9, variant: 'skirmish' });
    await admin({ channel: channel.id });
    await knook.restart();
    await knook.pass(20 * HOUR);
    expect(posts()).toHaveLength(1);
    await knook.pass(2 * HOUR);
    expect(posts()).toHaveLength(2);
    await knook.service.stop();
    knook.skew += 5 * DAY;
    await knook.start();
    await knook.pass(HOUR / 4);
    expect(new Set(posts().map(puzzleIn)).size).toBe(3);
    expect(posts().map((post) => puzzleIn(post).variant)).toEqual(['skirmish', 'skirmish', 'skirmish']);

    const status = await admin({});
    const gesture = { messageId: status.id, customId: 'daily-off' };
    const demoted = people[0].begin(channel.id, gesture, ({ member }) =>
      Object.assign(member, { permissions: '0' }),
    );
    expect((await discord.answerTo(demoted)).content).toContain('Manage Server');
    expect((await people[0].press(await admin({}), 'Turn it off')).content).toContain('is off');
    expect((await admin({ hour: 3 })).content).toContain('Give a `channel`');
    await knook.pass(2 * DAY);
    expect(posts()).toHaveLength(3);
    expect((await solvePost(people[1], posts()[0])).content).toContain('Solved!');
    expect(posts()[0].content).toContain('Solved by 1 person');
  });

  test('counts each solver once, and not one who saw the answer', async () => {
    const { posts, people } = await club();
    const [post] = posts();
    expect(post.content).toContain('Nobody has solved it yet');
    await people[2].press(await people[2].press(post, 'Solve'), 'Answer');
    await blunder(people[1], await people[1].press(post, 'Solve'), puzzleIn(post));
    const ends = await Promise.all(people.map((person) => solvePost(person, post)));
    expect(ends.map(({ visibleTo }) => visibleTo)).toEqual(people.map(({ id }) => id));
    expect(ends[2].content).toContain('the post does not count you');
    expect((await solvePost(people[0], post)).content).toContain('not rated');
    expect(posts().map(({ content }) => content.split('\n').at(-1))).toEqual(['Solved by 2 people.']);
    expect([labelsOf(posts()[0]), posts()[0].attachments.length]).toEqual([['Solve in private'], 1]);
  });

  test("a restored backup keeps ratings, and finds the day's post that it did not know of", async () => {
    // The stand-in dates its messages by the real clock, which must not be behind.
    await knook.pass(-knook.skew - 3 * DAY);
    const { posts, people } = await club();
    await solvePost(people[0], posts()[0]);
    const entries = [];
    for await (const batch of snapshot(knook.store, 'backup')) entries.push(...batch);
    await knook.pass(DAY);
    await solvePost(people[0], posts()[1]);
    await replaceAll(knook.store, entries, FORMAT_VERSION, () => noteRestore(knook.backend));
    await knook.pass(HOUR / 4);
    expect((await recordOf(people[0])).streak).toBe(1);
    await solvePost(people[1], posts()[1]);
    expect(posts().map(({ content }) => content.split('\n').at(-1))).toEqual(
      Array(2).fill('Solved by 1 person.'),
    );
  });

  test("stops when the bot is removed, and goes with the server's data", async () => {
    const { guild, posts, people } = await club();
    await solvePost(people[1], posts()[0]);
    await setPresence(knook.backend, guild.id, 'removed');
    for (const days of [2, 29]) await knook.pass(days * DAY);
    expect(posts()).toHaveLength(1);
    const keys = [
      ...(await knook.store.redis.keys(`*${guild.id}*`)),
      ...(await knook.store.redis.keys(`*${people[1].id}*`)),
    ];
    expect(keys.filter((key) => !/:(tmp|jobs):/.test(key))).toEqual([]);
    expect((await knook.store.redis.zrange('knook:owed:due', 0, -1)).join()).not.toContain(guild.id);
  });
});
