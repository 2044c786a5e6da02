import { cardName } from '../engine/cards/index.js';
import { percent } from '../engine/dice/odds.js';
import type { MoveFacts } from '../engine/notation/facts.js';
import { pieceName } from '../engine/pairs.js';
import type { Choice, DecidingRoll, Explained, Judged, Luck, Reason, Trade } from '../engine/review.js';
import type { Ending } from '../engine/state/events.js';
import {
  COLORS,
  type Color,
  capitalize,
  copiesIn,
  counted,
  listed,
  opposite,
  type Role,
  withArticle,
} from '../engine/vocabulary.js';
import { battleVerdict } from './battles.js';
import { attackersWords, BATTLE_ENDS } from './danger.js';
import { moveWords, standingWords } from './moves.js';
import { targetWords } from './targets.js';

/** "Nf3", "Whetstone", "pass" */
export function choiceName(choice: Choice): string {
  if (choice.type === 'move') return choice.move.san;
  return choice.type === 'pass' ? 'pass' : cardName(choice.card);
}

/** "Nf3 (the knight moves to f3)" */
const namedMove = (move: MoveFacts): string => `${move.san} (the ${moveWords(move)})`;

/** "Nf3 (the knight moves to f3)", "Whetstone (the knight on b1)" */
export function choiceWords(choice: Choice): string {
  if (choice.type === 'move') return namedMove(choice.move);
  if (choice.type === 'pass') return 'a pass';
  return `${cardName(choice.card)}${choice.targets.length > 0 ? ` (${listed(choice.targets.map(targetWords))})` : ''}`;
}

/** "12. Nf3", "12… Nf6" */
export const placedName = ({ number, color, played }: Judged): string =>
  `${number}${color === 'white' ? '.' : '…'} ${choiceName(played)}`;

export const chanceWords = (chance: number): string => `${Math.round(chance)}%`;

/** "a rook and 2 pawns" */
const rolesWords = (roles: Role[]): string =>
  listed(
    [...new Set(roles)].map((role) => {
      const count = copiesIn(roles, role);
      return count === 1 ? withArticle(role) : counted(count, role);
    }),
  );

/** "White wins a rook for a pawn, and Black gets a new queen" */
function tradeWords({ won, lost, promotions }: Trade, mover: Color, verb: 'wins' | 'loses'): string {
  const [first, second] = verb === 'wins' ? [won, lost] : [lost, won];
  const swap = `${capitalize(mover)} ${verb} ${rolesWords(first)}${second.length > 0 ? ` for ${rolesWords(second)}` : ''}`;
  const price = second.length > 0 ? `, at the cost of ${rolesWords(second)}` : '';
  const grown = promotions.map(({ color, role }) => `${capitalize(color)} promotes to ${withArticle(role)}`);
  return first.length > 0 ? listed([swap, ...grown]) : `${listed(grown)}${price}`;
}

/** More moves than this are too many to follow in the head. */
const MOST_TOLD = 3;

function afterLine(line: MoveFacts[]): string {
  if (line.length > MOST_TOLD) return 'A few moves later, ';
  return line.length > 0 ? `After ${line.map(({ san }) => san).join(', ')}, ` : '';
}

const DRAWS: Partial<Record<Ending, string>> = {
  stalemate: 'the other side is not in check and has no move, which is stalemate',
  repetition: 'the position stands for the third time',
  'dead-material': 'too few pieces are left to give checkmate',
};

