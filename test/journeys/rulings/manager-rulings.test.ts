import { afterAll, describe, expect, test } from 'vitest';
import { verifiedWords } from '../../../src/cli/offline/dice-record-faults.js';
import { seededRandom } from '../../../src/computer/levels.js';
import { reseedHash } from '../../../src/engine/dice/reseed.js';
import { readPgn } from '../../../src/engine/record/pgn-reader.js';
import { replayGame } from '../../../src/engine/record/replay.js';
import { verifyGame } from '../../../src/engine/record/verify.js';
import { viewFor } from '../../../src/engine/rules/view.js';
import { editGame } from '../../../src/games/play/edit.js';
import { exportOf, readRecorded } from '../../../src/games/play/export.js';
import { applyAction } from '../../../src/games/play/turns.js';
import { DAY, HOUR } from '../../../src/games/time.js';
import { BOT } from '../../../src/sandbox/world.js';
import { memberId, rivalryId } from '../../../src/store/ids.js';
import { dropAllPosts } from '../../../src/store/posts/outbox.js';
import { topOfLadder } from '../../../src/store/ratings/ladder.js';
import { transact } from '../../../src/store/transaction.js';
import { must } from '../../support/board.js';
import { controlsOf, labelsOf, optionsOf, until } from '../../support/discord.js';
import { packed } from '../../support/finished-game.js';
import { Knook } from '../../support/knook.js';
import { randomAction } from '../../support/random-play.js';
import { Event } from '../../support/tournament.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const moves = (text) => text.split(' ').map((move) => ({ type: 'move', move }));
const TEN_MOVES = moves('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6');

/** A server whose manager is not one of its players. */
function club() {
  const server = discord.addServer(['Manager', 'Ann', 'Bob']);
  const [manager, ...players] = server.people;
  return { ...server, people: [...players, manager] };
}

/** Takes actions with no posts. Each is given, or is a function of the state. */
const rush = (game, actions) =>
  editGame(knook.backend, game.id, async (edit) => {
    for (const action of actions) {
      const { state } = edit.game;
      const [color] = state.table.waitingOn;
      await applyAction(edit, color, action.type ? action : action(viewFor(state, color)));
    }
    dropAllPosts(edit.change.tx, game.id);
    edit.post({ kind: 'new-thread' }, []);
  }).then(() => knook.idle());

async function begun(server = club(), options = {}) {
  const game = await knook.game({ variant: 'chess', ...options }, server);
  await rush(game, TEN_MOVES);
  return game;
}

async function lostBy(loser, server = club()) {
  const game = await begun(server);
  await game.press(game[loser], await game.as(game[loser], 'resign'), 'Resign');
  return game;
}

const choices = (game, options = {}) =>
  game.watcher.command(game.server.channel.id, 'admin rule', {
    reason: 'Because',
    game: game.id,
    ...options,
  });
const ask = async (game, label, options = {}) => {
  const shown = await choices(game, options);
  return label.startsWith('Add') ? game.watcher.choose(shown, label) : game.watcher.press(shown, label);
};
const rule = async (game, label, options = {}) =>
  game.press(game.watcher, await ask(game, label, options), 'Confirm');
const forget = (game, person) =>
  game.as(person, 'forget').then((asked) => game.press(person, asked, 'Delete my data'));
const outcomeOf = async (game) => (await game.record()).state.table.outcome;
const pgnOf = async (game) => exportOf(await readRecorded(knook.backend, game.id)).pgn;
const read = (pgn) => must([...readPgn(pgn)][0]);

/** All that results count in, without ids and times, so that two servers can be compared. */
async function books({ server: { guild, people } }) {
  const ids = people.slice(0, 2).map(({ id }) => id);
  const rivalry = await knook.store.get('rivalry', rivalryId(guild.id, ...ids));
  const members = await Promise.all(ids.map((id) => knook.store.get('member', memberId(guild.id, id))));
  return {
    standings: members.map((member) => {
      if (!member) return null;
      const { rating, deviation, ratedGames, history, wins, draws, losses } = member.standings.chess;
      const [shown, doubt] = [rating, deviation].map(Math.round);
      return { rating: shown, deviation: doubt, ratedGames, history, record: [wins, draws, losses] };
    }),
    headToHead: rivalry && [rivalry.wins[ids[0]] ?? 0, rivalry.draws, rivalry.wins[ids[1]] ?? 0],
    allowanceUsed: rivalry?.ratedAt.length ?? members.flatMap((each) => each?.orphanedAt ?? []).length,
    ladder: (await topOfLadder(knook.store, guild.id, 'chess', 9)).map((id) => ids.indexOf(id)),
  };
}
const ratingsOf = async (game) => (await books(game)).standings.map((each) => each?.rating);

