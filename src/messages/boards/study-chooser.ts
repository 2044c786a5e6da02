import { moveTargets } from '../../engine/marks.js';
import type { View } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { chanceNoun } from '../../phrases/nouns.js';
import { type Attempt, type Ending, endingsOf } from '../../study/boards/pretend.js';
import { movePhrase } from '../../words/moves.js';
import { say } from '../../words/say.js';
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
          say(move.wounds ? 'study-battle-wounds' : 'study-battle-wins', { chance: chanceNoun(chance) }),
          say('study-battle-holds', { chance: chanceNoun(1 - chance) }),
        ]
      : [say('study-battle-saved'), say('study-battle-holds-on-dice')];
  return {
    prompt: [say('study-battle-prompt', { san: move.san, move: movePhrase(move) })],
    marks: { selected: [move.from], targets: moveTargets([move]) },
    rows: buttonRows(
      button(wins, idFor(`win-${moveChoice(move)}`), 'yes'),
      button(holds, idFor(`hold-${moveChoice(move)}`), 'danger'),
      button(say('study-button-back'), idFor(choiceBefore(move))),
    ),
    isFirst: false,
  };
}

const optionsOf = ({ idFor, buttons }: Choosing, choice: string): ChooserOptions => ({
  choice,
  idFor,
  extras: [buttons],
});

/** The controls for the first step. In a set-up, `army` is the code of the one arranged so far. */
export const chooserFor = (choosing: Choosing, army = START): Chooser =>
  choosing.view.phase === 'setup'
    ? armyChooser(choosing.view, optionsOf(choosing, army))
    : turnChooser(choosing.view, optionsOf(choosing, START));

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
