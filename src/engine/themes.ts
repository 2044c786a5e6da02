/** The board themes that a player can choose. Their colours belong to the renderer. */
export const THEME_IDS = ['classic', 'colorblind', 'green', 'night'] as const;
export type ThemeId = (typeof THEME_IDS)[number];