/** Leaves a finished game as format 1 did. */
const makeOld = (game) => game.rig((record) => Object.assign(record, { ratedFrom: undefined }));

test('a ruling asks first, says what will change, and is announced once with who and why', async () => {
  const game = await lostBy('black');
  await packed(game);
  const before = await books(game);
  const reason = '@everyone **wrong** \\ [a](https://b.c) <@1>\n> Reason: 1. x';
  const shown = await game.as(game.watcher, 'admin rule', { reason });
  expect(labelsOf(shown)).toEqual(['Black wins (Bob)', 'Draw', 'Void']);
  const asked = await game.watcher.press(shown, 'Black wins');
  expect(asked.content).toContain('a win for Bob takes the place of a win for Ann');
  expect(asked.content).toContain('Ann 1662 → **1338**, Bob 1338 → **1662**');
  expect(await books(game)).toEqual(before);

  const posts = game.posts.length;
  const confirm = { messageId: asked.id, customId: controlsOf(asked)[0].custom_id };
  const presses = [0, 1, 2].map(() => discord.answerTo(game.watcher.begin(game.thread, confirm)));
  const answers = (await Promise.all(presses)).map(({ content }) => content);
  expect(answers.filter((text) => text.includes('this press changed nothing'))).toHaveLength(2);
  await knook.idle();
  expect(game.posts).toHaveLength(posts + 1);
  expect(game.last.content).toContain(`**Ruling** by <@${game.watcher.id}>: Bob wins.`);
  expect(game.last.content).toContain('> Reason: \\@everyone \\*\\*wrong\\*\\* \\\\ \\[a\\]');
  expect(game.last.content).not.toContain('1500');
  expect(game.last.pinged.sort()).toEqual([game.white.id, game.black.id]);
  expect((await game.record()).rulings.map((each) => each.reason)).toEqual([reason.replace('\n', ' ')]);
  expect(await books(game)).toEqual(await books(await lostBy('white')));
});

test('only a manager rules, with a reason, on their own server, and on the game as they saw it', async () => {
  const game = await begun();
  expect((await choices(game, { reason: ' \u200b' })).content).toContain('needs a reason');
  expect((await choices(game, { reason: 'x'.repeat(201) })).content).toContain('Shorten it to 200');
  expect((await choices(game, { game: 'that one' })).content).toContain('not a link');
  expect((await choices(await begun(), { game: game.id })).content).toContain('no longer exists');
  const asked = await ask(game, 'Void');
  const confirm = { messageId: asked.id, customId: controlsOf(asked)[0].custom_id };
  const demoted = game.watcher.begin(asked.channelId, confirm, ({ member }) => {
    member.permissions = '0';
  });
  expect((await discord.answerTo(demoted)).content).toContain('Manage Server');
  await game.play('f3');
  expect((await game.press(game.watcher, asked, 'Confirm')).content).toContain('changed nothing');
  expect(await outcomeOf(game)).toBeNull();
});

test("a ruling on one's own game says so, and `/admin end` knows that a game is over", async () => {
  const game = await begun(discord.addServer());
  const asked = await game.white.press(await game.as(game.white, 'admin rule', { reason: 'Mine' }), 'White');
  expect(asked.content).toContain('It is your own game');
  await game.press(game.white, asked, 'Confirm');
  expect(game.last.content).toContain(`<@${game.white.id}>, on their own game`);
  expect(await ratingsOf(game)).toEqual([1662, 1338]);
  const ending = await game.as(game.white, 'admin end');
  expect([ending.content, labelsOf(ending)]).toEqual([expect.stringContaining('already over'), []]);
});

