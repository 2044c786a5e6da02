import { afterAll, expect, test } from 'vitest';
import { DAY } from '../../../src/games/time.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

const TEN_MOVES = 'a3 a6 b3 b6 c3 c6 d3 d6 e3 e6';
const resign = async (game, person) => game.press(person, await game.as(person, 'resign'), 'Resign');

async function wonByWhite(options, server, moves = TEN_MOVES) {
  const game = await knook.game(options, server);
  await game.play(moves);
  await resign(game, game.black);
  return game;
}

test('resigning is confirmed first, and aborting ends once both have moved', async () => {
  const game = await knook.game();
  await game.play('e4');
  const early = await game.as(game.black, 'resign');
  expect(labelsOf(early)).toEqual(['Resign', 'Abort', 'Keep playing']);
  await game.play('e5');
  expect((await game.press(game.black, early, 'Abort')).content).toContain('too late to abort');
  await resign(game, game.black);
  expect(game.last.content).toContain('**White wins**: Black resigned');

  const other = await knook.game();
  await other.press(other.white, await other.as(other.white, 'resign'), 'Abort');
  expect(other.last.content).toContain('Game aborted');
});

test('a draw offer waits for the opponent until they play on', async () => {
  const game = await knook.game();
  await game.as(game.white, 'draw');
  const offer = game.last;
  expect(offer.pinged).toEqual([game.black.id]);
  expect((await game.press(game.white, offer, 'Accept')).content).toContain('your own offer');
  expect((await game.press(game.watcher, offer, 'Accept')).content).toContain('not playing');
  expect((await game.as(game.white, 'draw')).content).toContain('already asked');
  await game.play('e4 e5');
  expect(labelsOf(game.posts.find(({ id }) => id === offer.id))).toEqual(['Board']);
  await game.as(game.black, 'draw');
  await knook.pass(2 * DAY);
  await game.press(
    game.white,
    game.posts.findLast(({ content }) => content.includes('offers a draw')),
    'Accept',
  );
  expect(game.last.content).toContain('**Draw** by agreement');
});

test("a takeback returns to before the asker's last move, and dice have none", async () => {
  const game = await knook.game();
  await game.play('e4 e5');
  const { state } = await game.record();
  await game.play('Qh5 Nc6');
  await game.as(game.white, 'takeback');
  expect(game.last.content).toContain('and the reply to it');
  await game.press(game.black, game.last, 'Accept');
  expect((await game.record()).state).toEqual(state);
  expect(await game.log()).toHaveLength(2);
  await game.as(game.black, 'takeback');
  await game.press(game.white, game.last, 'Decline');
  expect(game.last.content).toContain('declines the takeback');

  const dice = await knook.game({ variant: 'skirmish' });
  expect((await dice.as(dice.white, 'takeback')).content).toContain('no takebacks');
});

test('a rated game moves both ratings once, in its own server and variant', async () => {
  const game = await knook.game();
  await game.play(TEN_MOVES);
  const asked = [await game.as(game.black, 'resign'), await game.as(game.black, 'resign')];
  await Promise.all(asked.map((message) => game.press(game.black, message, 'Resign')));
  // Glicko-2's result for two new players.
  expect(game.last.content).toContain('White 1500 → **1662**, Black 1500 → **1338**');
  const board = await game.as(game.watcher, 'leaderboard');
  expect(board.content).toContain(
    '**1** · White · **1662?** · 1 rated game\n**2** · Black · **1338?** · 1 rated game',
  );
  expect((await game.watcher.choose(board, 'chess')).content).toContain('No rated game');

  const profile = await game.as(game.black, 'profile', { player: game.white.id });
  expect(profile.content).toContain('You against them: 0 won, 0 drawn, 1 lost');
  expect(profile.attachments[0].description).toContain('from 1500 to 1662');

  const elsewhere = knook.discord.addServer();
  knook.discord.edit('guild', elsewhere.guild.id, { members: game.server.guild.members });
  expect((await game.white.command(elsewhere.channel.id, 'leaderboard')).content).toContain('No rated game');
  expect((await game.white.command(elsewhere.channel.id, 'profile')).content).toContain('finished no game');
});

test('casual games, short games and a fourth game in a week are not rated', async () => {
  const casual = await wonByWhite({ casual: true });
  const { server } = casual;
  expect((await casual.record()).rating).toBeNull();
  expect((await wonByWhite({}, server, 'e4 e5')).last.content).toContain(
    'Not rated: each player must make 5',
  );
  for (let n = 0; n < 3; n++) expect((await wonByWhite({}, server)).last.content).toContain('Ratings:');
  expect((await wonByWhite({}, server)).last.content).toContain('Not rated: only 3 games a week');
  await casual.press(casual.black, await casual.as(casual.black, 'forget'), 'Delete my data');
  expect((await wonByWhite({}, server)).last.content).toMatch(
    /Not rated: .*left Knook count against any newcomer/,
  );
  await knook.pass(8 * DAY);
  expect((await wonByWhite({}, server)).last.content).toContain('Ratings:');
});

test('/games lists those that wait on me first, and resigns one', async () => {
  const theirs = await knook.game({ variant: 'chess' });
  const mine = await knook.game({}, theirs.server);
  await theirs.play('e4');
  const list = await mine.white.command(mine.server.channel.id, 'games');
  expect(list.content.split('\n')).toEqual([
    expect.stringMatching(`Your turn.*Chessplus.*/${mine.thread}. against Black · due <t:\\d+:R>$`),
    expect.stringMatching(`Their turn.*Chess.*/${theirs.thread}. against Black`),
  ]);
  const asked = await mine.white.press(await mine.white.choose(list, theirs.id), 'Resign');
  await theirs.press(mine.white, asked, 'Resign');
  expect(theirs.last.content).toContain('White resigned');
});
