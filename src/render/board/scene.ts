import type { Marks } from '../../engine/marks.js';
import type { View } from '../../engine/rules/view.js';
import type { GameEvent } from '../../engine/state/events.js';
import type { ThemeId } from '../../engine/themes.js';
import { variantOf } from '../../engine/variants/index.js';
import { type ByColor, type Color, opposite } from '../../engine/vocabulary.js';
import { gap, overlay, type Picture } from '../picture.js';
import { themeOf } from '../theme.js';
import { gridBands } from './grid.js';
import { layoutOf } from './layout.js';
import { ownCardTiles, panelTiles, showsInPanel } from './panel.js';
import { playerBand, verdictBand } from './players.js';

export interface Scene {
  view: View;
  /** Each player's names, best first. The first that our font can show is used. */
  names: ByColor<readonly string[]>;
  /** The side at the bottom. */
  orientation: Color;
  theme: ThemeId;
  events?: readonly GameEvent[];
  marks?: Marks;
  isCompact?: boolean;
  /** The names say what to do, so they are never cut. */
  hasCaptions?: boolean;
}

/** The board between the players' strips. Dice and cards go beside it, so it is never the taller for them. */
export function boardPicture(scene: Scene): Picture {
  const { view, names, orientation, theme, events = [], marks = {}, isCompact, hasCaptions } = scene;
  const variant = variantOf(view.variant);
  const hasPanel = !!marks.cards || events.some(showsInPanel);
  const layout = layoutOf(variant, hasPanel, isCompact);
  const grid = gridBands(view, orientation, layout, marks, events);
  const spare = layout.panel.height - layout.size * variant.ranks;
  const below = spare > 0 ? [gap(spare)] : [];
  const beside = () =>
    marks.cards ? ownCardTiles(view, marks.cards, layout) : panelTiles(view, events, layout);
  const player = (color: Color) => playerBand(view, color, names[color], layout, hasCaptions);
  return {
    theme: themeOf(theme, variant.battles),
    bands: [
      player(opposite(orientation)),
      ...(hasPanel ? overlay([...grid, ...below], beside()) : grid),
      marks.verdict ? verdictBand(marks.verdict, layout) : player(orientation),
    ],
  };
}
