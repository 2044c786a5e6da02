import { createInterface } from 'node:readline';
import { Worker } from 'node:worker_threads';
import { say } from '../../service/files.js';
import { UCI_VARIANTS } from './session.js';

/** Level 5 over the Universal Chess Interface. It thinks in a second thread, so that this one can hear `stop`. */
export async function uci(version: string): Promise<void> {
  /** The number of the last `go` that has been told to stop. */
  const stopped = new Int32Array(new SharedArrayBuffer(4));
  const thinker = new Worker(new URL('./thinker.js', import.meta.url), { workerData: stopped });
  let [begun, answered, isEndless] = [0, 0, false];
  let held: string | null = null;
  const stop = () => {
    Atomics.store(stopped, 0, begun);
    isEndless = false;
    if (held) say(held);
    held = null;
  };
  thinker.on('message', (line: string) => {
    // An endless search gives its move only when it is stopped, even if it has found a mate.
    if (line.startsWith('bestmove') && ++answered === begun && isEndless) held = line;
    else say(line);
  });
  const ended = new Promise((resolve, reject) => thinker.on('exit', resolve).on('error', reject));

  async function listen(): Promise<void> {
    for await (const line of createInterface({ input: process.stdin })) {
      const words = line.trim().split(/\s+/);
      const [command] = words;
      if (command === 'uci') {
        const option = `option name UCI_Variant type combo default chess var ${UCI_VARIANTS.join(' var ')}`;
        say(`id name Knook ${version}`, 'id author the Knook developers', option, 'uciok');
      } else if (command === 'stop' || command === 'quit') stop();
      else if (command === 'isready' && answered < begun) say('readyok');
      else if (command) {
        if (command === 'go' && isEndless) stop();
        if (command === 'go') [begun, isEndless] = [begun + 1, words.includes('infinite')];
        thinker.postMessage(words);
      }
      if (command === 'quit') break;
    }
    if (isEndless) stop();
    process.stdin.destroy();
    thinker.postMessage(['quit']);
  }
  await Promise.all([listen(), ended]);
}
