import blossom from 'edmonds-blossom-fixed';
import type { Color } from '../../engine/vocabulary.js';
import { leadOfWhite } from './fixtures.js';

export interface Contender {
  /** Their seed. */
  player: number;
  points: number;
  colors: Color[];
  met: number[];
  hadBye: boolean;
}

export type Pair = [white: number, black: number | null];

// Each cost outweighs all the lesser ones together, in a field of 128 over ten rounds.
const BROKEN_COLOR_RULE = 1e12;
const POINTS_APART = 1e7;
const UNWANTED_COLOR = 2e4;
const HEAVIEST = 3 * BROKEN_COLOR_RULE;

/** Whether this colour would be their third in a row, or put it more than two ahead of the other. */
function breaksColorRule({ colors }: Contender, color: Color): boolean {
  const lead = leadOfWhite(colors) * (color === 'white' ? 1 : -1);
  return lead >= 2 || (colors.at(-1) === color && colors.at(-2) === color);
}

/** Above 0 for someone who is due White: chiefly to even their colours, and else to alternate. */
const wishForWhite = ({ colors }: Contender): number =>
  -2 * Math.sign(leadOfWhite(colors)) - leadOfWhite(colors.slice(-1));

const colorCost = (white: Contender, black: Contender): number =>
  BROKEN_COLOR_RULE * (Number(breaksColorRule(white, 'white')) + Number(breaksColorRule(black, 'black'))) +
  UNWANTED_COLOR * (Math.max(0, -wishForWhite(white)) + Math.max(0, wishForWhite(black)));

const pointsCost = (one: number, other: number): number => POINTS_APART * (2 * (one - other)) ** 2;

/**
 * The best pairing with no repeat and no second bye, from the top board down. Null if there is none. It breaks the
 * colour rules for as few as it can, and then has the least sum of squared differences in points.
 */
export function pairSwissRound(contenders: readonly Contender[]): Pair[] | null {
  const ranked = contenders.toSorted((a, b) => b.points - a.points || a.player - b.player);
  const bye = ranked.length;
  if (bye < 2) return null;
  // The bye is one more opponent, a point below the last.
  const byePoints = Math.min(...ranked.map(({ points }) => points)) - 1;
  const edges: [number, number, number][] = [];
  for (const [high, one] of ranked.entries()) {
    const halfGroup = ranked.filter(({ points }) => points === one.points).length >> 1;
    for (const [low, other] of ranked.entries()) {
      if (low <= high || one.met.includes(other.player)) continue;
      // Among equals the top half meets the bottom half, so that the favourites meet late.
      const offset = Math.abs(low - high - (one.points === other.points ? halfGroup : 0));
      const colors = Math.min(colorCost(one, other), colorCost(other, one));
      edges.push([high, low, HEAVIEST - colors - pointsCost(one.points, other.points) - offset]);
    }
    if (bye % 2 && !one.hadBye)
      edges.push([high, bye, HEAVIEST - pointsCost(one.points, byePoints) - 2 * (bye - high)]);
  }
  const mates = blossom(edges, true);
  const pairs: Pair[] = [];
  for (const [high, one] of ranked.entries()) {
    const low = mates[high] ?? -1;
    if (low < 0) return null;
    if (low < high) continue;
    const other = ranked[low];
    const gain = other ? colorCost(other, one) - colorCost(one, other) : 1;
    const isWhite = gain > 0 || (gain === 0 && pairs.length % 2 === 0);
    pairs.push(other && !isWhite ? [other.player, one.player] : [one.player, other?.player ?? null]);
  }
  return pairs;
}
