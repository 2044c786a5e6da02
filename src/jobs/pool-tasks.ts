import { acceptsDraw, chooseAction } from '../computer/choose.js';
import type { View } from '../engine/rules/view.js';
import type { Action } from '../engine/state/action.js';
import { pgnOf, type Recorded } from '../games/play/export.js';
import { inLanguage } from '../words/language.js';
import type { ExportFiles } from './play/export-files.js';

// What the pool's threads can do. Each takes and gives plain data, and never touches Redis or Discord.

export const choose = ({ view, level }: { view: View; level: number }): Action =>
  chooseAction(view, { level });

export const weighDraw = (view: View): boolean => acceptsDraw(view);

export { reviewSlice, weighRetry } from './reviews/search.js';

export const makePgns = (games: Recorded[]): string[] => games.map(pgnOf);

/** A thread that only thinks never loads the canvas. */
export async function makeExport(
  recorded: Recorded & { language: string | undefined },
): Promise<ExportFiles> {
  const { exportFiles } = await import('./play/export-files.js');
  return inLanguage(recorded.language, () => exportFiles(recorded));
}
