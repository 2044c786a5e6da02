import { cardName } from '../engine/cards/index.js';
import { HAND_LIMIT } from '../engine/rules/turn.js';
import type { View } from '../engine/rules/view.js';
import type {
  Bearers,
  CardObstacle,
  CardOffer,
  PartRef,
  Prompt,
  Target,
  Zone,
} from '../engine/state/action.js';
import { capitalize, counted, listed, withArticle } from '../engine/vocabulary.js';
import { wordedBy } from './coded.js';
import { standingWords } from './moves.js';

/** "the rook in the Knook on b1" */
export function partWords({ piece, part }: PartRef): string {
  const { roles } = piece;
  if (roles.length === 1) return standingWords(piece);
  return `the ${part === 0 && roles[0] === roles[1] ? 'first ' : ''}${roles[part]} in ${standingWords(piece)}`;
}

export const targetWords = wordedBy<Target, 'kind'>('kind', {
  square: ({ key }) => key,
  piece: ({ piece }) => standingWords(piece),
  part: partWords,
  equip: (equip) => `${cardName(equip.card)} on ${partWords(equip)}`,
  field: ({ card, color }) => `${capitalize(color)}'s ${cardName(card)}`,
  discarded: ({ card }) => cardName(card),
  buried: ({ role }) => withArticle(role),
});

export const PROMPTS: Record<Prompt, string> = {
  square: 'Where?',
  bearer: 'On which piece?',
  victim: 'Which one?',
  card: 'Which card?',
  'first-to-swap': 'Swap which piece?',
  'second-to-swap': 'With which?',
  'king-swap': 'Swap your king with which piece?',
  sacrifice: 'Which of yours is destroyed?',
  traveller: 'Which piece goes back?',
  'returning-piece': 'Which piece returns?',
  'returning-pawn-square': 'Where does the pawn return?',
};

const ZONES: Record<Zone, string> = {
  'pawn-rank': 'pawn rank',
  'spawning-area': 'spawning area',
  half: 'half',
};

const inZone = (zone: Zone): string => `${zone === 'pawn-rank' ? 'on' : 'in'} your ${ZONES[zone]}`;

function noBearerWords({ enemy, kings, roles, loneIn }: Bearers): string {
  if (roles?.join() === 'king') return 'your king already has one';
  const bearer = roles ? listed(roles, 'or') : 'piece';
  if (loneIn) return `no lone ${enemy ? `enemy ${bearer}` : `${bearer} of yours`} stands ${inZone(loneIn)}`;
  if (enemy) return `there is no enemy ${bearer} for it`;
  return kings && !roles ? 'all your pieces already have one' : `you have no ${bearer} for it`;
}

export const cardObstacleWords = wordedBy<CardObstacle, 'code'>('code', {
  'no-target': () => 'it has no target',
  'no-free-square': ({ zone }) => `your ${ZONES[zone]} has no free square`,
  'no-bearer': ({ bearers }) => noBearerWords(bearers),
  'none-to-revive': ({ roles, zone }) =>
    `it needs ${withArticle(listed(roles, 'or'))} in your graveyard and a free square ${inZone(zone)}`,
  'copy-on-field': () => 'you already control a copy',
  'own-deck-empty': () => 'your deck is empty',
  'other-hand-empty': () => "your opponent's hand is empty",
  'no-other-discard': () => 'your discard pile holds no other card',
  'no-card-in-play': () => 'no equip or field card is in play',
  'none-to-swap': () => 'you need two pieces that are not kings, pawns or tokens',
  'none-in-range': () => 'none of your pieces, the king aside, could attack a lone enemy pawn or token',
  'no-stand-in': () => 'your half has no piece of yours that is not a king, pawn or token',
  'none-near-pikeman': () =>
    'no enemy piece, the king aside, is within two squares of a lone pikeman of yours',
  'no-pawn-or-token': () => 'you have no lone pawn or token',
  'none-to-ransom': () =>
    'it needs a lone rook, bishop, knight or pikeman of yours, and a different piece, not a pawn, in your graveyard',
  'too-few-buried': ({ needed }) => `it needs ${needed} pieces in your graveyard and a card in your deck`,
  'nothing-to-sweep': () => 'no field card is in play, and no piece but a king carries an equip',
  'no-equip-on-piece': () => 'no piece in your half carries an equip, and kings do not count',
  'none-to-send': ({ enemy }) =>
    enemy
      ? 'it needs an enemy piece in your half that is not a king, pawn or token, and a free square in its spawning area'
      : 'it needs a piece of yours that is not a king, pawn or token, and a free square in your spawning area',
  'no-place-for-pawn': () =>
    'it needs a pawn in your graveyard, and a free square beside your king that is not on the first or last rank',
});

export const offerLabel = ({ type, card }: Pick<CardOffer, 'type' | 'card'>): string =>
  type === 'use' ? `Use ${cardName(card)} instead of moving` : `Play ${cardName(card)}`;

/** "e4", "Knight b1", "Whetstone on your rook in Knook b1" */
export function cardTargetLabel(view: View, target: Target): string {
  if (target.kind === 'square') return target.key;
  if (target.kind === 'buried') return capitalize(target.role);
  if (target.kind === 'field' && target.color === view.turn) return `Your ${cardName(target.card)}`;
  const words = targetWords(target).replace(/ on (?=[a-z]\d+$)/, ' ');
  const isOwn = target.kind === 'equip' && target.piece.color === view.turn;
  return capitalize((isOwn ? words.replace(' on the ', ' on your ') : words).replace(/\bthe /g, ''));
}

export const discardWords = ({ discardsDue }: View): string =>
  `You may keep ${HAND_LIMIT}. Discard ${counted(discardsDue, 'card')} to begin your turn.`;
