import { moveMarks, moveTargets } from '../../../engine/marks.js';
import { checkedKing } from '../../../engine/rules/view.js';
import type { MoveOffer } from '../../../engine/state/action.js';
import { type Piece, rolesIn } from '../../../engine/state/table.js';
import { variantOf } from '../../../engine/variants/index.js';
import { capitalize, fileOf, rankOf, type Square } from '../../../engine/vocabulary.js';
import { chanceNoun, pieceNoun, roleNoun } from '../../../phrases/nouns.js';
import { shortWinWords } from '../../../words/battles.js';
import { riskWords } from '../../../words/danger.js';
import { movePhrase } from '../../../words/moves.js';
import { pieceLabel } from '../../../words/position.js';
import { labelled, say, sayTitle } from '../../../words/say.js';
import { pieceNotes } from './looking.js';
import { settleMove } from './questions.js';
import { cancel, type Next, type Option, type Step, type Turn } from './step.js';

const wholeFirst = (a: MoveOffer, b: MoveOffer): number => Number(a.splits) - Number(b.splits);

/** It names only what tells this move from the others to its square. */
function wayLabel(move: MoveOffer, all: MoveOffer[]): string {
  const travels = move.splits
    ? say('page-way-split', { part: pieceNoun(move.traveller) })
    : say('page-way-whole');
  const passant = move.enPassant ? say('page-way-en-passant') : say('page-way-no-capture');
  const words = [
    move.piece.length > 1 && travels,
    all.some(({ enPassant }) => enPassant) && passant,
    move.promotion && say('page-way-promote', { piece: roleNoun(move.promotion) }),
  ];
  const odds = move.chance === null ? '' : ` (${shortWinWords(move.chance, move.wounds)})`;
  return capitalize(words.filter(Boolean).join(', ')) + odds;
}

/** One question covers what travels, en passant and promotion together. */
function wayStep(turn: Turn, piece: Piece, first: MoveOffer, moves: MoveOffer[]): Step {
  const options = moves.toSorted(wholeFirst).map(
    (move): Option => ({
      label: wayLabel(move, moves),
      piece: { roles: move.promotion ? [move.promotion] : move.traveller, color: piece.color },
      next: () => settleMove(turn, move),
    }),
  );
  const asked = moves.every(({ travels }) => travels === first.travels) ? 'page-which-way' : 'page-what-goes';
  return {
    prompt: say(asked, { label: pieceLabel(piece), to: first.to }),
    isQuestion: true,
    options: [...options, cancel()],
    marks: { ...moveMarks(first), targets: moveTargets(moves) },
  };
}

/** A tap on a marked friend always combines. It waits a moment, for whoever meant to choose that piece instead. */
function combining(move: MoveOffer, next: Next): Next {
  if (!next || !('action' in next)) return next;
  return {
    prompt: say('page-combining', { move: movePhrase(move) }),
    isQuestion: true,
    due: next,
    options: [cancel(null, say('page-undo'))],
    marks: moveMarks(move),
    tap: (square) => (square === move.to ? next : undefined),
  };
}

/** Whether this move castles with the rook on that square. A king never combines, so a drop there means nothing else. */
const castlesWith = ({ view }: Turn, { kind, from, to }: MoveOffer, square: Square): boolean =>
  kind === 'castle' &&
  rankOf(square) === rankOf(from) &&
  fileOf(square) === (fileOf(to) > fileOf(from) ? variantOf(view.variant).files - 1 : 0);

function promptFor(turn: Turn, piece: Piece, moves: MoveOffer[]): string {
  const label = pieceLabel(piece);
  if (moves.length === 0)
    return say(checkedKing(turn.view) ? 'page-stuck-in-check' : 'page-stuck', { label });
  const asked = say('page-where-to', { label });
  return moves.some(({ kind }) => kind === 'combine')
    ? `${asked} ${say('page-combine-hint', { piece: pieceNoun(rolesIn(piece)) })}`
    : asked;
}

/** An attack on a king is taken to end the game, unless it is said not to. */
const woundNotes = (moves: MoveOffer[]): string[] =>
  moveTargets(moves.filter(({ wounds }) => wounds)).map(({ square, chance }) =>
    say('page-wounds', { square, chance: chanceNoun(chance ?? 0) }),
  );

/** A piece is chosen, and its targets are marked. `travels` narrows a pair's to those of the whole or one part. */
export function pieceStep(turn: Turn, piece: Piece, all: MoveOffer[], travels?: string): Step {
  const moves = all.filter((move) => !travels || move.travels === travels);
  const ways = piece.parts.length > 1 ? [...new Map(all.map((move) => [move.travels, move])).values()] : [];

  return {
    prompt: promptFor(turn, piece, moves),
    warnings: [
      ...new Set(
        moves.flatMap((move) => riskWords(turn.view, move).map((risk) => labelled(`**${move.to}**`, risk))),
      ),
    ],
    notes: [...woundNotes(moves), ...pieceNotes(turn.view, piece)],
    options: ways.sort(wholeFirst).map((way) => ({
      label: way.splits ? sayTitle(pieceNoun(way.traveller)) : say('page-whole'),
      piece: { roles: way.traveller, color: piece.color },
      ...(way.travels === travels && { look: 'chosen' }),
      next: () => pieceStep(turn, piece, all, way.travels === travels ? undefined : way.travels),
    })),
    marks: { selected: [piece.square], targets: moveTargets(moves) },
    tap(square, isDrop) {
      if (square === piece.square) return null;
      // A tap on the rook chooses the rook.
      const there = moves.filter((move) => move.to === square || (isDrop && castlesWith(turn, move, square)));
      const [move] = there;
      if (!move) return undefined;
      if (there.length > 1) return wayStep(turn, piece, move, there);
      const next = settleMove(turn, move);
      return move.kind === 'combine' && !isDrop && !turn.isTried ? combining(move, next) : next;
    },
  };
}
