import { say } from '../../words/say.js';
import {
  type Button,
  button,
  buttonRows,
  type Id,
  MAX_OPTIONS,
  MAX_ROWS,
  menus,
  ROW_LENGTH,
  type Style,
} from '../controls.js';
import type { Row } from '../message.js';

/** One thing to tap. `value` ends its button's id, or is its value in a menu. */
export interface Tap {
  label: string;
  value: string;
  style?: Style;
}

export interface ChoiceLayout {
  /** In order. Each group starts a row while there is room, and the last taps go to a menu when there is not. */
  groups: Tap[][];
  /** Makes a control's id. Its handler reads `press.value`, or for a button that part of the id. */
  idFor(value: string): Id;
  /** What a menu says. */
  more: string;
  /** Taps that follow the groups, and stay buttons unless that leaves the others no room. */
  favored?: Tap[] | undefined;
  /** Groups of buttons that come after the taps, and always stay buttons. */
  extras?: Button[][] | undefined;
  /** How many rows may be used. */
  room?: number | undefined;
}

const rowsOf = (groups: Button[][]): Row[] => groups.flatMap((group) => buttonRows(...group));

const tapButtons = (taps: Tap[], idFor: ChoiceLayout['idFor']): Button[] =>
  taps.map(({ label, value, style }) => button(label, idFor(value), style));

function fit({ groups, idFor, more, extras = [], room = MAX_ROWS }: ChoiceLayout): Row[] | null {
  const grouped = groups.map((group) => tapButtons(group, idFor));
  const [buttons, others] = [grouped.flat(), extras.flat()];
  const fitting = [
    [...grouped, ...extras],
    [...grouped, others],
    [buttons, ...extras],
    [buttons, others],
    [[...buttons, ...others]],
  ]
    .map(rowsOf)
    .find((rows) => rows.length <= room);
  if (fitting) return fitting;

  for (let menuCount = 1; menuCount <= room; menuCount++) {
    const kept = (room - menuCount) * ROW_LENGTH - others.length;
    if (kept < 0 || buttons.length - kept > menuCount * MAX_OPTIONS) continue;
    const options = groups.flat().map(({ label, value }) => ({ label, value }));
    const rows = buttonRows(...buttons.slice(0, kept), ...others);
    return rows.toSpliced(
      Math.ceil(kept / ROW_LENGTH),
      0,
      ...menus(more, idFor('menu'), options.slice(kept)),
    );
  }
  return null;
}

/** Every tap as a button if Discord has room, as a button is one tap and a menu two. None is ever left out. */
export function choiceRows({ favored = [], ...layout }: ChoiceLayout): Row[] {
  const extras = [tapButtons(favored, layout.idFor), ...(layout.extras ?? [])];
  const groups = [...layout.groups, favored];
  const rows = fit({ ...layout, extras }) ?? fit({ ...layout, groups, more: say('more-choices') });
  if (!rows) throw new RangeError(`${groups.flat().length} choices do not fit in a message`);
  return rows;
}
