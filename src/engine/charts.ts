import type { ByColor, Color } from './vocabulary.js';

// What a chart shows, as plain data that messages make and render draws.

/** The most rows of a crosstable, and first slots of a bracket, that one picture keeps legible. */
export const CHART_ROWS = 16;

export interface Score {
  text: string;
  tone: 'win' | 'draw' | 'loss' | 'quiet' | 'live';
}

export interface ChartPlayer {
  /** The first that can be drawn is. */
  names: string[];
  /** The reader, or a winner of the tournament. */
  standsOut: boolean;
}

interface Chart {
  title: string[];
  /** Which part of the tournament this is. */
  caption: string;
  columns: string[];
  legend: string;
}

export interface Crosstable extends Chart {
  kind: 'crosstable';
  /** A cell has up to two lines. It is null where a player meets themselves. */
  rows: (ChartPlayer & { number: number; cells: (Score[] | null)[]; points: string })[];
}

/** `empty` is where nobody will be, and `open` where it is not yet known who. */
export type BracketSide = (ChartPlayer & { scores: Score[]; isOut: boolean }) | 'empty' | 'open';

export interface Bracket extends Chart {
  kind: 'bracket';
  /** Each has half the matches of the one before. */
  rounds: BracketSide[][][];
}

/** A reviewed game. */
export interface ChanceChart {
  kind: 'review';
  side: Color;
  /** That side's winning chance from 0 to 100, with the move number at which it stood so. */
  graph: { chance: number; number: number }[];
  players: ByColor<{ names: string[]; accuracy: number | null }>;
  /** Places in the graph: a turning point with its letter, or else a roll. */
  pins: { place: number; letter: string | null }[];
}
