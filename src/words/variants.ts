import type { Table } from '../engine/state/table.js';
import type { Variant } from '../engine/variants/index.js';
import { roleNoun } from '../phrases/nouns.js';
import { type Phrase, phrase, phraseById } from '../phrases/phrase.js';
import { say } from './say.js';

const CHESS_ROLES = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'] as const;

/** A few words for a menu. */
export const taglineOf = ({ id }: Variant): Phrase => phraseById(`variant-${id}-tagline`);

/** Each player's moves in the median game of `npm run balance`, to the nearest five. */
export const USUAL_MOVES: Record<string, number> = {
  chess: 55,
  chessplus: 35,
  chess2: 55,
  fusion: 30,
  skirmish: 35,
};

/** The tagline, with about how long a game is if that has been measured. */
export function pitchOf(variant: Variant): Phrase {
  const [tagline, moves] = [taglineOf(variant), USUAL_MOVES[variant.id]];
  return moves ? phrase('variant-with-length', { tagline, moves }) : tagline;
}

/** What is new to someone who has seen a chess board, a line for each point. */
export const introOf = ({ id }: Variant): string[] => say(phraseById(`variant-${id}-intro`)).split('\n');

function howToWin({ id, check, goal }: Variant): Phrase {
  const usual = phrase(check ? 'win-by-mate' : 'win-by-destroying');
  return goal ? phrase('win-by-goal-too', { usual, goal: phraseById(`variant-${id}-goal`) }) : usual;
}

function asInChess({ roles, check, pairs, battles }: Variant): Phrase {
  const pieces = CHESS_ROLES.filter((role) => roles.includes(role)).map(roleNoun);
  const moves = phrase(`as-in-chess-${pieces.length === roles.length ? 'all' : 'some'}-moves`, { pieces });
  const rest = check
    ? (['check', 'castling', 'en-passant', pairs ? 'lone-promotion' : 'promotion', 'draws'] as const)
    : (['double-step', battles ? 'en-passant-battle' : 'en-passant'] as const);
  return phrase('as-in-chess', { rules: [moves, ...rest.map((rule) => phrase(`as-in-chess-${rule}`))] });
}

/** The first two things that a newcomer asks of a variant, a line each. */
export const essentials = (variant: Variant): [toWin: string, asInChess: string] => [
  say(howToWin(variant)),
  say(asInChess(variant)),
];

/** A line for each house term that this game is played with. */
export const houseWords = ({ opening, house }: Table): (string | false)[] => [
  opening.ownDecks && say('house-own-decks'),
  house?.lives === 2 && say('house-two-lives'),
];
