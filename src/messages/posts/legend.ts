import type { TargetMark } from '../../engine/marks.js';
import { say } from '../../words/say.js';

/** What the marks on these targets mean. Null if they are all plain moves, which need no words. */
export function legendOf(targets: TargetMark[]): string | null {
  const meanings = [
    targets.some(({ kind }) => kind === 'capture') &&
      (targets.some(({ chance }) => typeof chance === 'number') ? say('legend-attack') : say('legend-take')),
    targets.some(({ kind }) => kind === 'combine') && say('legend-combine'),
    targets.some(({ splitOnly }) => splitOnly) && say('legend-split'),
  ].filter(Boolean);
  return meanings.length > 0 ? `-# ${meanings.join(' ')}` : null;
}
