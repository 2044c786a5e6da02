import type { MoveFacts } from '../engine/notation/facts.js';
import type { MoveOffer } from '../engine/state/action.js';
import { pieceNoun, roleNoun, standingNoun } from '../phrases/nouns.js';
import { type Phrase, phrase } from '../phrases/phrase.js';
import { winPhrase } from './battles.js';
import { say } from './say.js';

// Players type these words back, so engine/notation/worded.ts reads every English form that is written here,
// and messages/play/typed-moves.ts knows the translations by sight.

function deed(move: MoveFacts, piece: Phrase): Phrase {
  const { kind, to, met, traveller, promotion } = move;
  const split = traveller.length < move.piece.length ? 'split-' : '';
  const mover = { piece, part: pieceNoun(traveller) };
  if (kind === 'castle') return phrase(to > move.from ? 'move-castle-kingside' : 'move-castle-queenside');
  if (!met) return phrase(`move-${split}go`, { ...mover, to });
  if (kind === 'capture')
    return phrase(`move-${split}${move.battle ? 'attack' : 'take'}`, { ...mover, victim: standingNoun(met) });
  const friend = pieceNoun(met.roles);
  return promotion
    ? phrase(`move-${split}join-promote`, { ...mover, friend, promotion: roleNoun(promotion) })
    : phrase(`move-${split}join`, { ...mover, friend, pair: pieceNoun([...met.roles, ...traveller]) });
}

/** "bishop joins the pawn, making a Biawn". With `withOrigin`, "bishop on f1 joins…", which fits no other move. */
export function movePhrase(facts: MoveFacts, withOrigin = false): Phrase {
  const { san, promotion, afar } = facts;
  const piece = pieceNoun(facts.piece);
  let move = deed(facts, withOrigin ? phrase('move-mover', { piece, square: facts.from }) : piece);
  if (facts.enPassant) move = phrase('move-en-passant', { move });
  if (afar) move = phrase('move-from-afar', { move });
  else if (promotion && facts.kind !== 'combine')
    move = phrase(facts.battle ? 'move-promote-if-won' : 'move-promote', {
      move,
      promotion: roleNoun(promotion),
    });
  if (san.endsWith('#')) return phrase('move-checkmate', { move });
  return san.endsWith('+') ? phrase('move-check', { move }) : move;
}

/** "pawn to e4", "knight alone to c3". Only a move to an empty square has a briefer form. */
export function briefMovePhrase(facts: MoveFacts): Phrase {
  const { kind, to, piece, traveller, promotion } = facts;
  if (kind !== 'quiet') return movePhrase(facts);
  const move =
    traveller.length < piece.length
      ? phrase('post-quiet-split', { part: pieceNoun(traveller), to })
      : phrase('post-quiet-go', { piece: pieceNoun(piece), to });
  return promotion ? phrase('move-promote', { move, promotion: roleNoun(promotion) }) : move;
}

export const moveWords = (move: MoveFacts, withOrigin = false): string => say(movePhrase(move, withOrigin));

/** What a split leaves behind: "rook", or of two like parts "other rook". */
export function stayerNoun({ piece, traveller }: MoveFacts): Phrase {
  const stayer = piece.find((role) => role !== traveller[0]);
  return stayer ? roleNoun(stayer) : phrase('move-other-part', { part: pieceNoun(traveller) });
}

export const oddsWords = ({ chance, wounds }: MoveOffer): string[] =>
  chance === null ? [] : [say(winPhrase(chance, wounds))];

/** The move, with its odds if it is a battle. */
export function offerPhrase(offer: MoveOffer, withOrigin = false): Phrase {
  const move = movePhrase(offer, withOrigin);
  return offer.chance === null
    ? move
    : phrase('move-with-odds', { move, odds: winPhrase(offer.chance, offer.wounds) });
}

export const offerWords = (move: MoveOffer, withOrigin = false): string => say(offerPhrase(move, withOrigin));
