import { isDeepStrictEqual } from 'node:util';
import { PIECES } from '../../engine/pieces.js';
import type { Finding, Reason } from '../../engine/review.js';
import { holdRisks, type Threat, threatsTo } from '../../engine/rules/danger.js';
import { type Future, futuresOf } from '../../engine/rules/foresee.js';
import type { View } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import type { Table } from '../../engine/state/table.js';
import { offerFor, turnOf } from './choices.js';

const [KING_STAKE, SPARE_LIFE] = [3000, 600];
/** A risk or a prize is worth naming if it is this much greater than the other choice's. */
const MARGIN = 60;

const stakeOf = (roles: Threat['victim']['roles'], wounds?: true): number =>
  wounds
    ? SPARE_LIFE
    : roles.reduce((total, role) => total + (role === 'king' ? KING_STAKE : PIECES[role].value), 0);
const dangerOf = ({ victim, chance, wounds }: Threat): number =>
  stakeOf(victim.roles, wounds) * (chance ?? 1);

/** An attack that a move leaves open, after one way in which the move can turn out. */
interface Opening extends Pick<Future, 'battle'> {
  threat: Threat;
  /** What it stands to cost, times the chance that the move turns out so. */
  cost: number;
}

/** What the move stands to win at once, and the worst attack that it leaves open on each piece. */
function prospectsOf(table: Table, action: Action | undefined) {
  const offer = offerFor(table, action);
  const futures: Pick<Future, 'battle' | 'chance' | 'table'>[] = offer
    ? futuresOf(table, offer)
    : [{ battle: null, chance: 1, table }];
  const open = futures.flatMap(({ battle, chance, table: after }) =>
    threatsTo(after, table.turn)
      .sort((a, b) => dangerOf(b) - dangerOf(a))
      .filter((threat, _, all) => threat === all.find(({ victim }) => victim.square === threat.victim.square))
      .map((threat): Opening => ({ threat, battle, cost: chance * dangerOf(threat) })),
  );
  return {
    chance: offer?.chance ?? null,
    wound: offer?.wounds && { wounds: offer.wounds },
    prize: offer?.met && offer.chance !== null ? offer.chance * stakeOf(offer.met.roles, offer.wounds) : 0,
    risks: offer ? holdRisks(table, offer) : [],
    open: open.sort((a, b) => b.cost - a.cost),
  };
}

const onVictimOf = (open: Opening[], { victim }: Threat): Opening[] =>
  open.filter(({ threat }) => isDeepStrictEqual(threat.victim, victim));
const costOf = (open: Opening[]): number => open.reduce((total, { cost }) => total + cost, 0);

/** The piece that is in most danger beyond what the best choice would have left it in. */
function exposure(own: Opening[], best: Opening[]): [Reason, number][] {
  const weighed = own.map(({ threat, battle }): [Reason, number] => {
    const ways = onVictimOf(own, threat);
    const isCertain = ways.length > 1 && isDeepStrictEqual(ways[0]?.threat, ways[1]?.threat);
    const when = isCertain ? null : battle;
    return [{ code: 'leaves-open', threat, when }, costOf(ways) - costOf(onVictimOf(best, threat))];
  });
  return weighed.sort((a, b) => b[1] - a[1]).slice(0, 1);
}

/** Each is a fact of the position, by the rules' own odds. */
export function diceReasons(view: View, action: Action, { bestLine }: Finding): Reason[] {
  if (action.type === 'card') return [{ code: 'wastes-card', card: action.card }];
  const best = prospectsOf(turnOf(view, bestLine).table, bestLine.at(-1));
  const own = prospectsOf(view, action);
  const weighed = exposure(own.open, best.open);
  for (const risk of own.risks)
    weighed.push([{ code: 'risks-attacker', risk }, risk.chance * stakeOf(risk.lost.roles)]);
  if (best.chance !== null)
    weighed.push([{ code: 'misses-attack', chance: best.chance, ...best.wound }, best.prize - own.prize]);
  const reasons = weighed
    .filter(([, weight]) => weight > MARGIN)
    .sort((a, b) => b[1] - a[1])
    .map(([reason]) => reason);
  const isLongShot = own.chance !== null && own.chance < 0.4 && own.chance < (best.chance ?? 1);
  return isLongShot ? [...reasons, { code: 'poor-odds', chance: own.chance!, ...own.wound }] : reasons;
}
