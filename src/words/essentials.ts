import type { Variant } from '../engine/variants/index.js';
import { listed } from '../engine/vocabulary.js';

function howToWin({ check, goal }: Variant): string {
  const usual = check
    ? 'checkmate the enemy king'
    : 'destroy the enemy king. There is no check, so guard your own';
  return goal ? `${usual}. A side also wins when ${goal.words}` : usual;
}

function asInChess({ roles, check, pairs, battles }: Variant): string {
  const known = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
  const shared = known.filter((name) => roles.some((role) => role === name));
  const moves = shared.length === roles.length ? 'how each piece moves' : `how the ${listed(shared)} move`;
  const rest = check
    ? ['check', 'castling', 'en passant', pairs ? "a lone pawn's promotion" : 'promotion', 'the draws']
    : ["the pawn's double step", battles ? 'en passant (a battle like any other)' : 'en passant'];
  return listed([moves, ...rest]);
}

/** The first two things that a newcomer asks of a variant, a line each. */
export const essentials = (variant: Variant): [toWin: string, asInChess: string] => [
  `**To win**: ${howToWin(variant)}.`,
  `**As in chess**: ${asInChess(variant)}.`,
];
