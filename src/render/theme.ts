import type { ThemeId } from '../engine/themes.js';

const SHARED = {
  background: '#23252b',
  panel: '#363a43',
  text: '#f6f2e8',
  dim: '#a9adb8',
  ink: '#15130f',
  blackPiece: '#45413e',
  chip: '#e9e0cf',
  cardBack: '#3f55a8',
  gold: '#f4bd3c',
  good: '#4cc38a',
  bad: '#e5484d',
  blue: '#4aa3f0',
  violet: '#b48cf2',
};

const BOARDS = {
  classic: { light: '#efdcb9', dark: '#b88a62', movedLight: '#d9dc78', movedDark: '#aeb04c' },
  red: { light: '#f1e6da', dark: '#c65f55', movedLight: '#f3e08a', movedDark: '#dfa04a', bad: '#a50d1d' },
  green: { light: '#e9ebcf', dark: '#789a5c', movedLight: '#f1ec8c', movedDark: '#bcc852' },
  night: { light: '#9aa5b5', dark: '#66748b', movedLight: '#a3c9b4', movedDark: '#64a08c' },
  // Blue against orange, which every common kind of colour blindness tells apart.
  colorblind: {
    light: '#e3ebf3',
    dark: '#7099c4',
    movedLight: '#ffd9a0',
    movedDark: '#eda043',
    good: '#56b4e9',
    bad: '#d55e00',
  },
};

/** Pictures use these colours alone, and no transparency: their blends make the PNG's palette. */
export type Theme = typeof SHARED & (typeof BOARDS)['classic'];
export type Tone = keyof Theme;

const THEMES = Object.fromEntries(
  Object.entries(BOARDS).map(([id, board]) => [id, { ...SHARED, ...board }]),
) as Record<keyof typeof BOARDS, Theme>;

/** The classic board of the dice variants is red and white. */
export const themeOf = (id: ThemeId = 'classic', battles = false): Theme =>
  THEMES[id === 'classic' && battles ? 'red' : id];
