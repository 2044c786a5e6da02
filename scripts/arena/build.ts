import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Player } from './match.js';

/** The computer of another built copy of Knook. It is given today's views, which it must be able to read. */
export async function computerOf(folder: string, level: number, timeScale: number): Promise<Player> {
  const file = resolve(folder, 'dist/computer/choose.js');
  if (!existsSync(file)) throw new Error(`${file} is missing. Run npm ci and npm run build in ${folder}.`);
  const { chooseAction } = await import(pathToFileURL(file).href);
  return (view, random) => chooseAction(view, { level, random, timeScale });
}
