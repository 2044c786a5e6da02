import { type Exposure, type HoldRisk, holdRisks, type Threat } from '../engine/rules/danger.js';
import { matchUp } from '../engine/rules/match-up.js';
import { sidesOf } from '../engine/rules/moves.js';
import type { MoveOffer } from '../engine/state/action.js';
import type { Table } from '../engine/state/table.js';
import { cardNoun, chanceNoun, colorNoun, pieceNoun, standingNoun } from '../phrases/nouns.js';
import { type Phrase, phrase } from '../phrases/phrase.js';
import { shortWinWords } from './battles.js';
import { say } from './say.js';

/** The ways in which one piece or pair can attack one victim, the likeliest first. */
type Ways = [Threat, ...Threat[]];

function grouped(threats: readonly Threat[], keyOf: (threat: Threat) => string): Ways[] {
  const groups = new Map<string, Ways>();
  for (const threat of threats) groups.set(keyOf(threat), [...(groups.get(keyOf(threat)) ?? []), threat]);
  return [...groups.values()];
}

function wayWords({ attacker, traveller, chance, wounds }: Threat): string {
  const splits = traveller.length < attacker.roles.length;
  const who = splits ? say('danger-part-alone', { part: pieceNoun(traveller) }) : say('danger-whole');
  return [attacker.roles.length > 1 && who, chance !== null && shortWinWords(chance, wounds)]
    .filter(Boolean)
    .join(' ');
}

/** "the queen on e4 (53%)", "the Knook on d5 (whole 48%, knight alone 43%)" */
function attackerNoun(ways: Ways): Phrase {
  const [{ attacker, enPassant }] = ways;
  const details = [...ways.map(wayWords), enPassant && say('danger-en-passant')].filter(Boolean).join(', ');
  const piece = standingNoun(attacker);
  return details ? phrase('danger-attacker', { piece, details }) : piece;
}

/** Who can make these attacks on one victim. Past `most` attackers, the rest are counted. */
export function attackersOf(threats: readonly Threat[], most = 3): Phrase[] {
  const attackers = grouped(threats, ({ attacker }) => attacker.square).map(attackerNoun);
  const count = attackers.length - most;
  return [...attackers.slice(0, most), ...(count > 0 ? [phrase('danger-more-pieces', { count })] : [])];
}

const byVictim = (threats: readonly Threat[]): Ways[] => grouped(threats, ({ victim }) => victim.square);

/** A sentence for each king: "White's king can be attacked by the queen on e4 (53%)." */
export const kingDangerWords = (threats: readonly Threat[], most?: number): string[] =>
  byVictim(threats).map((on) =>
    say('danger-king', { color: colorNoun(on[0].victim.color), attackers: attackersOf(on, most) }),
  );

/** A sentence for each piece: "The rook on a1, by the bishop on g7." */
export const exposedWords = (threats: readonly Threat[], most?: number): string[] =>
  byVictim(threats).map((on) =>
    say('danger-piece', { piece: standingNoun(on[0].victim), attackers: attackersOf(on, most) }),
  );

/** For the mover: a sentence for each way in which the move leaves their king open, or ends the game first. */
export function exposureWords(exposures: readonly Exposure[]): string[] {
  const attacks = exposures.map(({ threats }) => attackersOf(threats));
  if (attacks.every(({ length }) => length === 0)) return [];
  if (attacks.length > 1 && new Set(attacks.map((each) => JSON.stringify(each))).size === 1)
    return [say('risk-always', { attackers: attacks[0] ?? [] })];
  return exposures.map(({ battle, chance, endsGame }, index) => {
    const attackers = attacks[index] ?? [];
    if (!battle) return say('risk-move-open', { attackers });
    const condition = { end: phrase(`battle-if-${battle}`), chance: chanceNoun(chance) };
    if (attackers.length > 0) return say('risk-battle-open', { ...condition, attackers });
    return say(endsGame ? 'risk-battle-ends-game' : 'risk-battle-safe', condition);
  });
}

/** "If the defender holds (22%), Thorn Mail destroys your rook." */
export const holdRiskWords = ({ card, lost, chance }: HoldRisk): string =>
  say('risk-hold', { chance: chanceNoun(chance), card: cardNoun(card), piece: pieceNoun(lost.roles) });

/** What a player should know of an attack besides its odds. */
export function riskWords(table: Table, move: MoveOffer): string[] {
  const sides = move.chance === 0 ? sidesOf(table, move.code) : null;
  const saver = sides && matchUp(table, sides.attacker, sides.defender).saver;
  return [
    ...(saver ? [say('risk-saver', { card: cardNoun(saver.id) })] : []),
    ...holdRisks(table, move).map(holdRiskWords),
  ];
}
