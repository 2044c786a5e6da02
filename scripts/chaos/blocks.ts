import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE = 4000;
const NAMES = Array.from({ length: 20 }, (_, n) => `Person ${n}`);

/** A manager blocks and bars one person after another. The `faults` are those told of but not kept. */
export function watchBlocks(store, discord, isCalm: () => boolean) {
  const { guild, channel, people } = discord.addServer(NAMES);
  const [manager, ...others] = people;
  const told = { blocked: [], barred: [] };
  async function shutOut(other) {
    const challenge = await other.command(channel.id, 'challenge', { opponent: manager.id });
    if ((await manager.press(challenge, 'Block')).content.includes(other.id)) told.blocked.push(other.id);
    const { content } = await manager.command(channel.id, 'admin bar', { player: other.id });
    if (content.includes(other.id)) told.barred.push(other.id);
  }
  async function run() {
    // A fault may swallow an answer, which is not worth waiting for.
    for (; !isCalm() && others.length > 0; await sleep(PAUSE))
      await Promise.race([shutOut(others.pop()).catch(() => {}), sleep(3 * PAUSE, null, { ref: false })]);
  }
  async function faults() {
    const kept = { ...(await store.get('user', manager.id)), ...(await store.get('guild', guild.id)) };
    return Object.entries(told).flatMap(([list, ids]) => ids.filter((id) => !kept[list]?.includes(id)))
      .length;
  }
  return { done: run(), faults };
}
