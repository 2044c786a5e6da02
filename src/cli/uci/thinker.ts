import { parentPort, workerData } from 'node:worker_threads';
import { Session } from './session.js';

const stopped: Int32Array = workerData;
let begun = 0;
const session = new Session(() => Atomics.load(stopped, 0) >= begun);

parentPort?.on('message', (words: string[]) => {
  if (words[0] === 'quit') parentPort?.close();
  else {
    if (words[0] === 'go') begun++;
    for (const line of session.answer(words)) parentPort?.postMessage(line);
  }
});
