import type { TargetMark } from '../../engine/marks.js';

/** What the marks on these targets mean. Null if they are all plain moves, which need no words. */
export function legendOf(targets: TargetMark[]): string | null {
  const meanings = [
    targets.some(({ kind }) => kind === 'capture') &&
      (targets.some(({ chance }) => typeof chance === 'number')
        ? 'Corners: attack, with your chance.'
        : 'Corners: take.'),
    targets.some(({ kind }) => kind === 'combine') && 'Circle with a plus: combine.',
    targets.some(({ splitOnly }) => splitOnly) && 'Violet label: by splitting.',
  ].filter(Boolean);
  return meanings.length > 0 ? `-# ${meanings.join(' ')}` : null;
}
