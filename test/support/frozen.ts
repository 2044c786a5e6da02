import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inflateSync } from 'node:zlib';
import { DICTIONARY } from '../../src/store/dictionary.js';
import { run } from './cli.js';
import { until } from './discord.js';
import { Knook } from './knook.js';
import { writeEntries } from './presses.js';

export const fixtureFolder = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

/** Runs a command on a test's Redis, and by that test's clock. */
export async function runBeside({ variables, skew }, args) {
  const clock = `data:text/javascript,const{now}=Date;Date.now=()=>now()+${skew}`;
  const { code, stderr } = await run(args, { env: variables, nodeArgs: ['--import', clock] });
  assert.equal(code, 0, stderr);
}

/** A club as a release left it, with what that release did next. docs/format.md describes its files. */
export class Frozen {
  constructor(readonly folder) {
    [{ made: this.made }, ...this.games] = this.lines('games');
    const entries = this.lines('backup').filter(({ key }) => key);
    this.entries = [...new Map(entries.map((entry) => [entry.key, entry])).values()];
  }

  file(name) {
    return join(this.folder, `${name}.jsonl`);
  }

  lines(name) {
    return readFileSync(this.file(name), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  }

  /** Each value of this kind, as it is stored and as plain JSON reads it. */
  stored(kind) {
    return this.entries
      .filter(({ key }) => key.split(':')[0] === kind)
      .flatMap(({ type, value }) => (type === 'list' ? value : value[value.indexOf('json') + 1]))
      .map((text) => {
        const { format: _, packed, ...value } = JSON.parse(text);
        const unpacked = packed && inflateSync(Buffer.from(packed, 'base64'), { dictionary: DICTIONARY });
        return { text, value: unpacked ? JSON.parse(String(unpacked)).game : value };
      });
  }

  game(name) {
    return this.games.find((game) => game.name === name);
  }

  /** A Knook that is to start on this data, a second after it was left. With no `unsaved`, from the backup. */
  async stopped({ unsaved = undefined, variables = {} } = {}) {
    const knook = await Knook.open(variables, []);
    await knook.store.redis.flushall();
    for (const entry of this.lines('discord')) knook.discord.world.save(entry);
    if (unsaved) await writeEntries(knook.store, [...this.entries, ...unsaved(knook.discord)]);
    await knook.service.stop();
    knook.skew = this.made + 1000 - Date.now();
    if (!unsaved) await runBeside(knook, ['restore', this.file('backup')]);
    knook.logs = [];
    return knook;
  }

  /** Starts that Knook, and gives the posts that it makes for all that was owed, by channel. */
  async postsOnStarting(knook) {
    const { messages } = knook.discord.world;
    const known = new Set(messages.keys());
    await knook.start();
    await knook.sweep();
    await until(async () => (await knook.store.redis.keys('*:bulletin:*')).length === 0, 'the bulletins');
    const threads = new Map();
    for (const { name, id } of this.games) threads.set((await knook.store.get('game', id)).threadId, name);
    return [...messages.values()]
      .filter(
        ({ id, channelId }) =>
          !known.has(id) && (threads.has(channelId) || !knook.discord.world.channels.get(channelId).parentId),
      )
      .map(({ channelId, content, pinged }) => ({
        place: threads.get(channelId) ?? channelId,
        pinged,
        content,
      }))
      .sort((a, b) => a.place.localeCompare(b.place));
  }
}
