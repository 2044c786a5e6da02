import type { MoveFacts } from '../../engine/notation/facts.js';
import { PIECES } from '../../engine/pieces.js';
import type { Finding, Reason, Trade } from '../../engine/review.js';
import { layOut } from '../../engine/rules/layout.js';
import type { View } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import { variantOf } from '../../engine/variants/index.js';
import { type Color, opposite, type Role } from '../../engine/vocabulary.js';
import { MATE } from '../alpha-beta/quiescence.js';
import { isForcedWin } from './judgement.js';
import { movesOf } from './lines.js';

/** In hundredths of a pawn: less than this is no gain of material. */
const LEAST_GAIN = 90;

const factsIn = (view: View, line: Action[]): MoveFacts[] =>
  movesOf(layOut(view).position, line).map(({ code, ...facts }) => facts);

const worthOf = (roles: Role[]): number => roles.reduce((total, role) => total + PIECES[role].value, 0);

/** What is left of `roles` once each of `others` has cancelled its like. */
function without(roles: Role[], others: Role[]): Role[] {
  const left = [...roles];
  for (const role of others) if (left.includes(role)) left.splice(left.indexOf(role), 1);
  return left.sort((a, b) => PIECES[b].value - PIECES[a].value);
}

/** For the side that makes the line's first move. */
function tradeIn(line: MoveFacts[], color: Color): { trade: Trade; gain: number } {
  const taken: [Role[], Role[]] = [[], []];
  const promotions: Trade['promotions'] = [];
  let gain = 0;
  for (const [ply, { kind, met, traveller, promotion }] of line.entries()) {
    const victim = kind === 'capture' && met ? met.roles : [];
    const partner = kind === 'combine' && met ? met.roles : [];
    const grown = promotion ? PIECES[promotion].value - worthOf([...traveller, ...partner]) : 0;
    taken[ply % 2]!.push(...victim);
    if (promotion) promotions.push({ color: ply % 2 ? opposite(color) : color, role: promotion });
    gain += (ply % 2 ? -1 : 1) * (worthOf(victim) + grown);
  }
  const [won, lost] = taken;
  return { trade: { line, won: without(won, lost), lost: without(lost, won), promotions }, gain };
}

/** The shortest start of the line that wins or loses as much as all of it, and is not taken back at once. */
function settledTrade(line: MoveFacts[], color: Color) {
  const starts = line.map((_, ply) => tradeIn(line.slice(0, ply + 1), color));
  const whole = starts.at(-1)!;
  const isLikeWhole = (ply: number) => Math.abs((starts[ply] ?? whole).gain - whole.gain) < LEAST_GAIN;
  return starts.find((_, ply) => isLikeWhole(ply) && isLikeWhole(ply + 1) && isLikeWhole(ply + 2)) ?? whole;
}

/** Each rests on a line of legal moves that the search expects. */
export function moveReasons(view: View, action: Action, finding: Finding): Reason[] {
  const variant = variantOf(view.variant);
  const mate = !variant.goal;
  const played = factsIn(view, [action, ...finding.refutation]);
  const [, reply] = played;
  const own = settledTrade(played, view.turn);
  const best = settledTrade(factsIn(view, finding.bestLine), view.turn);
  // If the best line gives up as much, it is no reason, unless that comes later and may never be needed.
  const losesMore = own.gain <= best.gain - LEAST_GAIN || own.trade.line.length + 1 < best.trade.line.length;
  const allowsWin = isForcedWin(variant, -finding.played);
  const reasons: Reason[] = [];

  if (finding.draws) reasons.push({ code: 'draws', ending: finding.draws });
  else if (allowsWin && reply)
    reasons.push({ code: 'allows-win', reply, moves: (MATE + finding.played) >> 1, mate });
  else if (own.gain <= -LEAST_GAIN && losesMore) reasons.push({ code: 'loses-material', trade: own.trade });

  if (isForcedWin(variant, finding.best))
    reasons.push({ code: 'misses-win', moves: (MATE - finding.best + 1) >> 1, mate });
  else if (!allowsWin && best.gain >= Math.max(0, own.gain) + LEAST_GAIN)
    reasons.push({ code: 'misses-material', trade: best.trade });
  return reasons.length === 0 && reply ? [{ code: 'allows-reply', reply }] : reasons;
}