describe.each([
  ['', async () => {}],
  [' that format 1 rated', makeOld],
])('a game%s', (_, age) => {
  const about = (value) => expect.closeTo(value, age === makeOld ? -1 : 0);

  test('counts as its last ruling says, however many there were', async () => {
    const [game, twin] = [await lostBy('black'), await lostBy('black')];
    const onlyFirst = await books(game);
    const second = await lostBy('black', game.server);
    const asPlayed = await books(game);
    await lostBy('white', twin.server);
    await age(second);
    await rule(second, 'Draw');
    await rule(second, 'Black wins');
    const [ruled, played] = [await books(game), await books(twin)];
    for (const [n, { rating, deviation }] of played.standings.entries())
      expect([ruled.standings[n].rating, ruled.standings[n].deviation]).toEqual([
        about(rating),
        about(deviation),
      ]);
    expect([ruled.headToHead, ruled.ladder, ruled.allowanceUsed]).toEqual([[1, 0, 1], [1, 0], 2]);
    await rule(second, 'Void');
    for (const standing of onlyFirst.standings) standing.deviation = about(standing.deviation);
    expect(await books(game)).toEqual(onlyFirst);
    await rule(second, 'White wins');
    expect(await ratingsOf(game)).toEqual(asPlayed.standings.map(({ rating }) => rating));
  });

  test('gives back only its own points after later games', async () => {
    const game = await lostBy('black');
    const later = await lostBy('black', game.server);
    const [white, black] = await ratingsOf(game);
    await age(game);
    await rule(game, 'Black wins');
    expect(await ratingsOf(game)).toEqual([
      expect.closeTo(white - 324.5, -0.5),
      expect.closeTo(black + 324.5, -0.5),
    ]);
    await rule(game, 'Void');
    expect(await ratingsOf(game)).toEqual([
      expect.closeTo(white - 162, -0.5),
      expect.closeTo(black + 162, -0.5),
    ]);
    expect(await books(game)).toMatchObject({ headToHead: [1, 0, 0], allowanceUsed: 1 });
    await rule(later, 'Void');
    const blank = { rating: 1500, deviation: 350, ratedGames: 0, history: [1500], record: [0, 0, 0] };
    expect(await books(game)).toEqual({
      standings: [blank, blank],
      headToHead: [0, 0, 0],
      allowanceUsed: 0,
      ladder: [],
    });
  });

  test('keeps its place in the chart, and leaves it when void', async () => {
    const game = await lostBy('black');
    await lostBy('white', game.server);
    await lostBy('black', game.server);
    const chart = async () => (await books(game)).standings[0].history;
    const [start, first, ...later] = await chart();
    const moved = (points) => later.map((rating) => expect.closeTo(rating + points, -0.5));
    await age(game);
    if (age === makeOld)
      await transact(knook.store, null, async (tx) => {
        const id = memberId(game.server.guild.id, game.white.id);
        const member = await tx.get('member', id);
        member.standings.chess.historyTimes = undefined;
        tx.put('member', id, member);
      });
    await rule(game, 'Black wins');
    expect(await chart()).toEqual([start, expect.closeTo(1338, -0.5), ...moved(-324)]);
    await rule(game, 'Void');
    expect(await chart()).toEqual([start, ...moved(-162)]);
    await rule(game, 'White wins');
    expect(await chart()).toEqual([start, expect.closeTo(first, -0.5), ...moved(0)]);
  });

  test('is corrected for the one who stays when the other has been forgotten', async () => {
    const game = await lostBy('black');
    await age(game);
    await forget(game, game.black);
    await rule(game, 'Black wins');
    expect(await books(game)).toMatchObject({
      standings: [{ rating: expect.closeTo(1338, -0.5), record: [0, 0, 1] }, null],
      headToHead: null,
      allowanceUsed: 1,
    });
    await rule(game, 'Void');
    expect(await books(game)).toMatchObject({
      standings: [{ rating: 1500 }, null],
      allowanceUsed: 0,
      ladder: [],
    });
  });
});

test('a void game frees its place in the week, and does not get it back once it is taken', async () => {
  const first = await lostBy('black');
  for (const loser of ['white', 'black']) await lostBy(loser, first.server);
  await rule(first, 'Void');
  expect((await lostBy('white', first.server)).last.content).toContain('Ratings:');
  const ratings = await ratingsOf(first);
  await rule(first, 'White wins');
  expect(first.last.content).toContain('Not rated: only 3 games a week');
  expect([await ratingsOf(first), (await books(first)).headToHead]).toEqual([ratings, [2, 0, 2]]);
});

