import { afterAll, expect, test } from 'vitest';
import { makeRuling, previewRuling } from '../../../src/club/rulings/rule.js';
import { forgetPerson, purgeGuild } from '../../../src/games/people/erasure.js';
import { guildOf } from '../../../src/games/servers/servers.js';
import { DAY } from '../../../src/games/time.js';
import { KEYS } from '../../../src/store/keys.js';
import { FairQueue } from '../../../src/store/processes/fair-queue.js';
import { transact } from '../../../src/store/transaction.js';
import { controlsOf, labelsOf, until } from '../../support/discord.js';
import { finishedGame, packed } from '../../support/finished-game.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(async () => {
  const errors = knook.logs.filter((line) => line.includes('"error"'));
  await knook.close();
  expect(errors).toEqual([]);
});

const keyOf = (game) => knook.store.fullKey(KEYS.review(game.id));
const kept = (game) => knook.store.redis.hgetall(keyOf(game));
const editsFor = ({ token }) => discord.requests.filter(({ path }) => path.includes(`${token}/messages`));

/** The message, once it is no longer a progress bar. */
const settled = ({ id }) =>
  until(
    () => !discord.world.messages.get(id).content.includes('Reviewing') && discord.world.messages.get(id),
  );

/** Sends a control's id, whether or not any message has it. */
function begin(person, game, id, message = game.posts[0]) {
  const gesture = { messageId: message.id, customId: controlsOf(message)[0].custom_id };
  return person.begin(message.channelId, gesture, ({ data }) => Object.assign(data, { custom_id: id }));
}
const send = (...args) => discord.answerTo(begin(...args));

async function tap(person, message, ...labels) {
  for (const label of labels) message = await person.press(message, label);
  return message;
}

const mated = await knook.game({ variant: 'chess' });
await mated.play('f3 e5 g4 Qh4#');

