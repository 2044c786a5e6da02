import type { MoveFacts } from '../engine/notation/facts.js';
import type { Choice, DecidingRoll, Explained, Judged, Luck, Reason, Trade } from '../engine/review.js';
import { COLORS, type Color, copiesIn, opposite, type Role } from '../engine/vocabulary.js';
import {
  cardNoun,
  chanceNoun,
  colorNoun,
  countedNoun,
  pieceNoun,
  roleNoun,
  standingNoun,
} from '../phrases/nouns.js';
import { type Phrase, phrase } from '../phrases/phrase.js';
import { verdictPhrase } from './battles.js';
import { attackersOf } from './danger.js';
import { movePhrase } from './moves.js';
import { say } from './say.js';
import { targetNoun } from './targets.js';

/** "Nf3", "Whetstone", "pass" */
export function choiceName(choice: Choice): string {
  if (choice.type === 'move') return choice.move.san;
  return say(choice.type === 'pass' ? phrase('list-pass') : cardNoun(choice.card));
}

const namedMove = (move: MoveFacts): Phrase =>
  phrase('choice-move', { san: move.san, move: movePhrase(move) });

/** "Nf3 (the knight moves to f3)", "Whetstone (the knight on b1)" */
export function choiceWords(choice: Choice): string {
  if (choice.type === 'move') return say(namedMove(choice.move));
  if (choice.type === 'pass') return say('choice-pass');
  const card = cardNoun(choice.card);
  return choice.targets[0]
    ? say('choice-card', { card, targets: choice.targets.map(targetNoun) })
    : say(card);
}

/** "Whetstone (the knight on b1), then Nxe5 (…)" */
const choicesWords = (choices: Choice[]): string =>
  choices.map(choiceWords).reduce((first, next) => (first ? say('choice-then', { first, next }) : next), '');

/** "12. Nf3", "12… Nf6" */
export const placedName = ({ number, color, played }: Judged): string =>
  `${number}${color === 'white' ? '.' : '…'} ${choiceName(played)}`;

/** From 0 to 100. */
export const chanceWords = (chance: number): string =>
  say('winning-chance', { chance: Math.round(chance) / 100 });

/** "a rook and 2 pawns" */
const countedRoles = (roles: Role[]): Phrase[] =>
  [...new Set(roles)].map((role) => countedNoun(role, copiesIn(roles, role)));

/** "White wins a rook for a pawn and Black promotes to a queen" */
function tradePhrases({ won, lost, promotions }: Trade, mover: Color, verb: 'wins' | 'loses'): Phrase[] {
  const [first, second] = verb === 'wins' ? [won, lost] : [lost, won];
  const grown = promotions.map(({ color, role }) =>
    phrase('trade-promotes', { color: colorNoun(color), piece: roleNoun(role) }),
  );
  const price = countedRoles(second);
  if (first.length === 0)
    return price[0] ? [phrase('trade-at-a-cost', { trade: grown, pieces: price })] : grown;
  const trade = phrase(`trade-${verb}`, { mover: colorNoun(mover), pieces: countedRoles(first) });
  return [price[0] ? phrase('trade-for', { trade, pieces: price }) : trade, ...grown];
}

function tradeAfter(line: MoveFacts[], trade: Phrase[]): string {
  if (line.length === 0) return say('reason-trade-at-once', { trade });
  return say('reason-trade-after', { line: line.map(({ san }) => san).join(', '), trade });
}

