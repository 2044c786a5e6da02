import type { MoveRefusal } from '../engine/notation/move-refusal.js';
import { pieceName } from '../engine/pairs.js';
import { PIECES } from '../engine/pieces.js';
import { isToken, listed, quoted, withArticle } from '../engine/vocabulary.js';
import { standingWords } from './moves.js';

type Coded<Code> = Extract<MoveRefusal, { code: Code }>;

const GIFTS = { leapsAsKnight: 'leap as a knight', attacksAhead: 'attack straight ahead' };

function outOfReach({ traveller, origins, to, splits, gifts }: Coded<'out-of-reach'>): string {
  const name = pieceName(traveller);
  const fact =
    origins.length > 1
      ? `none of your ${`${name}s`.replace(/mans$/, 'men')} on ${listed(origins)} can reach ${to}`
      : `the ${name} on ${origins.join()} cannot reach ${to}`;
  const [role] = traveller;
  const way =
    role && traveller.length === 1
      ? `${splits ? 'splits off' : 'moves'} ${gifts.length > 0 ? '' : 'only '}${PIECES[role].way}`
      : `moves as ${[...new Set(traveller)].map(withArticle).join(' or ')}`;
  const more = listed(gifts.map((gift) => GIFTS[gift]));
  const who = origins.length > 1 ? 'one that has it' : 'this one';
  return `${fact}: ${withArticle(name)} ${way}${more && `, and a card also lets ${who} ${more}`}`;
}

const CASTLING_OBSTACLES = {
  right: 'as the king or that rook has left its square in this game',
  check: 'out of check',
  blocked: 'while a piece stands between the king and the rook',
  attacked: 'through or into check',
};

function cannotCastle({ wings }: Coded<'cannot-castle'>): string {
  if (wings.every(({ obstacle }) => obstacle === 'check')) return 'you cannot castle out of check';
  const causes = wings.map(({ wing, obstacle }) => `${wing} ${CASTLING_OBSTACLES[obstacle]}`);
  return `you cannot castle ${causes.join(', nor ')}`;
}

function noSuchPiece({ roles, file, rank }: Coded<'no-such-piece'>): string {
  const place =
    file && rank ? ` on ${file}${rank}` : file ? ` on the ${file}-file` : rank && ` on rank ${rank}`;
  return `you have no ${roles.length > 0 ? pieceName(roles) : 'piece'}${place}`;
}

function foreignLetter({ letter, roles }: Coded<'foreign-letter'>): string {
  const lettered = roles.filter((role) => role !== 'pawn');
  const letters = [...lettered.filter((role) => !isToken(role)), ...lettered.filter(isToken)].map(
    (role) => `${PIECES[role].letter} for ${role}`,
  );
  return `${quoted(letter)} is not a piece letter here. Write ${listed(letters)}. A pawn has none, as in e4`;
}

/** A phrase with the cause and, where it helps, the way out. */
export function moveRefusalWords(why: MoveRefusal): string {
  switch (why.code) {
    case 'not-a-move':
      return `${quoted(why.text)} is not a move; write one like Nf3 or knight to f3, or two squares like e2 e4`;
    case 'foreign-letter':
      return foreignLetter(why);
    case 'ambiguous-move':
      return `it could be ${listed(why.sans.length > 8 ? [...why.sans.slice(0, 7), 'another'] : why.sans, 'or')}`;
    case 'no-move-fits':
      return `no legal move fits ${quoted(why.text)}`;
    case 'no-destination':
      return `say where ${standingWords(why.piece)} goes, too`;
    case 'king-destroyed':
      return 'a king has been destroyed, so the game is over';
    case 'no-such-square':
      return `there is no square ${why.square}: the board runs from a1 to ${why.last}`;
    case 'no-pairs':
      return `pieces do not combine in ${why.variant}`;
    case 'no-such-piece':
      return noSuchPiece(why);
    case 'is-a-combine':
      return `the piece on ${why.to} is your own; to join it, write ${why.san}`;
    case 'is-an-attack':
      return `the piece on ${why.to} is not yours; to take it, write ${why.san}`;
    case 'nothing-to-take':
      return `there is nothing on ${why.to} to take`;
    case 'nothing-to-join':
      return `there is nothing on ${why.to} to join`;
    case 'meets-another':
      return `the piece on ${why.met.square} is ${withArticle(pieceName(why.met.roles))}`;
    case 'no-promotion':
      return `${why.san} does not promote: only a pawn that reaches the far rank does`;
    case 'pair-promotion':
      return 'a pair promotes only to a queen';
    case 'wrong-promotion':
      return `a pawn promotes to ${withArticle(listed(why.roles, 'or'))}`;
    case 'king-attack-closed':
      return 'you may attack the king only by a move that was open when your turn began';
    case 'stays-in-check':
      return 'your king is in check, and would still be after that move';
    case 'en-passant-exposes':
      return 'taking en passant would put your king in check';
    case 'into-check':
      return `your king would be in check on ${why.to}`;
    case 'pinned':
      return `${standingWords(why.piece)} is pinned to your king`;
    case 'no-castling':
      return `there is no castling in ${why.variant}`;
    case 'castle-instead':
      return `to castle, write ${why.san}`;
    case 'cannot-castle':
      return cannotCastle(why);
    case 'already-there':
      return `that piece is already on ${why.to}`;
    case 'never-moves':
      return `${withArticle(why.role)} never moves`;
    case 'out-of-reach':
      return outOfReach(why);
    case 'blocked':
      return `${standingWords(why.piece)} is blocked by ${standingWords(why.blocker)}`;
    case 'blocked-ahead':
      return `${standingWords(why.piece)} is blocked by ${standingWords(why.blocker)}: ${withArticle(why.role)} takes diagonally, not straight ahead`;
    case 'only-attacks-there':
      return `${standingWords(why.piece)} cannot go to ${why.to}: ${withArticle(why.role)} goes diagonally only to take an enemy piece`;
    case 'own-piece':
      return `your own ${pieceName(why.piece.roles)} is on ${why.piece.square}`;
    case 'never-combines':
      return why.kind === 'king' ? 'the king never combines' : 'tokens never combine';
    case 'holds-a-pair':
      return `${why.to} already holds a pair`;
    case 'whole-pair-joins':
      return `a square holds two pieces at most, so a whole pair cannot join ${why.to}`;
    case 'card-stops':
      return `a card stops ${standingWords(why.piece)} from ${why.from}${why.from === 'moving' ? ' until your next turn' : ''}`;
  }
}
