import { isDark } from '../../../engine/board/geometry.js';
import { depthOf } from '../../../engine/cards/targets.js';
import { squareTargets } from '../../../engine/marks.js';
import {
  armyOf,
  randomFormation,
  rearrangements,
  standardFormation,
} from '../../../engine/rules/formation.js';
import { pieceOn } from '../../../engine/state/table.js';
import { variantOf } from '../../../engine/variants/index.js';
import type { Color, Square } from '../../../engine/vocabulary.js';
import { pieceLabel } from '../../../words/position.js';
import { say } from '../../../words/say.js';
import { pieceNotes } from './looking.js';
import type { Step, Turn } from './step.js';

const anyOf = { pick: (count: number) => Math.floor(Math.random() * count) };

/** The army as it would stand. It is sent nowhere until the player uses it. */
export function armyStep(turn: Turn, color: Color, formation: string): Step {
  const variant = variantOf(turn.view.variant);
  const pieces = armyOf(variant, color, formation);
  const show = (other: string) => armyStep(turn, color, other);

  function whyNot(from: Square, to: Square): string {
    if (depthOf(variant, color, to) >= variant.pawnRank) return say('page-army-behind');
    return pieceOn(turn.view, to) && isDark(from) === isDark(to)
      ? say('page-army-fixed')
      : say('formation-colour-rule');
  }

  function lift(from: Square): Step | null {
    const piece = pieceOn({ pieces }, from);
    if (!piece) return null;
    const ways = rearrangements(variant, color, formation, from);
    return {
      ...step,
      prompt: say('page-where-to', { label: pieceLabel(piece) }),
      notes: [say('formation-colour-rule'), ...pieceNotes(turn.view, piece)],
      options: [],
      marks: { selected: [from], targets: squareTargets(ways.map(({ to }) => to)) },
      tap(square, isDrop) {
        const way = ways.find(({ to }) => to === square);
        if (way) return show(way.formation);
        if (square === from) return step;
        return (
          (!isDrop && lift(square)) || {
            ...step,
            warnings: [whyNot(from, square)],
            notes: [say('page-army-secret')],
          }
        );
      },
    };
  }

  const step: Step = {
    prompt: say('page-army'),
    notes: [say('formation-colour-rule'), `${say('page-army-fixed')} ${say('page-army-secret')}`],
    pieces,
    formation,
    options: [
      { label: say('page-army-use'), look: 'main', next: () => ({ action: { type: 'setup', formation } }) },
      { label: say('page-army-standard'), next: () => show(standardFormation(variant)) },
      { label: say('page-army-random'), next: () => show(randomFormation(variant, anyOf)) },
      ...turn.armies.map((army) => ({ label: army.name, next: () => show(army.formation) })),
    ],
    lift,
    tap: (square) =>
      lift(square) ?? (pieceOn(turn.view, square) ? { ...step, warnings: [say('page-army-fixed')] } : step),
  };
  step.back = step;
  return step;
}
