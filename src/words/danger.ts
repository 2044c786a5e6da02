import { cardName } from '../engine/cards/index.js';
import { percent } from '../engine/dice/odds.js';
import { pieceName } from '../engine/pairs.js';
import type { Exposure, HoldRisk, Threat } from '../engine/rules/danger.js';
import { holdRisks } from '../engine/rules/danger.js';
import { matchUp } from '../engine/rules/match-up.js';
import { sidesOf } from '../engine/rules/moves.js';
import type { CardId, MoveOffer } from '../engine/state/action.js';
import type { Battle } from '../engine/state/events.js';
import type { Table } from '../engine/state/table.js';
import { capitalize, counted, listed } from '../engine/vocabulary.js';
import { shortWinWords } from './battles.js';
import { standingWords } from './moves.js';

/** The ways in which one piece or pair can attack one victim, the likeliest first. */
type Ways = [Threat, ...Threat[]];

function grouped(threats: readonly Threat[], keyOf: (threat: Threat) => string): Ways[] {
  const groups = new Map<string, Ways>();
  for (const threat of threats) groups.set(keyOf(threat), [...(groups.get(keyOf(threat)) ?? []), threat]);
  return [...groups.values()];
}

const splits = ({ attacker, traveller }: Threat): boolean => traveller.length < attacker.roles.length;

/** "the queen on e4 (52.60%)", "the Knook on d5 (whole 47.50%, knight alone 42.50%)" */
function attackerWords(ways: Ways): string {
  const [{ attacker, enPassant }] = ways;
  const details = ways.map((way) =>
    [
      attacker.roles.length > 1 && (splits(way) ? `${pieceName(way.traveller)} alone` : 'whole'),
      way.chance !== null && shortWinWords(way.chance, way.wounds),
    ]
      .filter(Boolean)
      .join(' '),
  );
  const detail = [...details, enPassant && 'en passant'].filter(Boolean).join(', ');
  return `${standingWords(attacker)}${detail && ` (${detail})`}`;
}

/** Who can make these attacks on one victim. Past `most` attackers, the rest are counted. */
export function attackersWords(threats: readonly Threat[], most = 3): string {
  const attackers = grouped(threats, ({ attacker }) => attacker.square).map(attackerWords);
  const more = attackers.length - most;
  return listed([...attackers.slice(0, most), ...(more > 0 ? [counted(more, 'more piece')] : [])]);
}

const byVictim = (threats: readonly Threat[]): Ways[] => grouped(threats, ({ victim }) => victim.square);

/** A sentence for each king: "White's king can be attacked by the queen on e4 (52.60%)." */
export const kingDangerWords = (threats: readonly Threat[], most?: number): string[] =>
  byVictim(threats).map(
    (on) => `${capitalize(on[0].victim.color)}'s king can be attacked by ${attackersWords(on, most)}.`,
  );

/** A sentence for each piece: "The rook on a1, by the bishop on g7." */
export const exposedWords = (threats: readonly Threat[], most?: number): string[] =>
  byVictim(threats).map(
    (on) => `${capitalize(standingWords(on[0].victim))}, by ${attackersWords(on, most)}.`,
  );

export const BATTLE_ENDS: Record<Battle['outcome'], string> = {
  destroyed: 'the attack wins',
  wounded: 'the attack wounds the king',
  held: 'the defender holds',
};

function conditionWords({ battle, chance }: Exposure): string {
  if (!battle) return 'After this move';
  return `If ${BATTLE_ENDS[battle]} (${percent(chance)})`;
}

/** For the mover: a sentence for each way in which the move leaves their king open, or ends the game first. */
export function exposureWords(exposures: readonly Exposure[]): string[] {
  const attacks = exposures.map(({ threats }) => attackersWords(threats));
  if (!attacks.some(Boolean)) return [];
  if (attacks.length > 1 && new Set(attacks).size === 1)
    return [`However the battle ends, your king can be attacked by ${attacks[0]}.`];
  return exposures.map((exposure, index) => {
    const safe = exposure.endsGame ? 'the game is over' : 'your king is safe';
    return `${conditionWords(exposure)}, ${attacks[index] ? `your king can be attacked by ${attacks[index]}` : safe}.`;
  });
}

/** "If the defender holds (22.33%), Thorn Mail destroys your rook." */
export const holdRiskWords = ({ card, lost, chance }: HoldRisk): string =>
  `If the defender holds (${percent(chance)}), ${cardName(card)} destroys your ${pieceName(lost.roles)}.`;

/** Why an attack has no chance. */
const saverWords = (card: CardId): string =>
  `${cardName(card)} saves the defender once. Beating its roll only uses up that card.`;

/** What a player should know of an attack besides its odds. */
export function riskWords(table: Table, move: MoveOffer): string[] {
  const sides = move.chance === 0 ? sidesOf(table, move.code) : null;
  const saver = sides && matchUp(table, sides.attacker, sides.defender).saver;
  return [...(saver ? [saverWords(saver.id)] : []), ...holdRisks(table, move).map(holdRiskWords)];
}
