import { PIECES } from '../../engine/pieces.js';
import type { Finding, Reason } from '../../engine/review.js';
import { type Threat, threatsTo } from '../../engine/rules/danger.js';
import { type Future, futuresOf } from '../../engine/rules/foresee.js';
import type { View } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import type { Table } from '../../engine/state/table.js';
import { SPARE_LIFE } from '../dice/search.js';
import { offerFor, turnOf } from './choices.js';

const KING_STAKE = 3000;
/** A risk or a prize is worth naming if it is this much greater than the other choice's. */
const MARGIN = 60;

const stakeOf = (roles: Threat['victim']['roles'], wounds?: true): number =>
  wounds
    ? SPARE_LIFE
    : roles.reduce((total, role) => total + (role === 'king' ? KING_STAKE : PIECES[role].value), 0);
const dangerOf = ({ victim, chance, wounds }: Threat): number =>
  stakeOf(victim.roles, wounds) * (chance ?? 1);

/** What the move stands to win at once, and the worst attack that it leaves open, with what that stands to cost. */
function prospectsOf(table: Table, action: Action | undefined) {
  const offer = offerFor(table, action);
  const futures: Pick<Future, 'battle' | 'chance' | 'table'>[] = offer
    ? futuresOf(table, offer)
    : [{ battle: null, chance: 1, table }];
  const open = futures.flatMap(({ battle, chance, table: after }) => {
    const threats = threatsTo(after, table.turn).sort((a, b) => dangerOf(b) - dangerOf(a));
    return threats[0] ? { threat: threats[0], battle, cost: chance * dangerOf(threats[0]) } : [];
  });
  const [worst, other] = open.sort((a, b) => b.cost - a.cost);
  const isCertain = JSON.stringify(worst?.threat) === JSON.stringify(other?.threat);
  return {
    chance: offer?.chance ?? null,
    wound: offer?.wounds && { wounds: offer.wounds },
    prize: offer?.met && offer.chance !== null ? offer.chance * stakeOf(offer.met.roles, offer.wounds) : 0,
    risk: open.reduce((total, { cost }) => total + cost, 0),
    opening:
      worst &&
      ({ code: 'leaves-open', threat: worst.threat, when: isCertain ? null : worst.battle } as const),
  };
}

/** Each is a fact of the position, by the rules' own odds. */
export function diceReasons(view: View, action: Action, { bestLine }: Finding): Reason[] {
  if (action.type === 'card') return [{ code: 'wastes-card', card: action.card }];
  const best = prospectsOf(turnOf(view, bestLine).table, bestLine.at(-1));
  const own = prospectsOf(view, action);
  const weighed: [Reason, number][] = [];
  if (own.opening && action.type !== 'use') weighed.push([own.opening, own.risk - best.risk]);
  if (best.chance !== null)
    weighed.push([{ code: 'misses-attack', chance: best.chance, ...best.wound }, best.prize - own.prize]);
  const reasons = weighed
    .filter(([, weight]) => weight > MARGIN)
    .sort((a, b) => b[1] - a[1])
    .map(([reason]) => reason);
  const isLongShot = own.chance !== null && own.chance < 0.4 && own.chance < (best.chance ?? 1);
  return isLongShot ? [...reasons, { code: 'poor-odds', chance: own.chance!, ...own.wound }] : reasons;
}
