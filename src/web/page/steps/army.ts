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

const FIXED = 'The king, queen and pawns are fixed.';
const SECRET = 'Your army stays secret until both sides are ready.';
const anyOf = { pick: (count: number) => Math.floor(Math.random() * count) };

/** The army as it would stand. It is sent nowhere until the player uses it. */
export function armyStep(turn: Turn, color: Color, formation: string): Step {
  const variant = variantOf(turn.view.variant);
  const pieces = armyOf(variant, color, formation);
  const show = (other: string) => armyStep(turn, color, other);

  function whyNot(from: Square, to: Square): string {
    if (depthOf(variant, color, to) >= variant.pawnRank) return 'Your army stays behind your pawns.';
    return pieceOn(turn.view, to) && isDark(from) === isDark(to) ? FIXED : say('formation-colour-rule');
  }

  function lift(from: Square): Step | null {
    const piece = pieceOn({ pieces }, from);
    if (!piece) return null;
    const ways = rearrangements(variant, color, formation, from);
    return {
      ...step,
      prompt: `**${pieceLabel(piece)}**: where to?`,
      notes: [say('formation-colour-rule'), ...pieceNotes(turn.view, piece)],
      options: [],
      marks: { selected: [from], targets: squareTargets(ways.map(({ to }) => to)) },
      tap(square, isDrop) {
        const way = ways.find(({ to }) => to === square);
        if (way) return show(way.formation);
        if (square === from) return step;
        return (!isDrop && lift(square)) || { ...step, warnings: [whyNot(from, square)], notes: [SECRET] };
      },
    };
  }

  const step: Step = {
    prompt: '**Set up your army.** Drag the pieces behind your pawns, or keep them as they are.',
    notes: [say('formation-colour-rule'), `${FIXED} ${SECRET}`],
    pieces,
    formation,
    options: [
      { label: 'Use this army', look: 'main', next: () => ({ action: { type: 'setup', formation } }) },
      { label: 'Standard', next: () => show(standardFormation(variant)) },
      { label: 'Random', next: () => show(randomFormation(variant, anyOf)) },
      ...turn.armies.map((army) => ({ label: army.name, next: () => show(army.formation) })),
    ],
    lift,
    tap: (square) => lift(square) ?? (pieceOn(turn.view, square) ? { ...step, warnings: [FIXED] } : step),
  };
  step.back = step;
  return step;
}
