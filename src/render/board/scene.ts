import type { Marks } from '../../engine/marks.js';
import type { View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import type { ThemeId } from '../../engine/themes.js';
import { variantOf } from '../../engine/variants/index.js';
import { type ByColor, type Color, opposite } from '../../engine/vocabulary.js';
import { gap, type Picture } from '../picture.js';
import { themeOf } from '../theme.js';
import { gridBands } from './grid.js';
import { happeningBands } from './happenings.js';
import { playerBands } from './players.js';

export interface Scene {
  view: View;
  /** Each player's names, best first. The first that our font can show is used. */
  names: ByColor<readonly string[]>;
  /** The side at the bottom. */
  orientation: Color;
  theme: ThemeId;
  events?: readonly GameEvent[];
  marks?: Marks;
  /** Keeps the picture's size the same all game, for an animation. */
  steady?: boolean;
}

export function boardPicture({
  view,
  names,
  orientation,
  theme,
  events = [],
  marks,
  steady = false,
}: Scene): Picture {
  const player = (color: Color) => playerBands(view, color, names[color], steady);
  return {
    theme: themeOf(theme, variantOf(view.variant).battles),
    bands: [
      gap(8),
      ...player(opposite(orientation)),
      gap(4),
      ...gridBands(view, orientation, marks),
      ...player(orientation),
      ...happeningBands(view, events),
      gap(8),
    ],
  };
}
