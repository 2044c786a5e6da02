import { createHash } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { currentHouse, startGame } from '../../../src/engine/rules/start.js';
import { variantOf } from '../../../src/engine/variants/index.js';
import { KEYS } from '../../../src/store/keys.js';
import { must } from '../../support/board.js';
import { someDeck } from '../../support/decks.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
afterAll(() => knook.close());

const TOUR = ['History', 'Start', 'Danger', 'Board', 'Forward', 'Try a line', 'Pawn a8', 'a7', 'Danger'];
/** White's, in each game. */
const hands = [];

/** Plays a game whose log replays, and returns all that Black and a spectator get from its private boards. */
async function witness(seed, whiteDeck) {
  const game = await knook.game({ variant: 'chess2', clock: 'none' });
  const variant = variantOf('chess2');
  const ownDecks = { white: whiteDeck, black: Array(30).fill('barricade') };
  await game.rig((record) => {
    record.state = must(startGame({ variant, seed, ownDecks, house: currentHouse(variant, false, 2) })).state;
  });
  for (const color of ['white', 'black']) await game.act(color, { type: 'setup', formation: 'RNMBQKBMNR' });
  const { viewer } = await game.next();
  await game.act(viewer, { type: 'order', first: viewer === 'white' });
  await game.play('e5 e6');
  hands.push((await game.next()).hand);

  const { journal } = knook.discord.world;
  const digest = ({ id }) => createHash('sha256').update(journal.upload(id)).digest('hex');
  const received = [];
  for (const person of [game.black, game.watcher]) {
    const seen = [await person.press(game.posts.at(-2), 'Board'), await game.as(person, 'board')];
    for (const label of TOUR) seen.push(await person.press(seen.at(-1), label));
    const stored = await knook.store.redis.hget(knook.store.fullKey(KEYS.studies(person.id)), 'json');
    received.push(
      stored,
      ...seen.map(({ content, components, attachments }) => [
        content,
        components,
        attachments.map((file) => [file.description, digest(file)]),
      ]),
    );
  }
  return JSON.stringify(received, null, 1).replaceAll(game.id, 'GAME');
}

test("earlier positions and tried lines do not depend on the seed, or on the other's hand or deck", async () => {
  const one = await witness('one', someDeck(1));
  expect(one).toContain('"label": "Barricade');
  expect(await witness('other', someDeck(2))).toBe(one);
  expect(hands[0]).not.toEqual(hands[1]);
});
