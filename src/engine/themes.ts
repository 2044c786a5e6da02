/** The board themes that a player can choose. Their colours belong to the renderer. */
export const THEME_NAMES = {
  classic: 'Classic',
  colorblind: 'Safe for colour blindness',
  green: 'Tournament green',
  night: 'Night',
} as const;

export type ThemeId = keyof typeof THEME_NAMES;
export const THEME_IDS = Object.keys(THEME_NAMES) as ThemeId[];
