import type { Threat } from './rules/danger.js';
import type { CardId, MoveOffer } from './state/action.js';
import type { Square } from './vocabulary.js';

/** A square that can be chosen or reached. It is drawn with its name, or with its odds if it has any. */
export interface TargetMark {
  square: Square;
  kind: 'quiet' | 'capture' | 'combine';
  /** That the attack wins, from 0 to 1. */
  chance?: number | null;
  /** A pair gets there only by splitting. */
  splitOnly?: boolean;
}

export interface Arrow {
  from: Square;
  to: Square;
  /** `better` is also a hint. */
  kind: 'played' | 'better' | 'threat';
  /** The votes for it. */
  count?: number;
}

/** An attack that a king stands open to. */
export interface Danger {
  king: Square;
  from: Square;
  /** That the attack wins. Null where no dice are rolled. */
  chance: number | null;
}

/** Cards that have just come to the hand, all that it holds, or the one that is being aimed. */
export interface ShownCards {
  why: 'gained' | 'held' | 'chosen';
  ids: CardId[];
}

/** What a picture of the board points out. How each looks belongs to the renderer. */
export interface Marks {
  selected?: Square[];
  targets?: TargetMark[];
  arrows?: Arrow[];
  /** Pieces that can be taken. */
  exposed?: Square[];
  /** Each gets an arrow, and a king shows the highest of its odds. */
  dangers?: Danger[];
  /** The viewer's own cards, beside the board in place of what has just happened. */
  cards?: ShownCards;
  /** How the last tap went, at the picture's foot, next to the buttons. */
  verdict?: 'right' | 'wrong' | 'solved' | 'saved';
}

/** Squares to choose from, as for a card or a set-up. */
export const squareTargets = (squares: Square[]): TargetMark[] =>
  squares.map((square) => ({ square, kind: 'quiet' }));

/** One mark for each square that these moves reach. A capture goes before a quiet move, and the best odds show. */
export function moveTargets(moves: MoveOffer[]): TargetMark[] {
  return [...new Set(moves.map(({ to }) => to))].map((square) => {
    const there = moves.filter(({ to }) => to === square);
    const kind = (['capture', 'combine'] as const).find((each) => there.some((move) => move.kind === each));
    const chances = there.flatMap(({ chance }) => chance ?? []);
    return {
      square,
      kind: kind ?? 'quiet',
      chance: chances.length > 0 ? Math.max(...chances) : null,
      splitOnly: there.every(({ splits }) => splits),
    };
  });
}

/** One mark for each piece that can attack a king, at its best odds. The threats come likeliest first. */
export const dangerMarks = (threats: readonly Threat[]): Danger[] =>
  threats
    .map(({ attacker, victim, chance }) => ({ king: victim.square, from: attacker.square, chance }))
    .filter(({ from }, index, all) => all.findIndex((other) => other.from === from) === index);

export const exposedMarks = (threats: readonly Threat[]): Square[] => [
  ...new Set(threats.map(({ victim }) => victim.square)),
];

/** A move that is chosen and not yet made. */
export const moveMarks = (move: MoveOffer): Marks => ({
  selected: [move.from],
  targets: moveTargets([move]),
  arrows: [{ from: move.from, to: move.to, kind: 'played' }],
});
