// Presses a control and sums up what it did, in terms that no redesign of a panel should change.
import { makeDeckCode } from '../../src/engine/cards/deck-code.js';
import { controlsOf, Person } from './discord.js';

const READERS = {
  hash: ['hgetall'],
  list: ['lrange', 0, -1],
  set: ['smembers'],
  zset: ['zrange', 0, -1, 'WITHSCORES'],
  string: ['get'],
};
const WRITERS = { hash: 'hset', list: 'rpush', set: 'sadd', zset: 'zadd', string: 'set' };

/** The wanted keys, as a backup's entries. */
export async function readEntries({ redis, prefix }, isWanted) {
  const keys = (await redis.keys(`${prefix}:*`)).map((key) => key.slice(prefix.length + 1)).filter(isWanted);
  const entries = keys.sort().map(async (key) => {
    const type = await redis.type(`${prefix}:${key}`);
    if (!READERS[type]) return [];
    const [command, ...args] = READERS[type];
    const value = await redis[command](`${prefix}:${key}`, ...args);
    if (type === 'set') value.sort();
    return { key, type, value: type === 'hash' ? Object.entries(value).flat() : [value].flat() };
  });
  return (await Promise.all(entries)).flat();
}

/** Writes entries straight into Redis, in place of the `replaced` ones. */
export function writeEntries({ redis, prefix }, entries, replaced = []) {
  const batch = redis.multi();
  for (const { key } of replaced) batch.del(`${prefix}:${key}`);
  for (const { key, type, value } of entries)
    batch[WRITERS[type]](
      `${prefix}:${key}`,
      ...(type === 'zset' ? value.map((_, n) => value[n ^ 1]) : value),
    );
  return batch.exec();
}

const isLasting = (key) => !/^(tmp:(?!study|shares|challenge|sign-ins|recent)|jobs:|clock$)/.test(key);
const textsOf = (entries) => new Map(entries.map((entry) => [entry.key, JSON.stringify(entry)]));

async function factsOf(store, readLog, key) {
  const [kind, id] = key.split(':');
  const record = await store.get(kind, id);
  if (!record || kind === 'challenge') return { exists: record !== null };
  if (kind === 'user') {
    const { settings, decks, chosenDeck } = record;
    const chosen = decks.find(({ id }) => id === chosenDeck)?.name ?? chosenDeck;
    return { ...settings, chosen, decks: decks.map(({ name, cards }) => `${name}: ${makeDeckCode(cards)}`) };
  }
  if (kind === 'tournament')
    return { phase: record.phase, entrants: record.entrants.filter(({ withdrawn }) => !withdrawn).length };
  if (kind === 'guild') return { channels: record.channels };
  const { state, offers, seats, threads } = record;
  return {
    exists: true,
    ending: state.table.outcome,
    offers: offers.filter(({ open }) => open).map(({ kind, by }) => `${by} ${kind}`),
    premoves: [seats.white.premoves, seats.black.premoves],
    threads,
    rulings: record.rulings?.map(({ decision }) => decision),
    log: (await readLog(store, id)).map(({ action }) => action),
  };
}

/** Presses controls one at a time, each on the data as it is now, which it puts back afterwards. */
export async function presser(knook, readLog, settle) {
  const { store, discord } = knook;
  const baseline = await readEntries(store, isLasting);
  const texts = textsOf(baseline);
  const isTold = (key) => /^(game|challenge|user|guild|tournament):/.test(key);
  // A press may also take the buttons off other posts, as when it ends a game with an open offer.
  const posts = [...discord.world.messages.values()]
    .filter((message) => !message.visibleTo && controlsOf(message).length > 0)
    .map((message) => structuredClone(message));
  const before = new Map();
  for (const key of texts.keys()) if (isTold(key)) before.set(key, await factsOf(store, readLog, key));

  async function changesIn(keys) {
    const changes = {};
    for (const key of keys.filter(isTold)) {
      const [old, now] = [before.get(key), await factsOf(store, readLog, key)];
      if (!old) changes[`new ${key.split(':')[0]}`] = true;
      // What the computer plays in reply is its own affair.
      if (old?.log && now.log?.length > old.log.length) now.log = now.log[old.log.length];
      else if (old?.log && now.log?.length < old.log.length) now.log = now.log.length;
      for (const [name, value] of Object.entries(old ? now : {}))
        if (JSON.stringify(value) !== JSON.stringify(old[name]) && (name !== 'exists' || !value))
          changes[`${key} ${name}`] = value;
    }
    return changes;
  }

  return async ({ userId, messageId, customId, values }) => {
    const message = structuredClone(discord.world.messages.get(messageId));
    const gesture = { messageId, customId, ...(values && { values }) };
    const person = new Person(discord, userId);
    const interaction = person.begin(message.channelId, gesture);
    await interaction.answered;
    if (interaction.open?.modal) return { content: '', opensForm: true, changes: {} };
    const answer = await person.comeBack(await discord.answerTo(interaction));
    await settle();
    const entries = await readEntries(store, isLasting);
    const after = textsOf(entries);
    const keys = [...new Set([...texts.keys(), ...after.keys()])].filter(
      (key) => texts.get(key) !== after.get(key),
    );
    const changes = await changesIn(keys);
    const isChanged = ({ key }) => keys.includes(key);
    if (keys.length > 0) await writeEntries(store, baseline.filter(isChanged), entries.filter(isChanged));
    for (const old of [message, ...(keys.length > 0 ? posts : [])])
      discord.world.save({ message: structuredClone(old) });
    return {
      answer,
      opensBoard: keys.some((key) => key.startsWith('tmp:study')),
      content: answer.content,
      hasControls: controlsOf(answer).length > 0,
      hasFile: answer.attachments.length > 0,
      changes,
    };
  };
}
