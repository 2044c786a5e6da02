import { bySquare, type Square } from '../../engine/vocabulary.js';
import { say } from '../../words/say.js';
import type { Row } from '../controls.js';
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
import { type Figure, withFigure } from '../emojis.js';
import { buttonWidth, linesOfRow } from '../phone.js';

/** One thing to tap. `value` ends its button's id, or is its value in a menu. */
export interface Tap {
  label: string;
  value: string;
  style?: Style;
  /** What its button shows in place of `label`, which a menu still says. */
  face?: { figure?: Figure; label: string };
}

export interface ChoiceLayout {
  /** In order. Each group starts a row while there is room, and the last taps go to a menu when there is not. */
  groups: Tap[][];
  /** The same taps in less room, for when `groups` would crowd a phone. */
  brief?: Tap[][] | undefined;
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
  /** How many lines of a phone the buttons may take before they are made brief. */
  roomyLines?: number | undefined;
}

/** A phone has room for so many lines of buttons, with a few of text. */
const ROOMY_LINES = 4;
/** Up to so many lines, groups are kept apart though that costs one. */
const FEW_LINES = 3;

/** A tap that chooses a piece. */
export interface PieceTap extends Omit<Tap, 'face'> {
  /** Left out where a picture and a square cannot tell it from another. */
  figure: Figure | undefined;
  square: Square;
}

/**
 * Each piece by its picture and its square, the pawns last. Five such buttons are too wide for a phone, so in brief
 * the pawns are bare squares, and stand among the others as on the board.
 */
export function pieceGroups(taps: PieceTap[]): Pick<ChoiceLayout, 'groups' | 'brief'> {
  const isPawn = ({ figure }: PieceTap) => figure?.roles.join() === 'pawn';
  const isAlone = (tap: PieceTap) => taps.every((other) => other === tap || other.square !== tap.square);
  const pictured = ({ figure, square, ...tap }: PieceTap): Tap => ({
    ...tap,
    ...(figure && { face: { figure, label: square } }),
  });
  return {
    groups: [taps.filter((tap) => !isPawn(tap)).map(pictured), taps.filter(isPawn).map(pictured)],
    brief: [
      taps
        .toSorted((a, b) => bySquare(a.square, b.square))
        .map((tap) => ({
          ...pictured(tap),
          ...(isPawn(tap) && isAlone(tap) && { face: { label: tap.square } }),
        })),
    ],
  };
}

const tapButtons = (taps: Tap[], idFor: ChoiceLayout['idFor']): Button[] =>
  taps.map(({ label, value, style, face }) => {
    const made = button(face?.label ?? label, idFor(value), style);
    return face?.figure ? withFigure(made, face.figure, face.label) : made;
  });

interface Packing {
  rows: Button[][];
  /** On a phone. */
  lines: number;
  /** How many groups start inside a row. */
  joins: number;
}

/** The cheapest way to cut the buttons into at most `room` rows. Of equals, the one with the fullest first rows. */
function cut(groups: Button[][], room: number, cost: (packing: Packing) => number): Packing | undefined {
  const buttons = groups.flat();
  const widths = buttons.map(buttonWidth);
  const firsts = new Set(groups.map(([first]) => first));
  // By where they start, the best packings of the remaining buttons in the rows allowed so far.
  let best = new Map<number, Packing>([[buttons.length, { rows: [], lines: 0, joins: 0 }]]);
  for (let count = 0; count < room; count++) {
    const longer = new Map(best);
    for (const [end, rest] of [...best].sort(([a], [b]) => b - a))
      for (let start = Math.max(0, end - ROW_LENGTH); start < end; start++) {
        const row = buttons.slice(start, end);
        const packing = {
          rows: [row, ...rest.rows],
          lines: rest.lines + linesOfRow(widths.slice(start, end)),
          joins: rest.joins + row.slice(1).filter((each) => firsts.has(each)).length,
        };
        const known = longer.get(start);
        if (!known || cost(packing) < cost(known)) longer.set(start, packing);
      }
    best = longer;
  }
  return best.get(0);
}

function pack(groups: Button[][], room: number): Packing | undefined {
  const tidy = cut(groups, room, ({ lines, joins }) => lines + 100 * joins);
  return !tidy || tidy.lines <= FEW_LINES
    ? tidy
    : cut(groups, room, ({ lines, joins }) => 100 * lines + joins);
}

function fit(layout: ChoiceLayout): Row[] | null {
  const { groups, brief, idFor, more, extras = [], room = MAX_ROWS, roomyLines = ROOMY_LINES } = layout;
  const packed = (taps: Tap[][]) => pack([...taps.map((group) => tapButtons(group, idFor)), ...extras], room);
  const full = packed(groups);
  if (full) {
    const shorter = brief && full.lines > roomyLines ? packed(brief) : undefined;
    return (shorter && shorter.lines < full.lines ? shorter : full).rows.flatMap((row) => buttonRows(...row));
  }

  const [taps, others] = [(brief ?? groups).flat(), extras.flat()];
  for (let menuCount = 1; menuCount <= room; menuCount++) {
    const kept = (room - menuCount) * ROW_LENGTH - others.length;
    if (kept < 0 || taps.length - kept > menuCount * MAX_OPTIONS) continue;
    const options = taps.slice(kept).map(({ label, value }) => ({ label, value }));
    const rows = buttonRows(...tapButtons(taps.slice(0, kept), idFor), ...others);
    return rows.toSpliced(Math.ceil(kept / ROW_LENGTH), 0, ...menus(more, idFor('menu'), options));
  }
  return null;
}

/** Every tap as a button if Discord has room, as a button is one tap and a menu two. None is ever left out. */
export function choiceRows({ favored = [], ...layout }: ChoiceLayout): Row[] {
  const extras = [tapButtons(favored, layout.idFor), ...(layout.extras ?? [])];
  const groups = [...layout.groups, favored];
  const rows =
    fit({ ...layout, extras }) ?? fit({ ...layout, groups, brief: undefined, more: say('more-choices') });
  if (!rows) throw new RangeError(`${groups.flat().length} choices do not fit in a message`);
  return rows;
}
