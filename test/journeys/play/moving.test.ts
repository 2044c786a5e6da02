import { afterAll, expect, test } from 'vitest';
import { moveOffers } from '../../../src/engine/rules/moves.js';
import { stateOf } from '../../support/board.js';
import { labelsOf, optionsOf, until } from '../../support/discord.js';
import { CHESSPLUS_GAME } from '../../support/games.js';
import { Knook } from '../../support/knook.js';
import { tapOut } from '../../support/taps.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

test('a Chessplus game makes one post and one request a move, across a restart', async () => {
  const game = await knook.game();
  const [first] = game.posts;
  await game.play(CHESSPLUS_GAME.slice(0, 4).join(' '));
  await knook.restart();
  // A worker's first panel looks for the emojis.
  const requests = () => discord.botRequests.filter(({ path }) => !path.endsWith('/emojis')).length;
  const before = requests();
  expect((await game.white.press(first, 'Move')).content).toContain('Choose a piece');
  await game.play(CHESSPLUS_GAME.slice(4).join(' '));
  // The ending costs two more: the result on the challenge's post, and the thread's shorter life.
  await until(() => discord.postsIn(game.server.channel.id)[0].content.includes('wins'));
  expect(requests() - before).toBe(CHESSPLUS_GAME.length - 4 + 2);

  const posts = game.posts.slice(1);
  expect(posts.map(({ content }) => /^\*\*\d+\\?\.+ (\S+)\*\*/.exec(content)[1])).toEqual(CHESSPLUS_GAME);
  expect(posts.map(({ pinged }) => pinged)).toEqual(
    CHESSPLUS_GAME.map((_, n) => [n % 2 ? game.white.id : game.black.id]),
  );
  for (const { attachments } of posts) expect(attachments[0].description).toMatch(/White: king/);
  expect(posts[0].content).toContain('rook joins the pawn, making a Roawn');
  expect(game.last.content).toContain('**White wins** by checkmate');
  expect(knook.logs.filter((line) => line.includes('"error"'))).toEqual([]);
});

test('autocomplete explains moves, and says why one is illegal', async () => {
  const game = await knook.game();
  const suggest = (person, move) => person.complete(game.thread, 'move', { move });
  expect(await suggest(game.white, '')).toHaveLength(25);
  expect((await suggest(game.white, 'be2'))[0]).toEqual({
    name: 'B&e2: bishop on f1 joins the pawn, making a Biawn',
    value: 'B&e2',
  });
  expect((await suggest(game.white, 'Bc4'))[0].name).toContain('blocked by the pawn on e2');
  expect((await suggest(game.black, ''))[0].name).toContain('not your turn');
});

test('an ambiguous move gets buttons, which go stale', async () => {
  const game = await knook.game();
  await game.play('R&a2 e5');
  const [one, other] = [
    await game.as(game.white, 'move', { move: 'a2a3' }),
    await game.as(game.white, 'move', { move: 'a2a3' }),
  ];
  expect(labelsOf(one).sort()).toEqual(['RPa3', 'Ra3', 'a3']);
  expect((await game.press(game.white, one, 'RPa3')).content).toContain('You played **RPa3**');
  await game.play('e4');
  expect((await game.press(game.white, other, 'Ra3')).content).toContain('earlier position');
  expect(await game.log()).toHaveLength(4);
});

test('two moves at once, and one interaction sent twice, have one effect', async () => {
  const game = await knook.game();
  const answers = await Promise.all(['e4', 'd4', 'c4'].map((move) => game.as(game.white, 'move', { move })));
  expect(answers.filter(({ content }) => content.includes('You played'))).toHaveLength(1);
  const repeated = game.black.begin(game.thread, { command: 'move', options: { move: 'Nf6' } });
  discord.interactions.deliver(repeated);
  await discord.answerTo(repeated);
  await game.play('Nf3 Ng8 Ng1');
  // Nf6 is legal again, and a new process does not remember the interaction.
  await knook.restart();
  const before = discord.requests.length;
  discord.interactions.deliver(repeated);
  await until(() => discord.requests.slice(before).some(({ path }) => path.includes(repeated.token)));
  expect(await game.log()).toHaveLength(5);
  expect(game.posts).toHaveLength(6);
});

