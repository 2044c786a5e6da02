import { createCanvas } from '@napi-rs/canvas';
import { afterAll, expect, test, vi } from 'vitest';
import { PSEUDO } from '../../scripts/words/pseudo.js';
import { forDiscord } from '../../src/commands/definitions.js';
import { COMMANDS } from '../../src/commands/registry.js';
import { PIECES } from '../../src/engine/pieces.js';
import { change } from '../../src/games/change.js';
import { editGuild } from '../../src/games/servers/servers.js';
import { LANGUAGE_CHOICES } from '../../src/messages/people/languages.js';
import { phraseById } from '../../src/phrases/phrase.js';
import { ENGLISH, inLanguage, LANGUAGES, OFFERED } from '../../src/words/language.js';
import { say } from '../../src/words/say.js';
import { cleanUp } from '../support/cli.js';
import { Frozen, fixtureFolder } from '../support/frozen.js';
import { Walk } from '../support/screens.js';
import { webVariables } from '../support/web.js';

afterAll(cleanUp);
const frozen = new Frozen(fixtureFolder('format-2-club'));
const SHOWN = ['content', 'label', 'placeholder', 'description', 'title', 'name'];
const IN_THREADS = ['board', 'move', 'hand', 'card', 'setup', 'premove'];
/** Slow work whose answer is a file or a move. The pseudo-language's walk does it for all. */
const WORDLESS = ['shelf-pgn', 'export', 'hint'];
const LAST = /^(forget|resign|admin (end|channel|bar|links)|vacation)/;

const textsOf = (value) =>
  Object.entries(value ?? {}).flatMap(([key, each]) => {
    if (typeof each === 'string') return SHOWN.includes(key) ? each : [];
    return typeof each === 'object' && key !== 'interaction' ? textsOf(each) : [];
  });

/** Names that people chose, the game's own names for pairs, the bot's, each language's own, and games' marks. */
function namesIn(knook) {
  const { world } = knook.discord;
  const { users, guilds } = world;
  const chosen = frozen.entries.flatMap(({ value }) =>
    [...String(value).matchAll(/"(?:name|reason)":"([^"]*)"/g)].map(([, name]) => name),
  );
  const pairs = Object.values(PIECES).flatMap(({ pairNames = {} }) => Object.values(pairNames));
  const people = [...users.values()].flatMap(({ username, global_name }) => [
    username,
    global_name ?? username,
  ]);
  const servers = [...guilds.values()].map(({ name }) => name);
  const languages = LANGUAGE_CHOICES.flatMap(({ name }) => name.values?.name ?? []);
  const marks = [...world.channels.values()].flatMap(({ name }) => /\(\w{5}\)$/.exec(name) ?? []);
  return [...new Set([...people, ...servers, ...languages, ...marks, ...chosen, ...pairs])].sort(
    (a, b) => b.length - a.length,
  );
}

