import { createHash } from 'node:crypto';
import { seededRandom } from '../../src/computer/levels.js';
import { act } from '../../src/engine/rules/act.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { turnsPlayed } from '../../src/engine/state/table.js';
import { editGame } from '../../src/games/play/edit.js';
import { giveUp } from '../../src/games/play/endings.js';
import { pgnOf, readRecorded } from '../../src/games/play/export.js';
import { applyAction } from '../../src/games/play/turns.js';
import { isPacked } from '../../src/store/codec.js';
import { dropAllPosts } from '../../src/store/posts/outbox.js';
import { must } from './board.js';
import { until } from './discord.js';
import { randomAction } from './random-play.js';

export const isGamePacked = async (store, id) => isPacked((await store.raw(`game:${id}`)).text ?? '');

export const packed = ({ knook, id }) => until(() => isGamePacked(knook.store, id), 'the game to be packed');

export const exported = async ({ backend }, id) => pgnOf(await readRecorded(backend, id));

/** Plays random actions that do not end the game, and then Black resigns. Only the last post is made. */
export async function finishedGame(knook, variant, turns, server = undefined) {
  knook.seed = createHash('sha256').update(variant).digest('hex');
  const game = await knook.game({ variant }, server);
  const random = seededRandom(turns);
  await editGame(knook.backend, game.id, async (edit) => {
    for (let tries = 0; turnsPlayed(edit.game.state.table) < turns && tries < 20 * turns; tries++) {
      const { state } = edit.game;
      const [color] = state.table.waitingOn;
      const action = randomAction(viewFor(state, color), random);
      if (!must(act(state, color, action)).state.table.outcome) await applyAction(edit, color, action);
    }
    dropAllPosts(edit.change.tx, game.id);
    await giveUp(edit, 'black', false);
  });
  await knook.idle();
  return game;
}

/** MEMORY USAGE of every key that is named after the game or its thread. */
export async function bytesOf({ knook: { store }, id, thread }) {
  const named = [...(await store.redis.keys(`*${id}*`)), ...(await store.redis.keys(`*${thread}*`))];
  const keys = named.filter((key) => !key.startsWith(store.fullKey('jobs:')));
  const sizes = await Promise.all(keys.map((key) => store.redis.memory('USAGE', key, 'SAMPLES', 0)));
  return sizes.reduce((sum, size) => sum + size, 0);
}