function reasonWords(reason: Reason, { color, best }: Judged): string {
  const [mover, other] = [capitalize(color), capitalize(opposite(color))];
  const answer = (reply: MoveFacts) => `${other} can answer ${namedMove(reply)}`;
  switch (reason.code) {
    case 'allows-win':
      if (reason.moves === 1) return `${answer(reason.reply)}${reason.mate ? '' : ', and wins'}.`;
      return `${answer(reason.reply)}, and force ${reason.mate ? 'checkmate' : 'a win'} within ${reason.moves} moves.`;
    case 'misses-win':
      if (reason.moves === 1) return 'That wins at once.';
      return `That forces ${reason.mate ? 'checkmate' : 'a win'} within ${reason.moves} moves.`;
    case 'draws':
      return `It ends the game in a draw${DRAWS[reason.ending] ? `: ${DRAWS[reason.ending]}` : ''}.`;
    case 'loses-material': {
      const [, reply, ...rest] = reason.trade.line;
      const loss = tradeWords(reason.trade, color, 'loses');
      if (!reply) return `${loss}.`;
      return rest.length > 0
        ? `${answer(reply)}. ${afterLine(rest)}${loss}.`
        : `${answer(reply)}, so ${loss}.`;
    }
    case 'misses-material':
      return `${afterLine(reason.trade.line.slice(1)) || 'With that, '}${tradeWords(reason.trade, color, 'wins')}.`;
    case 'allows-reply':
      return `It leaves ${mover} less well placed. ${other}'s best answer is ${namedMove(reason.reply)}.`;
    case 'leaves-open': {
      const lead = reason.when ? `If ${BATTLE_ENDS[reason.when]}, it` : 'It';
      return `${lead} leaves ${standingWords(reason.threat.victim)} open to ${attackersWords([reason.threat])}.`;
    }
    case 'misses-attack':
      return `${best.length > 1 ? 'Played so, that' : 'That'} attack ${reason.wounds ? 'wounds the king' : 'wins'} ${percent(reason.chance)} of the time.`;
    case 'poor-odds':
      return `The attack ${reason.wounds ? 'wounds the king' : 'wins'} only ${percent(reason.chance)} of the time.`;
    case 'wastes-card':
      return `${cardName(reason.card)} does less there than it could.`;
  }
}

const isOfBest = ({ code }: Reason): boolean => code.startsWith('misses-');

/** Sentences on a choice: what it cost, what is wrong with it, and what was better and why. */
export function explanationWords(move: Explained): { cost: string; fault: string; better: string } {
  const told = (ofBest: boolean) =>
    move.reasons.filter((reason) => isOfBest(reason) === ofBest).map((reason) => reasonWords(reason, move));
  const [before, after] = [move.before, move.after].map(chanceWords);
  const whose = `${capitalize(move.color)}'s winning chance`;
  return {
    cost: `${whose} ${before === after ? `stays at ${after}` : `falls from ${before} to ${after}`}.`,
    fault: told(false).join(' '),
    better: move.judgement
      ? [`Better was ${move.best.map(choiceWords).join(', then ')}.`, ...told(true)].join(' ')
      : '',
  };
}

function rollWords({ number, battle, before, after }: DecidingRoll): string {
  const side = capitalize(battle.attacker.color);
  const defender = standingWords({ roles: battle.defender.roles, square: battle.square });
  return (
    `The roll that mattered most came at move ${number}: ${side}'s ${pieceName(battle.attacker.roles)} attacked ` +
    `${defender} at ${percent(battle.chance)} (${battleVerdict(battle)}). ` +
    `${side}'s winning chance went from ${chanceWords(before)} to ${chanceWords(after)}.`
  );
}

/** A sentence on each side's attacks, one on whom the dice favoured, and the roll that mattered most. */
export function luckWords({ attacks, swing, decidingRoll }: Luck): string[] {
  const tallies = COLORS.map((color) => {
    const { made, won, expected } = attacks[color];
    return made === 0
      ? `${capitalize(color)} made no attack.`
      : `${capitalize(color)} won ${won} of ${counted(made, 'attack')}, where the odds promised ${expected.toFixed(1)}.`;
  });
  const favour =
    Math.abs(swing) < 10
      ? 'In all, the dice were about even.'
      : `Weighed by what was at stake, the dice favoured ${swing > 0 ? 'White' : 'Black'}.`;
  return [...tallies, favour, rollWords(decidingRoll)];
}
