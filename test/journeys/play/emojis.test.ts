import { afterAll, expect, test } from 'vitest';
import { HOUR } from '../../../src/games/time.js';
import { FIGURES } from '../../../src/messages/emojis.js';
import { until } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const game = await knook.game({ variant: 'chess' });
const firstButton = async () => (await game.as(game.white, 'move')).components[0].components[0];
const uploads = () =>
  discord.requests.filter(({ method, path }) => method === 'POST' && path.endsWith('/emojis'));
const knight = () => discord.world.emojis.find(({ name }) => name === 'white_knight');
const allUploaded = () => until(() => discord.world.emojis.length === FIGURES.length, 'the emojis');

test('pieces have letters while Discord takes no emojis, and it is not asked each time', async () => {
  for (const _ of [1, 2])
    expect(await firstButton()).toEqual({ type: 2, style: 2, label: 'N b1', custom_id: expect.any(String) });
  expect(uploads()).toHaveLength(1);
});

test('they get their pictures once it does, and a restart uploads nothing', async () => {
  discord.settings.maxEmojis = 2000;
  await knook.pass(HOUR);
  await firstButton();
  await allUploaded();
  expect(await firstButton()).toMatchObject({ label: 'b1', emoji: knight() });
  expect(discord.world.journal.upload(knight().id).readUInt32BE(16)).toBe(128);

  const { length } = uploads();
  await knook.restart();
  await until(async () => (await firstButton()).emoji, 'a picture');
  expect(uploads()).toHaveLength(length);
});

test('a deleted emoji costs one panel its pictures, and is uploaded again', async () => {
  discord.world.save({ emojis: discord.world.emojis.filter((each) => each !== knight()) });
  const panel = await game.as(game.white, 'move');
  expect(discord.malformed.splice(0)).toEqual([expect.stringContaining('INVALID_EMOJI')]);
  expect([panel.components[0].components[0].label, panel.attachments.length]).toEqual(['N b1', 1]);
  await firstButton();
  await allUploaded();
  expect(await firstButton()).toMatchObject({ label: 'b1', emoji: knight() });
});
