import type { Exposure, HoldRisk } from '../engine/rules/danger.js';
import type { Ending } from '../engine/rules/pretend.js';
import { exposureWords, holdRiskWords } from './danger.js';
import { labelled, say } from './say.js';

type Step = string | { move: string; ending?: Ending; danger?: number };

function stepWords(step: Step = ''): string {
  if (typeof step === 'string') return step;
  const { move, ending, danger } = step;
  const words = ending ? say(`premove-${ending}`, { san: move }) : move;
  return danger === undefined ? words : `${words} ⚠️`;
}

/** "if Nxe5 (wins), then **Bxe5**" */
export const premoveWords = (line: readonly Step[]): string =>
  line
    .flatMap((theirs, index) =>
      index % 2
        ? []
        : say(index > 0 ? 'premove-later' : 'premove-first', {
            theirs: stepWords(theirs),
            yours: stepWords(line[index + 1]),
          }),
    )
    .join(', ');

export const briefPremoveWords = (line: readonly Step[]): string =>
  line.map((step, index) => (index % 2 ? `**${stepWords(step)}**` : stepWords(step))).join(' ');

/** One line for each reply that risks something. */
export const premoveRiskWords = (
  risks: readonly { move: string; exposures: Exposure[]; holds: HoldRisk[] }[],
): string[] =>
  risks.map(
    ({ move, exposures, holds }) =>
      `⚠️ ${labelled(`**${move}**`, [...exposureWords(exposures), ...holds.map(holdRiskWords)].join(' '))}`,
  );