test('a review is made once for all who ask, in private, with its progress', async () => {
  const { white, black, watcher } = mated;
  await packed(mated);
  const begun = await Promise.all([white, watcher].map((person) => person.press(mated.last, 'Review')));
  expect(begun.map(({ visibleTo }) => visibleTo)).toEqual([white.id, watcher.id]);
  expect(
    discord.requests.some(({ body }) => /Reviewing 4 positions…\*\*\n▱{10} 0%/.test(body?.content)),
  ).toBe(true);
  const [one, other] = await Promise.all(begun.map(settled));
  expect(one.content).toMatch(/\nYour biggest turning point was \*\*2\. g4\*\*\. .* to 0%\.\n/);
  expect(one.content).toContain(other.content.split('\n')[1]);
  expect(other.content).not.toContain('Your biggest');
  expect(one.content).toMatch(/White: \d+% accuracy, \d blunder/);
  expect(one.content).toMatch(/2\. g4, White's blunder\n/);
  expect(one.content).not.toMatch(/Luck|battle/);
  expect(one.attachments[0].description).toMatch(/White's winning chance.*ends at 0%.*Turning point/);

  const stored = await kept(mated);
  expect(stored.json).not.toMatch(new RegExp(`${white.id}|${black.id}|user\\d|White`));
  expect(await knook.store.redis.ttl(keyOf(mated))).toBeGreaterThan(6.9 * 24 * 3600);
  const help = await black.command(mated.server.channel.id, 'help');
  const again = [
    await tap(black, mated.last, 'Board', 'Review'),
    await black.choose(await black.press(help, 'Review'), mated.id),
  ];
  expect(again[1].content).toBe(again[0].content);
  expect(again[0].content).toMatch(/Black: \d+% accuracy.*\n.*White: \d+% accuracy/);
  expect(again[0].attachments[0].description).toMatch(/Black's winning chance.*ends at 100%/);
  expect(await kept(mated)).toEqual(stored);
});

test('a turning point says why, and a retry gets a true verdict', async () => {
  const { white } = mated;
  const overview = await settled(await white.press(mated.last, 'Review'));
  const page = await white.press(
    overview,
    labelsOf(overview).find((label) => label.endsWith('2. g4')),
  );
  expect(page.content).toMatch(
    /White played g4.*Black can answer Qh4#.*\nBetter was .*\n-# Slim arrow: played\. Broad/,
  );
  const { turningPoints } = JSON.parse((await kept(mated)).json).stage.report;
  const { from, to, piece } = turningPoints.at(-1).best[0].move;

  const board = await white.press(page, 'Try again');
  expect(board.content).not.toContain('Better');
  const same = await tap(white, board, 'Pawn g2', 'g4');
  expect(same.content).toMatch(/^❌ \*\*g4\*\* is what was played in the game.*Qh4#/);
  expect(labelsOf(same)).toEqual(['Try another', 'Answer', 'Overview']);
  const fresh = await white.press(same, 'Try another');
  const mover = labelsOf(fresh).find((label) => label.endsWith(from));
  const step = await white.press(fresh, mover);
  const best = await white.press(
    step,
    labelsOf(step).find((label) => label.endsWith(to) && !label.includes(piece)),
  );
  expect(best.content).toMatch(/^✅ .* is the best that I found/);
  expect((await mated.log()).length).toBe(4);
});

test('only those who can see a game can review it', async () => {
  const { guild, channel } = mated.server;
  const lobby = discord.world.addChannel(guild.id, 'lobby');
  discord.edit('channel', channel.id, { overwrites: [{ id: mated.watcher.id, deny: ['viewChannel'] }] });
  const [outsider] = discord.addServer().people;
  const elsewhere = [...discord.world.channels.values()].at(-1);
  const answers = async (person, { id }) => {
    const help = await person.command(id, 'help');
    return [
      (await send(person, mated, `review:${mated.id}`, help)).content,
      (await send(person, mated, `study-open:review:${mated.id}-2`, help)).content,
    ];
  };
  for (const content of await answers(mated.watcher, lobby)) expect(content).toContain('you cannot see');
  for (const content of await answers(outsider, elsewhere)) expect(content).toContain('no longer exists');
});

test('a review goes with its game', async () => {
  await forgetPerson(knook.backend, mated.white.id);
  expect((await mated.black.press(mated.last, 'Review')).content).toContain('accuracy');
  await forgetPerson(knook.backend, mated.black.id);
  expect(await kept(mated)).toEqual({});
});

test('a running game has none, even one that was reviewed before a ruling reopened it', async () => {
  const game = await knook.game({ variant: 'chess' });
  const { white } = game;
  const manager = { id: white.id, names: [], guildId: game.server.guild.id, interactionId: null };
  const timeOut = () => knook.pass(30 * DAY);
  async function reopen() {
    const request = { gameId: game.id, key: 'reopen', reason: 'Outage' };
    await makeRuling(
      knook.backend,
      manager,
      request,
      (await previewRuling(knook.backend, manager, request)).stamp,
    );
  }
  await game.play('e4 e5 Ba6');
  expect(labelsOf(await game.as(white, 'board'))).not.toContain('Review');
  expect((await send(white, game, `review:${game.id}`)).content).toContain('is being played');

  await timeOut();
  const overview = await settled(await white.press(game.last, 'Review'));
  const board = await send(white, game, `study-open:review:${game.id}-2`);
  await reopen();
  const answers = [
    await white.press(overview, 'A: '),
    await white.press(overview, 'Test me'),
    await white.press(board, 'Knight g1'),
  ];
  for (const { content } of answers) expect(content).toContain('is being played');

  // Another log needs another review, and this one is reopened while that waits for a worker.
  await knook.idle();
  await game.play('bxa6');
  await timeOut();
  expect((await white.press(board, 'Knight g1')).content).toContain('its game has changed');
  await knook.restart(['bot']);
  const queued = begin(white, game, `review:${game.id}`);
  await queued.answered;
  await reopen();
  await knook.restart();
  expect((await discord.answerTo(queued)).content).toContain('is being played');
});

test("with dice it tells luck apart, outlives a worker and its asker's token, and goes with its server", async () => {
  const game = await knook.game({ variant: 'skirmish' });
  const { viewer } = await game.next();
  await game.act(viewer, { type: 'order', first: viewer === 'white' });
  await game.play('e4 d5 exd5 e6 a3 a6');
  await game.press(game.black, await game.as(game.black, 'resign'), 'Resign');
  const asked = begin(game.white, game, `review:${game.id}`);
  const progress = await discord.answerTo(asked);
  asked.sentAt -= 15 * 60_000;
  expect(progress.content).toContain('After that, press **Refresh**');

  await knook.restart(['bot']);
  const lease = await new FairQueue(knook.store).take();
  await knook.store.redis.zadd(knook.store.fullKey(`${KEYS.slow}:running`), 0, lease.id);
  await knook.restart();
  await until(async () => (await kept(game)).json.includes('"report"'), 'the review');
  expect(editsFor(asked).filter(({ status }) => status === 401).length).toBeLessThan(2);

  const overview = await game.white.press(progress, 'Refresh');
  expect(overview.content).toMatch(
    /White won [01] of 1 attack, where the odds promised 0\.\d\.\nBlack made no attack/,
  );
  const roll = await game.white.press(overview, 'Biggest roll');
  expect(roll.content).toMatch(/move 2: White's pawn attacked the pawn on d5/);
  expect(roll.attachments[0].description).toContain('Black to move');

  await transact(knook.store, null, async (tx) => {
    const { id } = game.server.guild;
    tx.put('guild', id, { ...(await guildOf(knook.backend, id)), removed: true });
  });
  await purgeGuild(knook.backend, game.server.guild.id);
  expect(await kept(game)).toEqual({});
});

test('a game with no move, or too many, says so', async () => {
  const empty = await finishedGame(knook, 'chess2', 0);
  expect((await empty.white.press(empty.last, 'Review')).content).toContain('before any move was made');
  const long = await knook.game({ variant: 'chess' });
  await long.play('e4');
  await long.rig(({ state }) => {
    Object.assign(state.table, {
      phase: 'over',
      waitingOn: [],
      outcome: { winner: null, ending: 'agreement' },
    });
  });
  const key = knook.store.fullKey(KEYS.log(long.id));
  await knook.store.redis.rpush(key, ...Array(600).fill(await knook.store.redis.lindex(key, 0)));
  expect((await send(long.white, long, `review:${long.id}`)).content).toContain('601 moves');
  await knook.store.redis.ltrim(key, 0, 1);
  expect((await send(long.white, long, `review:${long.id}`)).content).toContain('cannot replay');
});