test('every refusal is private and clear', async () => {
  const game = await knook.game();
  const refusals = [
    [game.watcher, game.thread, 'e4', 'not playing in this game'],
    [game.black, game.thread, 'e5', 'not your turn'],
    [game.white, game.server.channel.id, 'e4', "in a game's thread"],
    [game.white, game.thread, 'Ke2', 'The king never combines'],
    [game.white, game.thread, '@everyone **x**', '\\@everyone \\*\\*x\\*\\*'],
  ];
  for (const [person, place, move, cause] of refusals)
    expect(await person.command(place, 'move', { move })).toMatchObject({
      content: expect.stringContaining(cause),
      visibleTo: person.id,
      pinged: [],
    });
  expect(game.posts).toHaveLength(1);
});

test('the picker takes a piece, whole or part, and a target, in one private message', async () => {
  const game = await knook.game();
  await game.play('R&a2 e5');
  const pieces = await game.white.press(game.posts[0], 'Move');
  const parts = await game.white.press(pieces, 'Roawn a2');
  expect(labelsOf(parts)).toEqual(['Move it whole', 'Split off the rook', 'Split off the pawn', 'Back']);
  const whole = await game.white.press(parts, 'Move it whole');
  expect(labelsOf(await game.white.press(whole, 'Back'))).toEqual(labelsOf(parts));
  expect(labelsOf(await game.white.press(parts, 'Back'))).toEqual(labelsOf(pieces));
  const targets = await game.white.press(await game.white.press(pieces, 'Roawn a2'), 'Split off the pawn');
  expect(labelsOf(targets)).toEqual(['Split to a3', 'Split to a4', 'Back']);
  expect(targets).toMatchObject({
    id: pieces.id,
    visibleTo: game.white.id,
    attachments: [{ filename: 'board.png' }],
  });
  expect(await game.white.press(targets, 'Split to a4')).toMatchObject({
    content: 'You played **a4**.',
    components: [],
    attachments: [],
  });
  await until(() => discord.world.messages.get(pieces.id).deleted, 'the finished panel to go away');
});

test('a finished panel offers the next game that waits, and opens it in place', async () => {
  const game = await knook.game();
  const [waiting, theirs] = [
    await knook.game({ variant: 'chess' }, game.server),
    await knook.game({}, game.server),
  ];
  await theirs.play('e4');
  const { white } = game;
  const done = await tapOut(white, await white.press(game.last, 'Move'), await game.next(), {
    type: 'move',
    move: 'e4',
  });
  expect(done.content).toBe(
    `You played **e4**.\nWaiting for you: Chess against Black, in <#${waiting.thread}>.`,
  );
  const panel = await white.press(done, 'Next game');
  expect(panel).toMatchObject({ id: done.id, content: expect.stringContaining('Chess against Black') });
  const last = await tapOut(white, panel, await waiting.next(), { type: 'move', move: 'd4' });
  expect([last.content, (await waiting.log()).length]).toEqual(['You played **d4**.', 1]);
});

test('a stale panel plays nothing and shows the present position, and a double tap plays once', async () => {
  const game = await knook.game();
  const { white } = game;
  const targets = async () => white.press(await white.press(game.last, 'Move'), 'Knight g1');
  const [stale, doubled] = [await targets(), await targets()];
  await Promise.all([white.press(doubled, 'h3'), white.press(doubled, 'h3')]);
  await game.play('e5 Ng1 e4');
  const fresh = await game.press(white, stale, 'h3');
  expect(fresh).toMatchObject({ id: stale.id, content: expect.stringContaining('earlier position') });
  expect(labelsOf(fresh)).toContain('Knight g1');
  expect((await game.log()).map(({ action }) => action.move)).toEqual(['Nh3', 'e5', 'Ng1', 'e4']);
});

