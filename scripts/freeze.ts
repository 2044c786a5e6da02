// Freezes what the present format stores, as a fixture. docs/format.md describes its files.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { publicIdOf } from '../src/games/play/links.js';
import { FORMAT_VERSION } from '../src/store/format.js';
import { cleanUp } from '../test/support/cli.js';
import { controlsOf } from '../test/support/discord.js';
import { exported } from '../test/support/finished-game.js';
import { Frozen, fixtureFolder, runBeside } from '../test/support/frozen.js';
import { Knook } from '../test/support/knook.js';
import { readEntries } from '../test/support/presses.js';
import { webVariables } from '../test/support/web.js';
import { Club } from './freeze/club.js';
import { missingFrom } from './freeze/coverage.js';
import { pressEverything } from './freeze/crawl.js';
import { leaveOwed } from './freeze/owed.js';
import { SCENES } from './freeze/scenes.js';

const folder = resolve(process.argv[2] ?? fixtureFolder(`format-${FORMAT_VERSION}-club`));
if (existsSync(folder)) {
  console.error(`${folder} exists, and a released fixture is never changed. Name another folder.`);
  process.exit(1);
}
const write = (name, lines) =>
  writeFileSync(join(folder, `${name}.jsonl`), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));

/** Of the messages, only each channel's last two posts, private panels, and those that the store names. */
function entriesOf({ world }, stored) {
  const isKept = (message) =>
    message.visibleTo
      ? controlsOf(message).length > 0
      : stored.includes(message.id) ||
        world
          .historyOf(message.channelId)
          .filter(({ visibleTo }) => !visibleTo)
          .slice(-2)
          .includes(message);
  return [
    { commands: world.commands },
    ...['user', 'guild', 'channel'].flatMap((kind) =>
      [...world[`${kind}s`].values()].map((each) => ({ [kind]: each })),
    ),
    ...[...world.messages.values()].filter(isKept).map((message) => ({ message })),
  ];
}

async function playScenes() {
  const knook = await Knook.open(await webVariables());
  const club = new Club(knook);
  for (const scene of SCENES) await scene(club);
  await knook.sweep();
  await leaveOwed(club);
  mkdirSync(folder, { recursive: true });
  await runBeside(knook, ['backup', join(folder, 'backup.jsonl')]);
  write('unsaved', await readEntries(knook.store, (key) => /^(format$|tmp:|jobs:)/.test(key)));
  const games = [...club.games].map(async ([name, { id }]) => {
    const { variant, phase } = (await knook.store.get('game', id)).state.table;
    const [record, link] = [await exported(knook, id), await publicIdOf(knook.backend, id)];
    return { name, id, variant, phase, link, record };
  });
  write('games', [{ made: knook.backend.wallTime() }, ...(await Promise.all(games))]);
  write('discord', entriesOf(knook.discord, JSON.stringify(await readEntries(knook.store, () => true))));
  await knook.close();
}

async function noteWhatFollows(frozen) {
  const knook = await frozen.stopped({
    unsaved: () => frozen.lines('unsaved'),
    variables: await webVariables(),
  });
  const entries = frozen.lines('discord');
  const known = entries.flatMap(({ message }) => message ?? []);
  write('posts', await frozen.postsOnStarting(knook));
  const { presses, panels } = await pressEverything(knook, known);
  write('presses', presses);
  const pressed = new Set(presses.map(({ messageId }) => messageId));
  const isKept = ({ message }) => !message?.visibleTo || pressed.has(message.id);
  write('discord', [...entries, ...panels.map((message) => ({ message }))].filter(isKept));
  await knook.close();
}

await playScenes();
const frozen = new Frozen(folder);
await noteWhatFollows(frozen);
await cleanUp();
console.log(`Froze ${frozen.games.length} games and ${frozen.lines('presses').length} presses in ${folder}.`);
for (const [what, missing] of Object.entries(missingFrom(frozen)))
  if (missing.length > 0) console.log(`${what} that it lacks: ${missing.join(', ')}`);
