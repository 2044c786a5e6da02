import { standardFormation } from '../../engine/rules/formation.js';
import { parseFormation } from '../../engine/rules/parse-formation.js';
import type { View } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Attempt } from '../../study/boards/pretend.js';
import { say } from '../../words/say.js';
import { button } from '../controls.js';
import { type Arranging, arrangedView, fromCode, liftTaps, placeStep, toCode } from '../play/army-chooser.js';
import { type Chooser, type ChooserOptions, chooserOf } from '../play/chooser.js';
import { carrying } from './study.js';

// On a private board a set-up's choice is the army's code, then a lifted piece's square or `use`: `RNMB…-b1`.

/** The first side that is waited on arranges. A code that is no army counts as the standard one. */
function readChoice(view: View, choice: string): { arranging: Arranging; word: string } {
  const variant = variantOf(view.variant);
  const [color = view.turn] = view.waitingOn;
  const [code = '', word = ''] = choice.split('-');
  const parsed = parseFormation(variant, color, fromCode(code));
  const formation = parsed.ok ? parsed.value : standardFormation(variant);
  return { arranging: { view, color, formation }, word: parsed.ok ? word : '' };
}

/** The set-up, once a choice has come to one. */
export function armyChosen(view: View, choice: string): Attempt | undefined {
  const {
    arranging: { color, formation },
    word,
  } = readChoice(view, choice);
  return word === 'use' ? { color, action: { type: 'setup', formation } } : undefined;
}

export function armyChooser(view: View, options: ChooserOptions): Chooser {
  const { arranging, word } = readChoice(view, options.choice);
  const code = toCode(arranging.formation);
  const placing = placeStep(arranging, word);
  const lifting = {
    prompt: [say('study-army-prompt')],
    groups: [liftTaps(arranging).map((tap) => ({ ...tap, value: `${code}-${tap.value}` }))],
    more: say('study-army-more'),
    marks: {},
  };
  const extras = [
    [button(say('study-army-use'), options.idFor(`${code}-use`), 'yes')],
    ...(options.extras ?? []).map((group) => group.map((each) => carrying(each, code))),
  ];
  return {
    ...chooserOf(placing ? { ...placing, back: code } : lifting, { ...options, extras }),
    view: arrangedView(arranging),
  };
}