test('time is added once for each asking, up to the limit of rulings', async () => {
  const game = await begun(club(), { clock: '1h' });
  const panel = await game.as(game.white, 'move');
  await rule(game, 'Add 4 hours');
  expect(game.last.content).toContain('4 hours more for Ann');
  expect(game.last.pinged).toHaveLength(2);
  await knook.pass(4.9 * HOUR);
  expect(await outcomeOf(game)).toBeNull();
  expect((await game.white.press(panel, labelsOf(panel)[0])).content).not.toContain('earlier position');
  await knook.pass(0.2 * HOUR);
  expect(await outcomeOf(game)).toEqual({ winner: 'black', ending: 'timeout' });
  for (let made = 1; made < 10; made++) await rule(game, made % 2 ? 'Draw' : 'Void');
  expect((await choices(game)).content).toContain('10 rulings, which is the limit');
});

test('a reopened game has its full time from when it is shown, though its thread was deleted', async () => {
  const game = await begun(club(), { clock: '1d' });
  const { state } = await game.record();
  await knook.pass(DAY + HOUR);
  await packed(game);
  await rule(game, 'Draw');
  discord.edit('channel', game.thread, { deleted: true });
  const home = game.server.channel.id;
  const list = await game.watcher.command(home, 'admin rule', { reason: 'Ill', player: game.white.id });
  expect(optionsOf(list).map(({ value }) => value)).toEqual([game.id]);
  const asked = await game.watcher.press(await game.watcher.choose(list, game.id), 'Reopen');
  await game.press(game.watcher, asked, 'Confirm');
  expect((await game.record()).state).toEqual(state);
  expect(await books(game)).toMatchObject({ headToHead: [0, 0, 0], allowanceUsed: 0, ladder: [] });

  await knook.pass(5 * DAY);
  const entry = await game.white.choose(await game.white.command(home, 'games'), game.id);
  await game.press(
    game.white,
    entry,
    labelsOf(entry).find((label) => /thread/i.test(label)),
  );
  game.thread = (await game.record()).threadId;
  expect(game.posts[0].content).toMatch(/the game is reopened.\n> Reason: Ill/);
  await knook.pass(DAY - HOUR);
  expect(await outcomeOf(game)).toBeNull();
  await knook.pass(2 * HOUR);
  expect(await ratingsOf(game)).toEqual([1338, 1662]);
});

test('a locked thread is told once it is unlocked, and an archived one at once', async () => {
  const game = await lostBy('black');
  const link = `https://discord.com/channels/${game.server.guild.id}/${game.thread}`;
  discord.edit('channel', game.thread, { archived: true });
  await rule(game, 'Draw', { game: link });
  expect(game.last.content).toContain('the game is drawn');
  discord.edit('channel', game.thread, { locked: true, archived: true });
  await rule(game, 'Void', { game: link });
  expect((await ask(game, 'Draw')).content).toContain('Its thread is out of reach');
  discord.edit('channel', game.thread, { locked: false, archived: false });
  await until(() => game.last.content.includes('the game is void'));
});

