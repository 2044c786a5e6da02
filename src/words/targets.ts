import { HAND_LIMIT } from '../engine/rules/turn.js';
import type { View } from '../engine/rules/view.js';
import type { Bearers, CardId, CardObstacle, CardOffer, PartRef, Target } from '../engine/state/action.js';
import type { Color } from '../engine/vocabulary.js';
import { cardNoun, colorNoun, pieceNoun, roleNoun, standingNoun } from '../phrases/nouns.js';
import { type Phrase, phrase } from '../phrases/phrase.js';
import { say, sayTitle } from './say.js';

const isFirstOfTwins = ({ piece: { roles }, part }: PartRef): boolean => part === 0 && roles[0] === roles[1];
const roleIn = ({ piece, part }: PartRef): Phrase => pieceNoun(piece.roles.slice(part, part + 1));

/** "the rook in the Knook on b1" */
export function partNoun(ref: PartRef): Phrase {
  const pair = standingNoun(ref.piece);
  if (ref.piece.roles.length === 1) return pair;
  return phrase(isFirstOfTwins(ref) ? 'target-first-part' : 'target-part', { part: roleIn(ref), pair });
}

export const equipNoun = (equip: PartRef & { card: CardId }): Phrase =>
  phrase('target-equip', { card: cardNoun(equip.card), bearer: partNoun(equip) });

export const fieldNoun = ({ card, color }: { card: CardId; color: Color }): Phrase =>
  phrase('target-field', { card: cardNoun(card), color: colorNoun(color) });

/** A square is only its name. */
export function targetNoun(target: Target): Phrase | string {
  switch (target.kind) {
    case 'square':
      return target.key;
    case 'piece':
      return standingNoun(target.piece);
    case 'part':
      return partNoun(target);
    case 'equip':
      return equipNoun(target);
    case 'field':
      return fieldNoun(target);
    case 'discarded':
      return cardNoun(target.card);
    case 'buried':
      return phrase('target-buried', { piece: roleNoun(target.role) });
  }
}

export function targetWords(target: Target): string {
  const noun = targetNoun(target);
  return typeof noun === 'string' ? noun : say(noun);
}

function partLabel(ref: PartRef): Phrase {
  const { roles, square } = ref.piece;
  const whole = pieceNoun(roles);
  if (roles.length === 1) return phrase('target-label-piece', { piece: whole, square });
  return phrase(isFirstOfTwins(ref) ? 'target-label-first-part' : 'target-label-part', {
    part: roleIn(ref),
    pair: whole,
    square,
  });
}

/** "e4", "Knight b1", "Whetstone on your rook in Knook b1" */
export function cardTargetLabel(view: Pick<View, 'turn'>, target: Target): string {
  switch (target.kind) {
    case 'piece':
      return sayTitle(
        phrase('target-label-piece', { piece: pieceNoun(target.piece.roles), square: target.piece.square }),
      );
    case 'part':
      return sayTitle(partLabel(target));
    case 'equip': {
      const key = target.piece.color === view.turn ? 'target-label-own-equip' : 'target-label-equip';
      return say(key, { card: cardNoun(target.card), bearer: partLabel(target) });
    }
    case 'buried':
      return sayTitle(roleNoun(target.role));
    default:
      return target.kind === 'field' && target.color === view.turn
        ? say('target-label-own-field', { card: cardNoun(target.card) })
        : targetWords(target);
  }
}

function noBearer({ enemy, kings, roles, loneIn }: Bearers): Phrase {
  if (roles?.join() === 'king') return phrase('obstacle-king-has-one');
  const [whose, pieces] = [enemy ? 'enemy' : 'own', roles?.map(roleNoun) ?? [pieceNoun([])]] as const;
  if (loneIn) return phrase(`obstacle-no-lone-${whose}-bearer`, { pieces, zone: phrase(`zone-${loneIn}`) });
  return kings && !roles && !enemy
    ? phrase('obstacle-all-have-one')
    : phrase(`obstacle-no-${whose}-bearer`, { pieces });
}

/** A sentence about "it", the card. */
export function cardObstacle(why: CardObstacle): Phrase {
  switch (why.code) {
    case 'no-free-square':
      return phrase('obstacle-no-free-square', { zone: phrase(`zone-${why.zone}`) });
    case 'no-bearer':
      return noBearer(why.bearers);
    case 'none-to-revive':
      return phrase('obstacle-none-to-revive', {
        pieces: why.roles.map(roleNoun),
        zone: phrase(`zone-${why.zone}`),
      });
    case 'too-few-buried':
      return phrase('obstacle-too-few-buried', { count: why.needed });
    case 'none-to-send':
      return phrase(why.enemy ? 'obstacle-no-enemy-to-send' : 'obstacle-no-own-to-send');
    default:
      return phrase(`obstacle-${why.code}`);
  }
}

export const offerLabel = ({ type, card }: Pick<CardOffer, 'type' | 'card'>): string =>
  say(`offer-${type}`, { card: cardNoun(card) });

export const discardWords = ({ discardsDue }: View): string =>
  say('discard-due', { limit: HAND_LIMIT, count: discardsDue });
