import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { COMPONENTS } from '../../src/commands/registry.js';
import { checkDeck } from '../../src/engine/cards/legal-deck.js';
import { saveDeck, someDeck } from '../support/decks.js';
import { DiceGame } from '../support/dice-game.js';
import { controlsOf } from '../support/discord.js';
import { FUZZ, mangled } from '../support/fuzz.js';
import { Knook } from '../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const VALUES = [
  'd4',
  'd4 P',
  'dxe5',
  'card volley e5',
  'use open-grave a3',
  'draft a1 b1',
  'done RNMBQKBMNR',
  'at-d4',
  'card-0-left',
  'classic',
  '__proto__',
];

test('any component id gets an answer, and changes nothing for someone who may not act', async () => {
  const game = await knook.game({ variant: 'chess2' });
  await game.rig((record) => {
    record.state = new DiceGame('Pd4 pe5').deal('white', 'volley').state;
  });
  const ids = [...COMPONENTS.keys()].flatMap((name) => [
    `${name}:G:0:dxe5`,
    `${name}:G:0:draw:yes`,
    `${name}:G:0:play-0-0:sure`,
    name,
  ]);
  const send = async (person, id, value) => {
    const interaction = person.begin(
      game.thread,
      { messageId: game.posts[0].id, customId: game.posts[0].components[0].components[0].custom_id },
      (payload) => {
        const custom_id = id.replace('G', game.id).slice(0, 100);
        payload.data =
          value === null
            ? { custom_id, component_type: 2 }
            : { custom_id, component_type: 3, values: [value.slice(0, 100)] };
      },
    );
    expect(await interaction.answered).toBeTruthy();
    if (!interaction.open?.modal)
      expect((await discord.answerTo(interaction)).content).not.toContain('went wrong');
  };
  const presses = (who) =>
    fc.asyncProperty(mangled(ids), fc.option(mangled(VALUES)), (id, value) => send(who, id, value));
  const runs = { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 4) };

  const before = await game.record();
  await fc.assert(presses(game.watcher), runs);
  expect(await game.record()).toEqual(before);
  await fc.assert(presses(game.white), runs);
  expect(knook.logs.filter((line) => line.includes('"error"'))).toEqual([]);
});

test("the deck builder's controls, sound or mangled, get an answer and keep only legal decks", async () => {
  const { channel, people } = discord.addServer();
  const [person] = people;
  const box = await saveDeck(person, channel.id, 'Mine', someDeck(0));
  const panel = await person.press(await person.command(channel.id, 'deck'), 'Edit');
  const page = await person.press(await person.command(channel.id, 'deck'), 'Read the cards');
  const question = await person.press(await person.command(channel.id, 'deck'), 'Delete');
  const controls = [box, panel, page, question].flatMap(controlsOf);
  const ids = controls.map(({ custom_id }) => custom_id);
  // Each handler also gets every other's arguments, and a form's is reached as a menu's would be.
  const handlers = [...COMPONENTS.keys()].filter((name) => name.startsWith('deck-'));
  const crossed = fc
    .tuple(fc.constantFrom(...handlers), mangled(ids))
    .map(([name, id]) => id.replace(/^[^:]*/, name));
  const values = controls.flatMap(({ options = [] }) => options.slice(0, 3).map(({ value }) => value));
  const property = fc.asyncProperty(
    fc.oneof(mangled(ids), crossed),
    fc.option(mangled(values), { freq: 2 }),
    async (id, value) => {
      const gesture = { messageId: box.id, customId: ids[0] };
      const interaction = person.begin(channel.id, gesture, (payload) => {
        const custom_id = id.slice(0, 100);
        payload.data =
          value === null
            ? { custom_id, component_type: 2 }
            : { custom_id, component_type: 3, values: [value.slice(0, 100)] };
      });
      await interaction.answered;
      if (!interaction.open?.modal)
        expect((await discord.answerTo(interaction)).content).not.toContain('went wrong');
      discord.world.save({ message: structuredClone(box) });
    },
  );
  await fc.assert(property, { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 4) });
  const { decks } = await knook.store.get('user', person.id);
  expect(decks.filter(({ cards }) => !checkDeck(cards).ok)).toEqual([]);
  expect(knook.logs.filter((line) => line.includes('"error"'))).toEqual([]);
});