test('more than 25 options hide no move', async () => {
  const game = await knook.game({ variant: 'fusion' });
  await game.rig((record) => {
    record.state = stateOf('fusion', '9k/10/10/10/10/4(QN)5/10/10/10/1K8 w - - 0 1');
  });
  const parts = await game.white.press(await game.as(game.white, 'move'), 'Quight e5');
  const targets = await game.white.press(parts, 'Move it whole');
  const offered = [...labelsOf(targets), ...optionsOf(targets).map(({ label }) => label)];
  const legal = moveOffers(await game.next()).filter(({ travels }) => travels === 'QN');
  expect(offered.length).toBeGreaterThan(40);
  expect(offered.map((label) => /[a-j]\d+/.exec(label)?.[0] ?? label).sort()).toEqual(
    [...legal.map(({ to }) => to), 'Back'].sort(),
  );
  expect((await game.white.choose(targets, 'j5')).content).toBe('You played **QNj5**.');
});

test('a name is text in the posts, and pings nobody', async () => {
  const game = await knook.game({}, discord.addServer(['@everyone **x** <@1>', '[a](http://b.c)']));
  await game.play('e4');
  expect(game.posts[0].content).toContain(
    '\\@everyone \\*\\*x\\*\\* \\<\\@1\\> has White, \\[a\\]\\(http\\://b.c\\) has Black',
  );
  expect(game.last.pinged).toEqual([game.black.id]);
});

test('/board is private and shows either side', async () => {
  const game = await knook.game();
  const picture = async (options) => {
    const { attachments, visibleTo } = await game.as(game.black, 'board', options);
    expect(visibleTo).toBe(game.black.id);
    return discord.world.journal.upload(attachments[0].id).toString('base64');
  };
  const [own, black, white] = [
    await picture(),
    await picture({ side: 'black' }),
    await picture({ side: 'white' }),
  ];
  expect([own === black, own === white]).toEqual([true, false]);
});

test('/rules shows the pairs and how they are made, and every other topic fits a message', async () => {
  const { channel, people } = discord.addServer();
  let page = await people[0].command(channel.id, 'rules');
  expect(page.attachments.map(({ filename }) => filename)).toEqual(['combining.png']);
  page = await people[0].press(page, 'The pairs');
  expect(page.attachments.map(({ filename }) => filename)).toEqual(['pairs.png']);
  expect(page.attachments[0].description.split(';')).toHaveLength(15);
  for (const { value } of optionsOf(page)) {
    page = await people[0].choose(page, value);
    expect(page.content).toMatch(/^## .*[^…]$/s);
  }
});

test('a premove answers only the move that it names, and stays private', async () => {
  const game = await knook.game({ variant: 'chess' });
  const premove = async (line) => (await game.as(game.black, 'premove', line ? { line } : {})).content;
  expect(await premove('if Nf3, then Ke2')).toContain('does not work as your reply');
  expect(await premove('||x|| d5')).toContain('\\|\\|x');
  await premove('if e4, then e5');
  expect(await premove('if Nf3, then d5, if d4 then Nf6')).toContain('its own `/premove`');
  expect(await premove('Nf3 d5 d4 Nf6')).toMatch(/if e4, then \*\*e5.*and after that if d4/s);
  expect((await game.as(game.white, 'premove')).content).toContain('no premoves');
  await game.play('Nf3 c4');
  expect((await game.log()).map(({ action }) => action.move)).toEqual(['Nf3', 'd5', 'c4']);
  expect(game.posts.slice(1).map(({ pinged }) => pinged)).toEqual([[], [game.white.id], [game.black.id]]);
  await game.play('e6');
  await game.press(game.black, await game.as(game.black, 'premove', { line: 'd4 Nf6' }), 'Clear all');
  expect(await premove()).toContain('no premoves');
});
