import { inWrittenOrder, lettersOf, pairsOf } from '../engine/pairs.js';
import { COLORS, type Color, ROLES, type Role } from '../engine/vocabulary.js';
import type { Button, Row } from './controls.js';

// A button for a piece is made with letters, so it is good as it stands. Whoever sends it puts the piece's picture
// in their place, if the application has that emoji.

export interface Figure {
  color: Color;
  roles: readonly Role[];
}

/** A screen reader says it. */
export const emojiName = ({ color, roles }: Figure): string =>
  [color, ...roles.toSorted(inWrittenOrder)].join('_');

/** Every piece and pair of both sides. */
export const FIGURES: Figure[] = [...ROLES.map((role) => [role]), ...pairsOf(ROLES)].flatMap((roles) =>
  COLORS.map((color) => ({ color, roles })),
);

export const withFigure = (button: Button, figure: Figure, label: string): Button => ({
  ...button,
  label: `${lettersOf(figure.roles)} ${label}`,
  pictured: { emoji: emojiName(figure), label },
});

export const emojisIn = ({ rows = [] }: { rows?: Row[] | undefined }): string[] =>
  rows.flatMap(({ components }) =>
    components.flatMap((each) => ('pictured' in each && each.pictured?.emoji) || []),
  );

/** The rows as Discord takes them. `ids` has the application's emojis by name. */
export const sentRows = (rows: Row[], ids?: ReadonlyMap<string, string>): Row[] =>
  rows.map((row) => ({
    ...row,
    components: row.components.map((control) => {
      if (!('pictured' in control)) return control;
      const { pictured, ...button } = control;
      const id = pictured && ids?.get(pictured.emoji);
      return id ? { ...button, label: pictured.label, emoji: { id, name: pictured.emoji } } : button;
    }),
  }));