function reasonWords(reason: Reason, { color, best }: Judged): string {
  const [mover, other] = [colorNoun(color), colorNoun(opposite(color))];
  switch (reason.code) {
    case 'allows-win': {
      const answer = { other, reply: namedMove(reason.reply) };
      if (reason.moves === 1) return say(reason.mate ? 'reason-answer' : 'reason-answer-wins', answer);
      return say(`reason-answer-${reason.mate ? 'mates' : 'wins'}-in`, { ...answer, moves: reason.moves });
    }
    case 'misses-win':
      if (reason.moves === 1) return say('reason-wins-at-once');
      return say(`reason-${reason.mate ? 'mates' : 'wins'}-in`, { moves: reason.moves });
    case 'draws': {
      const { ending } = reason;
      const isTold = ending === 'stalemate' || ending === 'repetition' || ending === 'dead-material';
      return say(isTold ? (`reason-draws-${ending}` as const) : 'reason-draws');
    }
    case 'loses-material': {
      const [, reply, ...rest] = reason.trade.line;
      const trade = tradePhrases(reason.trade, color, 'loses');
      if (!reply) return say('reason-trade', { trade });
      const answer = { other, reply: namedMove(reply) };
      return rest[0]
        ? `${say('reason-answer', answer)} ${tradeAfter(rest, trade)}`
        : say('reason-answer-trade', { ...answer, trade });
    }
    case 'misses-material':
      return tradeAfter(reason.trade.line.slice(1), tradePhrases(reason.trade, color, 'wins'));
    case 'allows-reply':
      return say('reason-worse-placed', { mover, other, reply: namedMove(reason.reply) });
    case 'leaves-open': {
      const open = { piece: standingNoun(reason.threat.victim), attackers: attackersOf([reason.threat]) };
      return reason.when
        ? say('reason-leaves-open-if', { ...open, end: phrase(`battle-if-${reason.when}`) })
        : say('reason-leaves-open', open);
    }
    case 'risks-attacker': {
      const { chance, card, lost } = reason.risk;
      return say('reason-risks-attacker', {
        chance: chanceNoun(chance),
        card: cardNoun(card),
        piece: standingNoun(lost),
      });
    }
    case 'misses-attack':
      return say(
        `reason-attack-${reason.wounds ? 'wounds' : 'wins'}${best.length > 1 ? '-after-cards' : ''}`,
        { chance: chanceNoun(reason.chance) },
      );
    case 'poor-odds':
      return say(reason.wounds ? 'reason-poor-odds-wounds' : 'reason-poor-odds', {
        chance: chanceNoun(reason.chance),
      });
    case 'wastes-card':
      return say('reason-wastes-card', { card: cardNoun(reason.card) });
  }
}

const isOfBest = ({ code }: Reason): boolean => code.startsWith('misses-');

/** Sentences on a choice: what it cost, what is wrong with it, and what was better and why. */
export function explanationWords(move: Explained): { cost: string; fault: string; better: string } {
  const told = (ofBest: boolean) =>
    move.reasons.filter((reason) => isOfBest(reason) === ofBest).map((reason) => reasonWords(reason, move));
  const isSame = Math.round(move.before) === Math.round(move.after);
  const change = {
    mover: colorNoun(move.color),
    before: chanceWords(move.before),
    after: chanceWords(move.after),
  };
  return {
    cost: say(isSame ? 'reason-no-cost' : 'reason-cost', change),
    fault: told(false).join(' '),
    better: move.judgement
      ? [say('reason-better', { choices: choicesWords(move.best) }), ...told(true)].join(' ')
      : '',
  };
}

const rollWords = ({ number, battle, before, after }: DecidingRoll): string =>
  say('luck-deciding-roll', {
    number,
    color: colorNoun(battle.attacker.color),
    attacker: pieceNoun(battle.attacker.roles),
    defender: standingNoun({ roles: battle.defender.roles, square: battle.square }),
    chance: chanceNoun(battle.chance),
    verdict: verdictPhrase(battle),
    before: chanceWords(before),
    after: chanceWords(after),
  });

/** A sentence on each side's attacks, one on whom the dice favoured, and the roll that mattered most. */
export function luckWords({ attacks, swing, decidingRoll }: Luck): string[] {
  const tallies = COLORS.map((color) =>
    say(attacks[color].made === 0 ? 'luck-no-attack' : 'luck-attacks', {
      ...attacks[color],
      color: colorNoun(color),
    }),
  );
  const favour =
    Math.abs(swing) < 10
      ? say('luck-even')
      : say('luck-favoured', { color: colorNoun(swing > 0 ? 'white' : 'black') });
  return [...tallies, favour, rollWords(decidingRoll)];
}
