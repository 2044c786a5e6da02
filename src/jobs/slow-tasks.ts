import type { Backend } from '../games/backend.js';
import { type Mind, playComputer } from '../games/play/computer-turn.js';
import { readRecorded } from '../games/play/export.js';
import { shortfallWords } from '../messages/lists/bulk-pgn.js';
import type { Message } from '../messages/message.js';
import { withHint } from '../messages/play/hint.js';
import type { Chore } from '../messages/queued-reply.js';
import { lines } from '../messages/text.js';
import { say } from '../words/say.js';
import type { Upload } from './discord/pictures.js';
import { pgnSlice } from './lists/bulk-pgn.js';
import type { Pool } from './pool.js';
import { advance, weigh } from './reviews/reviews.js';

/** Plain data. Equal tasks are worked once, so a task names all that its result depends on. */
export type SlowTask = Chore | { kind: 'computer'; gameId: string };

/** Its functions are called for each asker, in their language. */
export interface Done {
  /** Completes the message that each asker's command began. */
  answer?(begun: Message, askerId?: string): Message;
  files?(): Upload[];
}

/** Work of more than a few seconds stops after a slice, and goes on from `next` on its owner's next turn. */
export interface Unfinished {
  next: SlowTask;
  /** What its askers see meanwhile, made in each one's language. Each is sent it only when it has changed. */
  progress(): Message;
}

export type Outcome = Done | Unfinished;

interface Tools {
  backend: Backend;
  pool: Pool;
}

const HINT_LEVEL = 5;
/** A think keeps its own time, of 2 seconds at most. This is for one that does not, and allows for a busy machine. */
const THINK_LIMIT = 15_000;
const EXPORT_LIMIT = 120_000;

const mindIn = (pool: Pool): Mind => ({
  choose: (view, level) => pool.run('choose', { view, level }, THINK_LIMIT),
  acceptsDraw: (view) => pool.run('weighDraw', view, THINK_LIMIT),
});

type Worker<Task> = (tools: Tools, task: Task) => Promise<Outcome>;

const KINDS: { [Task in SlowTask as Task['kind']]: Worker<Task> } = {
  async computer({ backend, pool }, { gameId }) {
    await playComputer(backend, gameId, mindIn(pool));
    return {};
  },

  async hint({ pool }, chore) {
    const action = await mindIn(pool).choose(chore.view, HINT_LEVEL);
    return { answer: (begun) => withHint(begun, chore, action) };
  },

  async pgn({ backend, pool }, task) {
    const { made, isDone } = await pgnSlice(
      backend,
      (games) => pool.run('makePgns', games, EXPORT_LIMIT),
      task,
    );
    const total = task.gameIds.length;
    if (!isDone)
      return {
        next: { ...task, made },
        progress: () => ({ content: say('slow-pgn-progress', { done: made.looked, total }) }),
      };
    const file = { name: `${task.name}.pgn`, contentType: 'text/plain', data: Buffer.from(made.text) };
    return {
      answer: (begun) => ({ ...begun, content: lines(begun.content, shortfallWords(made, total)) }),
      files: () => (made.games > 0 ? [file] : []),
    };
  },

  async review({ backend, pool }, task) {
    const { isDone, message } = await advance(backend, pool, task);
    return isDone ? { answer: message } : { next: task, progress: message };
  },

  retry: async ({ backend, pool }, task) => ({ answer: await weigh(backend, pool, task) }),

  async export({ backend, pool }, { gameId, gifOnly, language }) {
    const { pgn, gif } = await pool.run(
      'makeExport',
      { ...(await readRecorded(backend, gameId)), language },
      EXPORT_LIMIT,
    );

    const record = { name: `knook-${gameId}.pgn`, contentType: 'text/plain', data: Buffer.from(pgn) };
    const animation = { name: `knook-${gameId}.gif`, contentType: 'image/gif', data: Buffer.from(gif) };
    return {
      files: () => [...(gifOnly ? [] : [record]), { ...animation, alt: say('slow-gif-description') }],
    };
  },
};

export const perform: Worker<SlowTask> = (tools, task) => (KINDS[task.kind] as Worker<SlowTask>)(tools, task);
