import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { chooseAction } from '../../src/computer/choose.js';
import type { Timer } from '../../src/computer/timer.js';

/** What the arena needs of a copy of Knook. Another copy is given today's views, which it must be able to read. */
export interface Build {
  chooseAction: typeof chooseAction;
  Timer: typeof Timer;
}

/** This copy, unless a folder is given. */
export async function buildIn(folder = '.'): Promise<Build> {
  const load = (name: string) => {
    const file = resolve(folder, `dist/computer/${name}.js`);
    if (!existsSync(file)) throw new Error(`${file} is missing. Run npm ci and npm run build in ${folder}.`);
    return import(pathToFileURL(file).href);
  };
  return { ...(await load('choose')), ...(await load('timer')) };
}

/** A clock that ticks once for each step of these builds' searches, so that a match is the same on any machine. */
export function stepClock(builds: Build[]): () => number {
  let total = 0;
  for (const { prototype } of new Set(builds.map((build) => build.Timer))) {
    const { spend } = prototype;
    prototype.spend = function (steps) {
      total += steps;
      return spend.call(this, steps);
    };
  }
  return () => total;
}
