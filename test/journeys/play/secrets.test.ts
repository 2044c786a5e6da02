import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { CARDS } from '../../../src/engine/cards/index.js';
import { chunks } from '../../../src/messages/controls.js';
import { saveDeck, someDeck } from '../../support/decks.js';
import { controlsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const POOL = CARDS.map(({ id }) => id);
/** Half of the pool. The two halves are of one size, and hold every card between them. */
const halfOf = (pool) => pool.slice(0, Math.ceil(pool.length / 2));

const ONE = {
  seed: 'seed-1',
  army: 'RNMBQKBMNR',
  hand: halfOf(POOL),
  deck: someDeck(1),
  stolen: 'phalanx',
};
const OTHER = {
  seed: 'seed-2',
  army: '....QK..../RRBBNNMM..',
  hand: halfOf(POOL.toReversed()),
  deck: someDeck(2),
  stolen: 'redeploy',
};

/** Plays a game in which White has these secrets. Returns all that others received, and every alt text and log line. */
async function witness({ seed, army, hand, deck, stolen }) {
  const knook = await Knook.open();
  try {
    const { discord } = knook;
    const server = discord.addServer();
    await saveDeck(server.people[0], server.channel.id, seed, deck);
    const game = await knook.game({ variant: 'chess2', clock: 'none', decks: 'own', lives: 2 }, server);
    const { white, black, watcher, thread } = game;
    const completions = [];
    async function pry(...people) {
      for (const person of people) {
        for (const command of ['board', 'hand', 'move', 'games', 'setup', 'rules', 'export'])
          await game.as(person, command);
        for (const { id } of [CARDS[0], CARDS.at(-1)]) await game.as(person, 'card', { card: id });
        for (const card of POOL)
          completions.push(await person.complete(thread, 'card', { card, target: '' }));
        for (const name of ['move', 'card'])
          completions.push(await person.complete(thread, name, { [name]: '' }));
      }
    }

    await game.as(white, 'setup', { formation: army });
    await pry(black, watcher);
    // The armies are about to be shown, so from here they must agree.
    await game.rig(({ state }) => {
      state.secrets.formations.white = 'RNMBQKBMNR/..........';
    });
    await knook.store.redis.del(knook.store.fullKey(`log:${game.id}`));
    await knook.store.redis.rpush(
      knook.store.fullKey(`log:${game.id}`),
      JSON.stringify({
        format: 1,
        color: 'white',
        action: { type: 'setup', formation: 'RNMBQKBMNR' },
        events: [],
      }),
    );
    await game.as(black, 'setup', { formation: 'RNMBQKBMNR' });
    const { viewer } = await game.next();
    await game.act(viewer, { type: 'order', first: viewer === 'white' });
    for (const some of chunks(hand, 9)) {
      await game.rig(({ state: { secrets } }) => {
        secrets.hands.white = some.map((id) => ({ id, owner: 'white' }));
      });
      for (const person of [black, watcher])
        for (const command of ['board', 'hand', 'move']) await game.as(person, command);
    }
    await game.rig(({ state: { table, secrets } }) => {
      table.graveyards.white = Array(6).fill('pawn');
      secrets.hands.white = [...hand.slice(0, 2), 'scouting-report', 'wake'].map((id) => ({
        id,
        owner: 'white',
      }));
      secrets.decks.black = deck.slice(2);
    });
    await pry(black, watcher);
    await white.press(await white.press(await game.as(white, 'hand'), 'Scouting Report'), 'Play');
    await game.as(white, 'card', { card: 'wake' });
    await game.as(white, 'hand');
    await pry(black, watcher);

    // Black may know what was stolen from Black, so from here only the spectator's and the public messages count.
    const blackUntil = discord.world.historyOf(thread).length;
    await game.rig(({ state: { secrets } }) => {
      secrets.seed = seed;
      secrets.hands.black = [{ id: stolen, owner: 'black' }];
      secrets.hands.white.push({ id: 'pickpocket', owner: 'white' });
    });
    await game.as(white, 'card', { card: 'pickpocket' });
    await game.play('e5');
    for (const command of ['board', 'hand', 'move']) await game.as(watcher, command);
    expect((await game.as(black, 'hand')).content.toLowerCase()).toContain(`took your **${stolen}`);

    const history = discord.world.historyOf(thread);
    // The hash that commits to White's list is public, and is all that may differ.
    const [, promise] = /Decks sealed: White `(\w+)`/.exec(game.posts[0].content);
    const digest = ({ id }) =>
      createHash('sha256')
        .update(discord.world.journal.upload(id).toString('latin1').replace(promise, ''))
        .digest('hex');
    const received = history
      .filter(
        ({ visibleTo }, index) => visibleTo !== white.id && (visibleTo !== black.id || index < blackUntil),
      )
      // A private answer races the post of the same action, so only each audience's own order is fixed.
      .sort((a, b) => String(a.visibleTo).localeCompare(String(b.visibleTo)))
      .map(({ content, components, attachments }) => [
        content,
        components,
        attachments.map((file) => [file.description, digest(file)]),
      ]);
    const ids = history.flatMap(controlsOf).map(({ custom_id }) => custom_id);
    expect(ids.filter((id) => CARDS.some((card) => id.includes(card.id)))).toEqual([]);
    const altTexts = history.flatMap(({ attachments }) => attachments.map(({ description }) => description));
    const logs = knook.logs.map((line) => ({ ...JSON.parse(line), time: 0, file: undefined }));
    // Only an export may fail, as the cards that were dealt here do not replay.
    expect(logs.filter(({ msg }) => msg === 'A command failed')).toEqual([]);
    const text = JSON.stringify({ received, completions, altTexts, logs }, null, 1);
    return text
      .replaceAll(promise, 'HASH')
      .replaceAll(game.id, 'GAME')
      .replace(/\d{17,}/g, 'ID');
  } finally {
    await knook.close();
  }
}

test('changing only the secrets of a game changes nothing that others receive', async () => {
  const one = await witness(ONE);
  expect(one).toMatch(/draws 2 cards.*Wake.*draws \d card/);
  expect(await witness(OTHER)).toBe(one);
});