/** The words of a text that are neither accented, nor code, notation, a command, an address or a name. */
const englishIn = (text, names) =>
  names
    .reduce(
      (rest, name) => rest.replaceAll(name, ' '),
      text.replace(/```[\s\S]*?```|`[^`]*`|<[^>]*>|https?:\S+|\/[a-z]+|\\/g, ''),
    )
    .match(/(?<![\p{L}\d])[A-Z]?[a-z]{2,}(?![\p{L}\d…&])/gu);

async function walkClub(userLocale, serverLocale = userLocale, skipped = []) {
  const knook = await frozen.stopped({ unsaved: () => [], variables: await webVariables() });
  const { world } = knook.discord;
  for (const id of world.users.keys()) knook.discord.edit('user', id, { locale: userLocale });
  await knook.start([]);
  for (const id of world.guilds.keys()) {
    knook.discord.edit('guild', id, { locale: serverLocale });
    const backend = { store: knook.store, wallTime: Date.now };
    await change(backend, null, (current) => editGuild(current, id, () => ({ locale: serverLocale })));
  }
  await knook.service.stop();
  const old = new Map([...world.messages].map(([id, { content }]) => [id, content]));
  const oldThreads = new Set(world.channels.keys());
  await frozen.postsOnStarting(knook);

  const walk = new Walk(knook);
  walk.spared.push(...skipped);
  const games = await Promise.all(frozen.games.map(({ id }) => knook.store.get('game', id)));
  const kinds = new Map(games.map((game) => [`${game.terms.variant} ${game.state.table.phase}`, game]));
  const seatsOf = ({ seats, state }) =>
    [...state.table.waitingOn, 'white', 'black'].flatMap((color) => seats[color].userId ?? []);
  for (const game of kinds.values())
    await walk.commands(seatsOf(game)[0], game.threadId, seatsOf(game).at(-1), (command) =>
      IN_THREADS.includes(command),
    );
  for (const message of [...world.messages.values()].filter(({ visibleTo }) => !visibleTo).reverse()) {
    const { members, guildId } = world.channels.get(message.channelId);
    await walk.pressAll(message, members[0] ?? world.guilds.get(guildId).members[0]);
  }
  const [game] = games.filter(
    ({ state, terms }) => state.table.phase === 'play' && terms.variant === 'chessplus',
  );
  const [manager, other] = world.guilds.get(game.guildId).members;
  await walk.commands(manager, game.channelId, other, (command) => !LAST.test(command));
  walk.spared = skipped;
  await walk.commands(seatsOf(game)[0], game.threadId, other, (command) =>
    /^(draw|takeback|export|resign|vacation)/.test(command),
  );
  await walk.commands(manager, game.channelId, other, (command) => LAST.test(command));
  await knook.idle();

  const posts = [...world.messages.values()].filter(({ id, content }) => old.get(id) !== content);
  const threads = [...world.channels.values()].filter(({ id }) => !oldThreads.has(id));
  const screens = [...walk.screens, ...posts, ...threads].filter(
    ({ id, content }) => !old.has(id) || old.get(id) !== content,
  );
  const found = {
    screens,
    isInGame: ({ channelId, id }) => Boolean(world.channels.get(channelId ?? id)?.parentId),
    names: namesIn(knook),
    faults: knook.logs.filter((line) => line.includes('"error"')),
  };
  // This fails if any request broke one of Discord's limits.
  await knook.close();
  return found;
}

const cutIn = (screens) =>
  screens
    .filter(({ content = '' }) => content.length >= 1999 && content.endsWith('…'))
    .map(({ cause }) => cause);

const leftIn = (texts, names) => [
  ...new Set(
    texts
      .filter((text) => englishIn(text, names))
      .map((text) => `${englishIn(text, names)} in ${text.slice(0, 120)}`),
  ),
];

test("in the pseudo-language, no screen or picture has English, or breaks one of Discord's limits", async () => {
  const drawn = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'fillText');
  const { screens, names, faults } = await walkClub(PSEUDO);
  const labels = drawn.mock.calls.map(([text]) => text);
  drawn.mockRestore();
  expect(faults).toEqual([]);
  expect([screens.length > 400, labels.length > 100]).toEqual([true, true]);
  expect(leftIn([...screens.flatMap(textsOf), ...labels], names)).toEqual([]);
  expect(cutIn(screens)).toEqual([]);
}, 300_000);

const TRANSLATED = OFFERED.filter((language) => language !== ENGLISH);
const isRussian = (text) => /\p{Script=Cyrillic}/u.test(text.replace('Русский', ''));

// Each is once the askers' language, which their games' posts then have too, and once the server's.
test.each(TRANSLATED.map((language, n) => [language, TRANSLATED.at(n - 1)]))(
  "in %s, in a server of %s, no screen fails, is cut short or breaks one of Discord's limits",
  async (language, servers) => {
    const { screens, faults, isInGame } = await walkClub(language, servers, WORDLESS);
    expect([faults, screens.length > 400, cutIn(screens)]).toEqual([[], true, []]);
    const own = screens.filter(({ visibleTo }) => visibleTo).flatMap(textsOf);
    const shared = screens.filter((screen) => !screen.visibleTo && !isInGame(screen)).flatMap(textsOf);
    expect(own).toContain(inLanguage(language, () => say('button-move')));
    expect([own.some(isRussian), shared.some(isRussian)]).toEqual([language === 'ru', servers === 'ru']);
    expect(
      screens.flatMap(textsOf).filter((text) => /\{\$?[\w?-]+\}|\[object|undefined|NaN/.test(text)),
    ).toEqual([]);
  },
  300_000,
);

test.each(LANGUAGES)("in %s, every command's descriptions and choices fit", (language) => {
  const wordsOf = ({ description, options = [], choices = [] }) => [
    typeof description === 'string' ? phraseById(description) : description,
    ...choices.map(({ name }) => name),
    ...options.flatMap(wordsOf),
  ];
  const texts = [...COMMANDS.values()]
    .flatMap(wordsOf)
    .map((words) => inLanguage(language, () => say(words)));
  expect(texts.filter(({ length }) => length > 100)).toEqual([]);
  expect(forDiscord(COMMANDS.get('move')).description).toBe(say('command-move'));
});
