import type { MoveRefusal } from '../engine/notation/move-refusal.js';
import { isToken, quoted, type Role } from '../engine/vocabulary.js';
import { pieceNoun, roleNoun, standingNoun, unlessStill, variantNoun, wayOf } from '../phrases/nouns.js';
import { type Phrase, phrase } from '../phrases/phrase.js';
import { ownLetter } from './typing.js';

type Coded<Code> = Extract<MoveRefusal, { code: Code }>;

const MOST_NAMED = 8;

function outOfReach({ traveller, origins, to, splits, gifts }: Coded<'out-of-reach'>): Phrase {
  const piece = pieceNoun(traveller);
  const [role, partner] = traveller;
  const [square = '', another] = origins;
  let how =
    role && !partner
      ? unlessStill(
          role,
          phrase(`reach-${splits ? 'splits' : 'moves'}${gifts[0] ? '-by-itself' : ''}`, {
            piece,
            way: wayOf(role),
          }),
        )
      : phrase('reach-pair', { piece, parts: [...new Set(traveller)].map(roleNoun) });
  if (gifts[0])
    how = phrase(another ? 'reach-gift-of-some' : 'reach-gift-of-one', {
      how,
      gifts: gifts.map((gift) => phrase(`gift-${gift}`)),
    });
  return another
    ? phrase('illegal-all-out-of-reach', { piece, squares: origins, to, how })
    : phrase('illegal-out-of-reach', { piece: standingNoun({ roles: traveller, square }), to, how });
}

function cannotCastle({ wings }: Coded<'cannot-castle'>): Phrase {
  const [kingside, queenside] = wings.map(({ wing, obstacle }) =>
    phrase(`illegal-castle-${obstacle}`, { wing: phrase(`wing-${wing}`) }),
  );
  if (!kingside || wings.every(({ obstacle }) => obstacle === 'check')) return phrase('illegal-castle-check');
  return queenside ? phrase('illegal-castle-either', { kingside, queenside }) : kingside;
}

function noSuchPiece({ roles, file, rank }: Coded<'no-such-piece'>): Phrase {
  const piece = pieceNoun(roles);
  if (!file && !rank) return phrase('illegal-no-piece', { piece });
  return phrase(`illegal-no-piece-on-${file && rank ? 'square' : file ? 'file' : 'rank'}`, {
    piece,
    place: file + rank,
  });
}

/** "R for rook", with tokens last, and without one whose letter a piece has in this language. */
export const lettersFor = (roles: readonly Role[]): Phrase[] =>
  roles
    .filter((role) => role !== 'pawn')
    .sort((a, b) => Number(isToken(a)) - Number(isToken(b)))
    .filter((role, index, all) => all.map(ownLetter).indexOf(ownLetter(role)) === index)
    .map((role) => phrase('letter-for-piece', { letter: ownLetter(role), piece: roleNoun(role) }));

/** The cause and, where it helps, the way out. */
export function moveRefusal(why: MoveRefusal): Phrase {
  switch (why.code) {
    case 'not-a-move':
    case 'no-move-fits':
      return phrase(`illegal-${why.code}`, { text: quoted(why.text) });
    case 'foreign-letter':
      return phrase('illegal-foreign-letter', { text: quoted(why.letter), letters: lettersFor(why.roles) });
    case 'ambiguous-move': {
      const some = [...why.sans.slice(0, MOST_NAMED - 1), phrase('illegal-ambiguous-another')];
      return phrase('illegal-ambiguous', { moves: why.sans.length > MOST_NAMED ? some : why.sans });
    }
    case 'no-destination':
    case 'pinned':
      return phrase(`illegal-${why.code}`, { piece: standingNoun(why.piece) });
    case 'no-such-square':
      return phrase('illegal-no-such-square', why);
    case 'no-pairs':
    case 'no-castling':
      return phrase(`illegal-${why.code}`, { variant: variantNoun(why.variant) });
    case 'no-such-piece':
      return noSuchPiece(why);
    case 'is-a-combine':
    case 'is-an-attack':
      return phrase(`illegal-${why.code}`, why);
    case 'nothing-to-take':
    case 'nothing-to-join':
    case 'into-check':
    case 'already-there':
    case 'holds-a-pair':
    case 'whole-pair-joins':
      return phrase(`illegal-${why.code}`, why);
    case 'no-promotion':
    case 'castle-instead':
      return phrase(`illegal-${why.code}`, why);
    case 'meets-another':
      return phrase('illegal-meets-another', { square: why.met.square, piece: pieceNoun(why.met.roles) });
    case 'own-piece':
      return phrase('illegal-own-piece', { square: why.piece.square, piece: pieceNoun(why.piece.roles) });
    case 'wrong-promotion':
      return phrase('illegal-wrong-promotion', { pieces: why.roles.map(roleNoun) });
    case 'cannot-castle':
      return cannotCastle(why);
    case 'never-moves':
      return phrase('illegal-never-moves', { piece: roleNoun(why.role) });
    case 'out-of-reach':
      return outOfReach(why);
    case 'blocked':
      return phrase('illegal-blocked', {
        piece: standingNoun(why.piece),
        blocker: standingNoun(why.blocker),
      });
    case 'blocked-ahead':
      return phrase('illegal-blocked-ahead', {
        piece: standingNoun(why.piece),
        blocker: standingNoun(why.blocker),
        role: roleNoun(why.role),
      });
    case 'only-attacks-there':
      return phrase('illegal-only-attacks-there', {
        piece: standingNoun(why.piece),
        to: why.to,
        role: roleNoun(why.role),
      });
    case 'never-combines':
      return phrase(`illegal-${why.kind}-never-combines`);
    case 'card-stops':
      return phrase(`illegal-card-stops-${why.from}`, { piece: standingNoun(why.piece) });
    default:
      return phrase(`illegal-${why.code}`);
  }
}