test('a reopened game with dice cannot be foreseen from its old seed, and verifies to the end', async () => {
  knook.seed = 'first';
  const game = await knook.game({ variant: 'fusion', clock: '1h' }, club());
  const random = seededRandom(5);
  const playOn = (count) =>
    rush(
      game,
      Array(count).fill((view) => randomAction(view, random)),
    );
  for (const seed of ['later', 'third']) {
    await playOn(24);
    const old = (await game.record()).state;
    await knook.pass(2 * HOUR);
    expect(verifyGame(read(await pgnOf(game))).ok).toBe(true);
    knook.seed = seed;
    await rule(game, 'Reopen');
    const { table, secrets } = (await game.record()).state;
    expect([table, secrets.hands]).toEqual([old.table, old.secrets.hands]);
    expect(secrets.decks.white).not.toEqual(old.secrets.decks.white);
    expect(secrets.decks.white.toSorted()).toEqual(old.secrets.decks.white.toSorted());
    expect(game.last.content).toContain(reseedHash(secrets.reseeds.at(-1)));
    const running = await pgnOf(game);
    expect(game.last.content + running).not.toContain(seed);
    expect(replayGame(read(running)).ok).toBe(true);
  }
  await playOn(50);
  await rule(game, 'Draw');
  const pgn = await pgnOf(game);
  expect(pgn).toMatch(/\[Seed "first"\].*:later.*:third/s);
  const words = verifiedWords(must(verifyGame(read(pgn))));
  for (const each of (await game.record()).state.secrets.reseeds) expect(words).toContain(reseedHash(each));
  expect(verifyGame(read(pgn.replace(/\[Reseeds .*\n/, ''))).reason.code).toBe('wrong-chance');
  expect(verifyGame(read(pgn.replace(':third', ':other'))).ok).toBe(false);
  expect(verifyGame(read(pgn.replace(':third', ''))).reason.code).toBe('bad-reseeds-tag');
});

test('a result that overrules the board exports as a ruling, and verifies as one', async () => {
  const game = await knook.game({ variant: 'skirmish' }, club());
  const random = seededRandom(1);
  await editGame(knook.backend, game.id, async (edit) => {
    while (!edit.isOver) {
      const [color] = edit.game.state.table.waitingOn;
      await applyAction(edit, color, randomAction(viewFor(edit.game.state, color), random));
    }
    dropAllPosts(edit.change.tx, game.id);
  });
  const { winner } = await outcomeOf(game);
  await rule(game, winner === 'white' ? 'Black wins' : 'White wins');
  const pgn = await pgnOf(game);
  expect(Object.fromEntries(read(pgn).tags)).toMatchObject({
    Result: winner === 'white' ? '0-1' : '1-0',
    Termination: 'adjudication',
  });
  expect(verifiedWords(must(verifyGame(read(pgn))))).toContain("Its result is a manager's ruling");
  expect(verifyGame(read(pgn.replace('"ruled"', '"resignation"'))).reason.code).toBe('wrong-result');
});

test('a game against Knook is reopened with no record touched, and a manager can be forgotten', async () => {
  const server = club();
  const [person, , manager] = server.people;
  const options = { opponent: BOT.id, variant: 'chess', color: 'white', clock: '1h', level: 1 };
  await person.command(server.channel.id, 'challenge', options);
  const list = await manager.command(server.channel.id, 'admin rule', { reason: 'Looking' });
  const game = await knook.follow(optionsOf(list)[0].value, server);
  await game.play('e4');
  await knook.pass(2 * HOUR);
  expect((await ask(game, 'Reopen')).content).not.toContain('records');
  await rule(game, 'Reopen', { reason: 'Secretive' });
  await game.play('d4');
  expect(await game.log()).toHaveLength(4);

  await forget(game, manager);
  expect(JSON.stringify(await game.record())).not.toMatch(new RegExp(`${manager.id}|Secretive`));
  expect(await knook.store.redis.keys(`*${manager.id}*`)).toEqual([]);
  expect((await choices(game)).content).toContain('Ruled by a manager: the game is reopened');
});

test("a tournament's no-show is reopened with both armies placed afresh, and a new result counts there", async () => {
  const event = await Event.start(knook, 2, { format: 'league', variant: 'fusion', clock: '1h' });
  const [game] = await event.games();
  const resultOf = async () => (await event.record()).fixtures[0].result;
  await game.act('white', randomAction(await game.next(), seededRandom(1)));
  await knook.pass(2 * HOUR);
  await knook.sweep();
  expect(await resultOf()).toEqual({ winner: 'white', by: 'no-show' });
  expect((await ask(game, 'Reopen')).content).toMatch(/set up again.*waits for the new result/s);
  await rule(game, 'Reopen');
  const { table, secrets } = (await game.record()).state;
  expect([table.waitingOn, secrets.formations.white, await resultOf()]).toEqual([
    ['white', 'black'],
    null,
    null,
  ]);
  expect((await game.as(game.watcher, 'admin end')).content).toContain('Neither player scores');
  await rule(game, 'Black wins');
  await knook.sweep();
  expect([await resultOf(), (await event.record()).phase]).toEqual([
    { winner: 'black', by: 'play' },
    'finished',
  ]);
  expect(verifyGame(read(await pgnOf(game))).ok).toBe(true);
});

test('two rulings under way keep their own reasons whatever their messages read, until /forget', async () => {
  const game = await knook.game({ variant: 'chess' });
  const begin = (reason) => game.as(game.white, 'admin rule', { reason });
  const [first, second] = [await begin('First'), await begin('Second')];
  knook.discord.edit('message', first.id, { content: 'Autre chose' });
  expect((await game.white.press(first, 'Draw')).content).toContain('Reason: First');
  await game.press(game.white, await game.as(game.white, 'forget'), 'Delete');
  expect((await game.white.press(second, 'Void')).content).toContain('has expired');
});
