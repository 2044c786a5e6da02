import { percent } from '../../engine/dice/odds.js';
import { moveTargets } from '../../engine/marks.js';
import type { View } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { type Attempt, type Ending, endingsOf } from '../../study/boards/pretend.js';
import { moveWords } from '../../words/moves.js';
import { type Button, button, buttonRows, type Id } from '../controls.js';
import {
  type Chooser,
  type ChooserOptions,
  choiceBefore,
  moveChoice,
  moveChosen,
  START,
} from '../play/chooser.js';
import { actionChosen, turnChooser } from '../play/turn-chooser.js';
import { armyChooser, armyChosen } from './study-army.js';

// To the choices of a real turn, a private board adds how a battle ends: `win-` or `hold-` before the move's.

export interface Choosing {
  /** As the side to act sees it. */
  view: View;
  idFor(choice: string): Id;
  /** They go with the first step. */
  buttons: Button[];
  /** How every battle ends, where the user is not asked. */
  ending?: Ending | undefined;
}

function endingStep({ idFor }: Choosing, move: MoveOffer): Chooser {
  const chance = move.chance ?? 0;
  const [wins, holds] =
    chance > 0
      ? [
          `${move.wounds ? 'King is wounded' : 'Attack wins'} (${percent(chance)})`,
          `Defender holds (${percent(1 - chance)})`,
        ]
      : ['A card saves the defender', 'Defender holds on the dice'];
  return {
    prompt: `**${move.san}**: ${moveWords(move)}. How does the battle end?`,
    marks: { selected: [move.from], targets: moveTargets([move]) },
    rows: buttonRows(
      button(wins, idFor(`win-${moveChoice(move)}`), 'yes'),
      button(holds, idFor(`hold-${moveChoice(move)}`), 'danger'),
      button('Back', idFor(choiceBefore(move))),
    ),
    isFirst: false,
  };
}

const optionsOf = ({ idFor, buttons }: Choosing, choice: string): ChooserOptions => ({
  choice,
  idFor,
  extras: [buttons],
});

/** The controls for the first step. */
export const chooserFor = (choosing: Choosing): Chooser =>
  (choosing.view.phase === 'setup' ? armyChooser : turnChooser)(choosing.view, optionsOf(choosing, START));

/** What a choice comes to: an action to try, or the controls for its next step. */
export function readChoice(choosing: Choosing, word: string): Chooser | Attempt {
  const { view } = choosing;
  if (view.phase === 'setup') return armyChosen(view, word) ?? armyChooser(view, optionsOf(choosing, word));
  const chosen = (['win', 'hold'] as const).find((ending) => word.startsWith(`${ending}-`));
  const choice = chosen ? word.slice(chosen.length + 1) : word;
  const action = actionChosen(view, choice);
  if (!action) return turnChooser(view, optionsOf(choosing, choice));
  const move = moveChosen(view, choice);
  if (!move?.battle) return { color: view.turn, action };
  const [only, other] = endingsOf(view, move);
  const ending = other ? (choosing.ending ?? chosen) : only;
  return ending ? { color: view.turn, action, ending } : endingStep(choosing, move);
}
