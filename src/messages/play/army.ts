import type { Marks } from '../../engine/marks.js';
import { standardFormation } from '../../engine/rules/formation.js';
import type { View } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Color, Square } from '../../engine/vocabulary.js';
import { type Army, MAX_ARMY_NAME } from '../../games/play/armies.js';
import type { Look } from '../../games/play/look.js';
import { say } from '../../words/say.js';
import { button, buttonRows, type Id, menus } from '../controls.js';
import type { Form } from '../form.js';
import type { BoardOrder, Message, PictureOrder } from '../message.js';
import { panel, spare } from '../phone.js';
import { plain } from '../text.js';
import { type Arranging, arrangedView, liftTaps, placeStep, toCode } from './army-chooser.js';
import { choiceRows } from './choice-rows.js';
import { ownBoard } from './position.js';

// An army that is being arranged is stored nowhere. It travels in the ids of a message that only its owner is sent.

export interface Arrangement {
  look: Look;
  color: Color;
  formation: string;
  /** The formation of this player's last game. */
  last: string | undefined;
  saved: Army[];
}

const idOf = ({ look }: Arrangement, verb: string, formation: string, ...rest: string[]): Id => [
  `army-${verb}`,
  look.game.id,
  toCode(formation),
  ...rest,
];

const arrangingOf = ({ look, color, formation }: Arrangement): Arranging => ({
  view: look.view,
  color,
  formation,
});

/** The alt text leaves the army out, as it is a secret. The buttons of the same message give it. */
const armyPicture = (look: Look, view: View, marks?: Marks): PictureOrder & BoardOrder => ({
  ...ownBoard({ ...look, view }, marks),
  alt: say('army-alt'),
});

function originWords({ look, formation, last, saved }: Arrangement): string {
  const named = saved.find((army) => army.formation === formation);
  if (named) return say('army-is-saved', { name: plain(named.name) });
  if (formation === standardFormation(variantOf(look.view.variant))) return say('army-is-standard');
  return say(formation === last ? 'army-is-last' : 'army-is-own');
}

/** The army as it would stand, with a button for each piece that can be moved. */
export function armyPanel(arrangement: Arrangement, lead?: string): Message {
  const { look, formation, last, saved } = arrangement;
  const arranging = arrangingOf(arrangement);
  const standard = standardFormation(variantOf(look.view.variant));
  const isSaved = saved.some((army) => army.formation === formation);
  const savedMenu = menus(
    say('army-open'),
    ['army-show', look.game.id, 'saved'],
    saved.map((army) => ({ label: army.name, value: toCode(army.formation) })),
  );
  return panel(
    [
      lead,
      spare(2, `${originWords(arrangement)} ${say('army-task')}`, lead ? null : say('army-task')),
      spare(1, `-# ${say('army-note')}`),
    ],
    [
      ...choiceRows({
        groups: [liftTaps(arranging)],
        idFor: (square) => idOf(arrangement, 'lift', formation, square),
        more: say('more-pieces'),
        room: 2,
      }),
      ...buttonRows(
        button(say('army-standard'), idOf(arrangement, 'show', standard, 'standard')),
        button(say('army-random'), ['army-random', look.game.id]),
        !!last && last !== standard && button(say('army-last'), idOf(arrangement, 'show', last, 'last')),
      ),
      ...savedMenu,
      ...buttonRows(
        button(say('army-use'), idOf(arrangement, 'use', formation), 'yes'),
        button(say(isSaved ? 'army-rename' : 'army-save'), idOf(arrangement, 'name', formation)),
        isSaved && button(say('army-delete'), idOf(arrangement, 'delete', formation), 'danger'),
      ),
    ],
    armyPicture(look, arrangedView(arranging)),
  );
}

/** Where one piece can go. */
export function swapStep(arrangement: Arrangement, from: Square): Message {
  const { look, formation } = arrangement;
  const arranging = arrangingOf(arrangement);
  const step = placeStep(arranging, from);
  if (!step) return armyPanel(arrangement);
  return panel(
    step.prompt,
    choiceRows({
      ...step,
      idFor: (code) => ['army-show', look.game.id, code],
      extras: [[button(say('button-back'), idOf(arrangement, 'show', formation))]],
    }),
    armyPicture(look, arrangedView(arranging), step.marks),
  );
}

export const nameForm = (arrangement: Arrangement): Form => ({
  id: idOf(arrangement, 'save', arrangement.formation),
  title: say('army-form-title'),
  label: say('army-form-label'),
  maxLength: MAX_ARMY_NAME,
});

export const armyPlaced = (look: Look): Message =>
  look.view.phase === 'setup'
    ? {
        content: say('army-placed-first'),
        picture: armyPicture(look, look.view),
      }
    : { content: say('army-placed-second') };
