import { afterAll, expect, test } from 'vitest';
import { STANDARD_DECK } from '../../../src/engine/cards/standard-deck.js';
import { readPgn } from '../../../src/engine/record/pgn-reader.js';
import { verifyGame } from '../../../src/engine/record/verify.js';
import { pgnOf, readRecorded } from '../../../src/games/play/export.js';
import { HOUR } from '../../../src/games/time.js';
import { personalIndex } from '../../../src/store/indexes.js';
import { transact } from '../../../src/store/transaction.js';
import { cardName } from '../../../src/words/card-faces.js';
import { must } from '../../support/board.js';
import { saveDeck, someDeck } from '../../support/decks.js';
import { labelsOf, until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';
import { Event } from '../../support/tournament.js';
import { publicLink, Visitor, webVariables } from '../../support/web.js';

const knook = await Knook.open(await webVariables());
afterAll(() => knook.close());
const { discord } = knook;

const BOTH = { variant: 'skirmish', decks: 'own', lives: 2 };
const QUEEN_ON_KING = 'Q2k2/6/6/6/6/6/6/3K2 w - - 0 1';

const sorted = (cards) => cards.toSorted();
const listsOf = async (game) => Object.values((await game.record()).state.secrets.deckLists).map(sorted);
const exported = async (game) => pgnOf(await readRecorded(knook.backend, game.id));
const verified = async (game) => must(verifyGame(must([...readPgn(await exported(game))][0]))).chance;
const resign = async (game) => game.press(game.black, await game.as(game.black, 'resign'), 'Resign');
const toldTo = (person, { channel }) =>
  discord.world
    .historyOf(channel.id)
    .filter(({ visibleTo }) => visibleTo === person.id)
    .map(({ content }) => content)
    .join('\n');

/** A server whose first two people have chosen the decks 1 and 2. */
async function club(names = undefined) {
  const server = discord.addServer(names);
  for (const [n, person] of server.people.slice(0, 2).entries())
    await saveDeck(person, server.channel.id, `Plan ${n + 1}`, someDeck(n + 1));
  return server;
}

test.each([
  ['challenge', { decks: 'own' }, /only for the variants with cards, and Chess has none.*Skirmish/],
  ['challenge', { lives: 2 }, /only for the variants with dice, and Chess has none.*leave out `lives`/],
  ['tournament create', { format: 'swiss', decks: 'own' }, /only for the variants with cards/],
  ['tournament create', { format: 'swiss', lives: 2 }, /only for the variants with dice/],
  ['challenge', { decks: 'standard', lives: 1 }, /challenges anyone/],
])('/%s in chess with %j', async (command, options, answer) => {
  const { channel, people } = discord.addServer();
  expect((await people[0].command(channel.id, command, { variant: 'chess', ...options })).content).toMatch(
    answer,
  );
});

test('own decks are told, dealt as the game begins, kept secret, shown at its end and dealt afresh for a rematch', async () => {
  const server = await club();
  const game = await knook.game(BOTH, server);
  const { white, black, watcher } = game;
  const [first] = game.posts;
  await expect
    .poll(() => toldTo(white, server))
    .toContain('Your deck is **Plan 1**. You can change it with `/deck`');
  await expect.poll(() => toldTo(black, server)).toContain('Your deck is **Plan 2**. This game keeps it');
  await expect.poll(() => discord.postsIn(server.channel.id)[0].content).toContain('Play in');
  expect(first.content).toMatch(/rated, own decks, two lives.*\*\*Own decks\*\*.*\*\*Two lives\*\*/s);

  await saveDeck(white, server.channel.id, 'Plan 3', someDeck(3));
  expect(await listsOf(game)).toEqual([1, 2].map(someDeck).map(sorted));
  const only = cardName(someDeck(1).find((id) => !someDeck(2).includes(id)));
  const seen = (post) =>
    Promise.all(
      [white, black, watcher].map(async (each) => (await each.press(post, 'Decks')).content.includes(only)),
    );
  expect(await seen(first)).toEqual([true, false, false]);

  await resign(game);
  expect(await seen(game.last)).toEqual([true, true, true]);
  const { deckHashes } = await verified(game);
  expect(first.content).toContain(`White \`${deckHashes.white}\`, Black \`${deckHashes.black}\``);

  const offer = await white.press(game.last, 'Rematch');
  expect(offer.content).toMatch(/Own decks.*Two lives/s);
  expect((await black.press(offer, 'My deck')).content).toContain('Plan 2');
  await black.press(offer, 'Accept');
  const next = await knook.follow((await game.record()).rematchId, server);
  expect(await listsOf(next)).toEqual([2, 3].map(someDeck).map(sorted));
  expect((await next.record()).state.table.house.lives).toBe(2);
});

test("all that an opponent and a spectator are shown of a running game is the same whatever White's deck", async () => {
  async function witness(seed) {
    const server = discord.addServer();
    await saveDeck(server.people[0], server.channel.id, `Plan ${seed}`, someDeck(seed));
    const game = await knook.game({ ...BOTH, clock: 'none' }, server);
    await game.act((await game.next()).viewer, { type: 'order', first: true });
    const seen = [...game.posts, await game.black.press(game.posts[0], 'Decks')];
    for (const person of [game.black, game.watcher]) {
      for (const command of ['board', 'hand']) seen.push(await game.as(person, command));
      seen.push(await game.as(person, 'rules', { topic: 'actions' }));
    }
    seen.push(await game.press(game.black, await game.as(game.black, 'board'), 'Try a line'));
    const pages = [await Visitor.signedIn(game, game.black), new Visitor(publicLink(game))];
    const states = await Promise.all(
      pages.map(async (page) => JSON.stringify({ ...(await page.state()), threadUrl: null })),
    );
    expect(states[0]).toContain('"hand":[{');
    const texts = seen.map((message) => `${message.content} ${labelsOf(message)}`);
    return [...texts, ...states, await exported(game)]
      .join('\n')
      .replace(/\b[\da-f]{64}\b|<[@t#][^>]+>/g, '');
  }
  expect(await witness(4)).toBe(await witness(5));
});

test('the computer, and someone who has chosen no deck, play the standard one', async () => {
  const server = await club();
  const [white, , watcher] = server.people;
  const against = await knook.game(BOTH, { ...server, people: [white, watcher] });
  await white.command(server.channel.id, 'challenge', { ...BOTH, level: 1, color: 'white' });
  const ids = await personalIndex('games', server.guild.id, white.id).ids(knook.store);
  const computer = await knook.follow(
    ids.find((id) => id !== against.id),
    server,
  );
  for (const game of [against, computer])
    expect(await listsOf(game)).toEqual([someDeck(1), STANDARD_DECK].map(sorted));
  expect(computer.posts[0].content).toContain('Knook plays the standard deck');
  expect((await watcher.press(computer.posts[0], 'Decks')).content).toMatch(
    /is secret.*Knook.*\*\*Standard/s,
  );
});

test('a deck that breaks a limit stops its owner accepting, and gives way to the standard one if they have already challenged', async () => {
  const server = await club();
  const [white, black] = server.people;
  const challenge = await white.command(server.channel.id, 'challenge', { ...BOTH, color: 'white' });
  for (const { id } of [white, black])
    await transact(knook.store, null, async (tx) => {
      const user = await tx.get('user', id);
      user.decks[0].cards.fill('volley');
      tx.put('user', id, user);
    });
  expect((await black.press(challenge, 'Accept')).content).toMatch(/cannot be played.*\/deck/);
  const tournament = await white.command(server.channel.id, 'tournament create', {
    ...BOTH,
    format: 'swiss',
  });
  expect((await black.press(tournament, 'Join')).content).toMatch(/cannot be played.*\/deck/);
  await saveDeck(black, server.channel.id, 'Mended', someDeck(6));
  await black.press(challenge, 'Accept');
  const [id] = await personalIndex('games', server.guild.id, white.id).ids(knook.store);
  const game = await knook.follow(id, server);
  expect(await listsOf(game)).toEqual([STANDARD_DECK, someDeck(6)].map(sorted));
  expect(game.posts[0].content).toContain('White plays the standard deck, as theirs breaks a limit');
});

test('an open challenge is matched only on the same options, and one stored without them has the defaults', async () => {
  const { guild, channel, people } = discord.addServer();
  const [ann, bo, cy] = people;
  await ann.command(channel.id, 'challenge', { variant: 'skirmish' });
  const [id] = await personalIndex('challenges', guild.id, ann.id).ids(knook.store);
  const key = knook.store.fullKey(`challenge:${id}`);
  const stored = JSON.parse(await knook.store.redis.hget(key, 'json'));
  const { decks: _, lives: __, ...terms } = stored.terms;
  await knook.store.redis.hset(key, 'json', JSON.stringify({ ...stored, terms }));
  const seek = async (person, options) => (await person.command(channel.id, 'challenge', options)).content;
  expect(await seek(bo, BOTH)).not.toContain('already waiting');
  expect(await seek(cy, { variant: 'skirmish' })).toMatch(/already waiting.*rated\. /s);
  expect(await seek(cy, BOTH)).toMatch(/already waiting.*own decks, two lives/s);
});

test('a reopened game keeps its hashes, shows the lists that its ending did, and verifies after `/forget`', async () => {
  const game = await knook.game({ ...BOTH, clock: '1h', fen: QUEEN_ON_KING }, await club());
  await game.play('Qb7 Ke8');
  await knook.pass(2 * HOUR);
  const { deckHashes } = await verified(game);
  const asked = await game.press(
    game.white,
    await game.as(game.white, 'admin rule', { reason: 'Ill' }),
    'Reopen',
  );
  await game.press(game.white, asked, 'Confirm');
  expect((await game.watcher.press(game.last, 'Decks')).content).not.toContain('secret');
  expect(game.last.content).toContain('The ending showed both decks');
  expect(await exported(game)).toContain(deckHashes.black);
  await game.press(game.black, await game.as(game.black, 'forget'), 'Delete');
  await knook.sweep();
  expect(await verified(game)).toMatchObject({ deckHashes, reseedHashes: [expect.any(String)] });
});

test('a wound is warned of, told, kept in the past, the packed game and its review, and the second ends the game', async () => {
  knook.seed = 'seed-9'; // Both attacks win.
  const game = await knook.game({ variant: 'skirmish', lives: 2, fen: QUEEN_ON_KING });
  expect(game.last.content).toContain("Black's king can be attacked by the queen on a8 (53% to wound)");
  expect((await game.as(game.watcher, 'rules')).content).toContain('**Two lives**');
  expect((await game.as(game.watcher, 'rules', { topic: 'dice' })).content).toContain(
    'In this game each king',
  );
  await game.play('Qxd8');
  expect(game.last.content).toMatch(/King wounded.*queen on a8 \(53%\)/s);
  const wounding = game.last;
  await game.play('Ke8 Qxe8');
  expect(game.last.content).toMatch(/King destroyed.*White wins/s);
  await knook.sweep();
  const past = await game.watcher.press(wounding, 'Board');
  expect(past.content).toContain('Qxd8 (wounded)');
  expect(past.attachments[0].description).toContain('king d8 (wounded)');
  expect((await verified(game)).rolls).toBeGreaterThan(1);
  const review = await game.white.press(game.last, 'Review');
  await until(() => discord.world.messages.get(review.id).content.includes('White won 2 of 2 attacks'));
});

test("a tournament says its terms, and each game takes its players' decks, in a first post that loses nothing", async () => {
  const names = ['_*'.repeat(16), '*_'.repeat(16)];
  const event = await Event.create(knook, names, {
    ...BOTH,
    variant: 'fusion',
    format: 'knockout',
    name: '_*'.repeat(25),
  });
  const [one, other] = event.players;
  expect(event.message.content).toMatch(/own decks, two lives.*Own decks.*Two lives/s);
  expect((await event.press(one, 'Join')).content).toContain('Your deck is **Standard**');
  await saveDeck(one, event.server.channel.id, 'Late', someDeck(7));
  await event.press(other, 'Join');
  await event.press(event.organiser, 'Start');
  const [game] = await event.games();
  const lists = [someDeck(7), STANDARD_DECK].map(sorted);
  expect(await listsOf(game)).toEqual(game.white === one ? lists : lists.toReversed());
  expect(game.posts[0].content).toMatch(/Two lives.*Decks sealed.*to set up in secret/s);
  expect(game.posts[0].content.length).toBeLessThan(1900);
});
