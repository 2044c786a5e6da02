import { afterAll, expect, test } from 'vitest';
import { inLanguage } from '../../../src/words/language.js';
import { say } from '../../../src/words/say.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(() => knook.close());

const said = (language, key) => inLanguage(language, () => say(key));

async function gameOf(serverLocale, ...locales) {
  const server = discord.addServer();
  discord.edit('guild', server.guild.id, { locale: serverLocale });
  for (const [n, locale] of locales.entries()) discord.edit('user', server.people[n].id, { locale });
  const [white, black] = server.people;
  const challenge = await white.command(server.channel.id, 'challenge', {
    opponent: black.id,
    color: 'white',
    variant: 'chess',
  });
  await black.press(challenge, said(serverLocale, 'challenge-accept'));
  return knook.follow(challenge.components[0].components[0].custom_id.split(':')[1], server);
}

test.each([
  ['de', 'ru', 'ru', 'ru'],
  ['de', 'es-ES', 'es-419', 'es'],
  ['de', 'ru', 'fr', 'de'],
  ['de', 'ja', 'en-US', 'en'],
  ['ja', 'pt-BR', 'fr', 'en'],
])('in a server of %s, a game of %s and %s is posted in %s', async (server, white, black, language) => {
  const game = await gameOf(server, white, black);
  expect(labelsOf(game.last)).toContain(said(language, 'button-move'));
  expect((await game.as(game.white, 'move')).content).toContain(said(white, 'choose-piece'));
});

test('a choice in /settings comes before Discord, at once, until it is undone', async () => {
  const game = await gameOf('de', 'en-GB', 'ru');
  const choose = async (language, value) =>
    game.white.choose(
      await game.white.press(
        await game.as(game.white, 'settings'),
        `🌐 ${said(language, 'language-button')}`,
      ),
      value,
    );
  expect((await choose('en', 'ru')).content).toContain(said('ru', 'settings-intro'));
  await game.as(game.white, 'move', { move: 'e4' });
  expect(labelsOf(game.last)).toContain(said('ru', 'button-move'));
  expect((await choose('ru', 'auto')).content).toContain(said('en', 'settings-intro'));
  await game.as(game.black, 'move', { move: 'e5' });
  expect(labelsOf(game.last)).toContain(said('de', 'button-move'));
});

test("a manager's choice comes before the server's, and a player who changes Discord's is followed", async () => {
  const game = await gameOf('en-US', 'fr', 'ru');
  const { content } = await game.white.command(game.server.channel.id, 'admin defaults', { language: 'de' });
  expect(content).toContain('Deutsch');
  await game.as(game.white, 'move', { move: 'e4' });
  expect(labelsOf(game.last)).toContain(said('de', 'button-move'));
  discord.edit('user', game.black.id, { locale: 'fr' });
  await game.as(game.black, 'move', { move: 'e5' });
  expect(labelsOf(game.last)).toContain(said('fr', 'button-move'));
});
