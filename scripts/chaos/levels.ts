import { setTimeout as sleep } from 'node:timers/promises';
import { chooseAction } from '../../src/computer/choose.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { memberId } from '../../src/store/ids.js';
import { personalIndex } from '../../src/store/indexes.js';
import { commandFor } from '../../test/support/knook.js';
import { press, send, type Table } from './gestures.js';

const PAUSE = 500;

/** Someone climbs the computer's levels. It is a fault if their profile does not show the best that they beat. */
export function watchLevels(table: Table, isCalm: () => boolean) {
  const { discord, store, random } = table;
  const { guild, channel, people } = discord.addServer();
  const [person] = people;
  const colorIn = ({ seats }) => (seats.white.userId ? 'white' : 'black');
  const levelIn = ({ seats }) => seats.white.level ?? seats.black.level;
  async function games() {
    const ids = await personalIndex('games', guild.id, person.id).ids(store);
    return Promise.all(ids.map((id) => store.get('game', id)));
  }

  async function step() {
    const game = (await games()).sort((a, b) => a.wallStartedAt - b.wallStartedAt).at(-1);
    const options = { variant: 'chess', level: 1, clock: 'none' };
    if (!game) return send(table, person, channel.id, { command: 'challenge', options });
    const { state, threadId } = game;
    if (state.table.outcome)
      return (
        press(table, person, threadId, `Play level ${levelIn(game) + 1}`) ??
        press(table, person, threadId, 'Rematch')
      );
    if (state.table.turn !== colorIn(game)) return;
    const action = chooseAction(viewFor(state, colorIn(game)), { level: 5, random, timeScale: 0.005 });
    const [command, typed] = commandFor(action);
    return send(table, person, threadId, { command, options: typed });
  }

  async function run() {
    // Redis may be down just now.
    for (; !isCalm(); await sleep(PAUSE)) await step().catch(() => {});
  }

  async function faults() {
    const won = (await games()).filter((game) => game.state.table.outcome?.winner === colorIn(game));
    const kept = (await store.get('member', memberId(guild.id, person.id)))?.beaten?.chess ?? 0;
    return Number(kept !== Math.max(0, ...won.map(levelIn)));
  }
  return { done: run(), faults };
}
