import { parentPort } from 'node:worker_threads';
import { acceptsDraw, chooseAction } from '../computer/choose.js';
import type { View } from '../engine/rules/view.js';

/** With no level, the question is whether to take a draw. */
export interface Question {
  view: View;
  level: number | null;
}

parentPort?.on('message', ({ view, level }: Question) => {
  parentPort?.postMessage(level === null ? acceptsDraw(view) : chooseAction(view, { level }));
});
