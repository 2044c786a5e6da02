import type { MoveFacts, Standing } from '../engine/notation/facts.js';
import { pieceName } from '../engine/pairs.js';
import type { MoveOffer } from '../engine/state/action.js';
import { withArticle } from '../engine/vocabulary.js';
import { winWords } from './battles.js';

// Players type these words back, so engine/notation/worded.ts reads every form that is written here.

/** "the knight on f6" */
export const standingWords = ({ roles, square }: Standing): string => `the ${pieceName(roles)} on ${square}`;

function deed({ kind, to, met, piece, traveller, promotion, battle, enPassant }: MoveFacts): string {
  if (!met) return `${traveller.length < piece.length ? 'goes' : 'moves'} to ${to}`;
  if (kind === 'capture')
    return `${battle ? 'attacks' : 'takes'} ${standingWords(met)}${enPassant ? ' en passant' : ''}`;
  const joins = `joins the ${pieceName(met.roles)}`;
  return promotion ? joins : `${joins}, making ${withArticle(pieceName([...met.roles, ...traveller]))}`;
}

function sequel({ promotion, kind, battle, afar }: MoveFacts): string {
  if (afar) return ' from afar';
  if (!promotion) return '';
  if (kind === 'combine') return `, and both become one ${promotion}`;
  return `, ${battle ? 'to become' : 'becoming'} ${withArticle(promotion)}`;
}

/** What a split leaves behind: "rook", or of two like parts "other rook". */
export const stayerWords = ({ piece, traveller }: MoveFacts): string =>
  piece.find((role) => role !== traveller[0]) ?? `other ${traveller[0]}`;

/** "bishop joins the pawn, making a Biawn" */
export function moveWords(move: MoveFacts): string {
  const { san, piece, traveller } = move;
  const check = san.endsWith('#') ? ', checkmate' : san.endsWith('+') ? ', check' : '';
  if (move.kind === 'castle') return `king castles ${move.to > move.from ? 'kingside' : 'queenside'}${check}`;
  const subject =
    traveller.length < piece.length
      ? `${pieceName(traveller)} splits off the ${pieceName(piece)} and`
      : pieceName(piece);
  return `${subject} ${deed(move)}${sequel(move)}${check}`;
}

/** "if Nf3, then **d5**" */
export const premoveWords = (line: string[]): string =>
  line
    .map((move, index) =>
      index % 2 ? `then **${move}**` : `${index > 0 ? 'and after that ' : ''}if ${move}`,
    )
    .join(', ');

export const oddsWords = ({ chance, wounds }: MoveOffer): string[] =>
  chance === null ? [] : [winWords(chance, wounds)];
export const offerWords = (move: MoveOffer): string => [moveWords(move), ...oddsWords(move)].join(', ');
