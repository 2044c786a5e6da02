import { BORDER, makeCell, makePair, partsOf, roleCode, roleOf, rolesOf, TRAITS } from '../board/cell.js';
import { fileAt, rankAt, squareAt, UP } from '../board/geometry.js';
import { movesIgnoringCheck } from '../board/legal.js';
import { SPLITS, targetOf } from '../board/move.js';
import { Position } from '../board/position.js';
import { PIECES } from '../pieces.js';
import type { Role } from '../vocabulary.js';
import { standingAt } from './facts.js';
import type { ReachRefusal } from './move-refusal.js';

// The cause is found by asking the move generator about the piece alone on a board, so it holds for any piece.

/** What might travel from a square: the whole piece, or one part. */
interface Mover {
  from: number;
  parts: number[];
}

const HINDRANCES = TRAITS.frozen | TRAITS.cannotAttack | TRAITS.neverCombines;
const GIFTS = ['leapsAsKnight', 'attacksAhead'] as const;

const has = ({ parts }: Mover, trait: number): boolean => parts.some((part) => part & trait);
const kindOf = (part: number) => PIECES[roleOf(part)].kind;

function moversAt({ cells }: Position, from: number, traveller: Role[]): Mover[] {
  const parts = partsOf(cells[from]!);
  // Of two like parts it is the second that splits.
  const alone = (role: Role): Mover => ({ from, parts: [parts.findLast((part) => roleOf(part) === role)!] });
  if (traveller.length === 1) return traveller.map(alone);
  const isEither = traveller.length === 0 && parts.length > 1;
  return [...(isEither ? rolesOf(cells[from]!).map(alone) : []), { from, parts }];
}

/** Where an unhindered mover could go with nothing on the board but an enemy on each of `enemies`. */
function reachOf({ variant, turn, kings }: Position, { from, parts }: Mover, enemies: number[]): number[] {
  const alone = new Position(variant);
  const [first = 0, second] = parts.map((part) => part & ~HINDRANCES);
  alone.turn = turn;
  alone.kings.set(kings);
  alone.cells[from] = second ? makePair(turn, first, second) : makeCell(turn, first);
  for (const enemy of enemies) alone.cells[enemy] = makeCell(turn ^ BORDER, roleCode('pawn'));
  return movesIgnoringCheck(alone)
    .filter((move) => !(move & SPLITS))
    .map(targetOf);
}

/** The occupied squares strictly between two that share a line. */
function piecesBetween({ cells }: Position, from: number, to: number): number[] {
  const across = fileAt(to) - fileAt(from);
  const up = rankAt(to) - rankAt(from);
  if (across && up && Math.abs(across) !== Math.abs(up)) return [];
  const step = Math.sign(up) * UP + Math.sign(across);
  const between = [];
  for (let at = from + step; at !== to; at += step) if (cells[at]) between.push(at);
  return between;
}

function whyNoCombine(position: Position, mover: Mover, to: number): ReachRefusal | null {
  const piece = standingAt(position, to);
  const resident = { from: to, parts: partsOf(position.cells[to]!) };
  if (!position.variant.pairs) return { code: 'own-piece', piece };
  const kinds = [...mover.parts, ...resident.parts].map(kindOf);
  const kind = kinds.find((each) => each === 'king' || each === 'token');
  if (kind) return { code: 'never-combines', kind };
  if (resident.parts.length > 1) return { code: 'holds-a-pair', to: piece.square };
  if (mover.parts.length > 1) return { code: 'whole-pair-joins', to: piece.square };
  const bound = [mover, resident].find((each) => has(each, TRAITS.neverCombines));
  return bound ? { code: 'card-stops', piece: standingAt(position, bound.from), from: 'combining' } : null;
}

/** What stops a mover whose way of moving leads to `to`, or null if it does not lead there. */
function obstacleTo(position: Position, mover: Mover, to: number): ReachRefusal | null {
  const side = position.cells[to]! & BORDER;
  const isAttack = side === (position.turn ^ BORDER);
  const reaches = (enemies: number[]) => reachOf(position, mover, enemies).includes(to);
  const [steps, attacks] = [reaches([]), reaches([to])];
  if (!steps && !attacks) return null;

  const piece = standingAt(position, mover.from);
  const [blocker] = piecesBetween(position, mover.from, to);
  if (blocker && !reaches(steps ? [blocker] : [blocker, to]))
    return { code: 'blocked', piece, blocker: standingAt(position, blocker) };
  const role = roleOf(mover.parts.at(-1)!);
  if (isAttack && !attacks) {
    const code = has(mover, TRAITS.attacksAhead) ? 'blocked' : 'blocked-ahead';
    return { code, piece, blocker: standingAt(position, to), role };
  }
  if (!isAttack && !steps) return { code: 'only-attacks-there', piece, role, to: squareAt(to) };
  const noCombine = side === position.turn && whyNoCombine(position, mover, to);
  if (noCombine) return noCombine;
  if (isAttack && has(mover, TRAITS.cannotAttack)) return { code: 'card-stops', piece, from: 'attacking' };
  return { code: 'card-stops', piece, from: 'moving' };
}

/** The causes that leave a move nearest to being legal come first. */
const NEARNESS = ['card-stops', 'blocked-ahead', 'blocked', 'only-attacks-there'];
const distanceOf = ({ code }: ReachRefusal): number => NEARNESS.indexOf(code);

/** Why the generator has no move to `to` from any of `origins`. `traveller` is what the player named, if anything. */
export function whyOutOfReach(
  position: Position,
  origins: number[],
  traveller: Role[],
  to: number,
): ReachRefusal {
  const others = origins.filter((from) => from !== to);
  const movers = others.flatMap((from) => moversAt(position, from, traveller));
  const [nearest] = movers
    .flatMap((mover) => obstacleTo(position, mover, to) ?? [])
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  const isAstray = !nearest || nearest.code === 'only-attacks-there';
  if (isAstray && others.length < origins.length) return { code: 'already-there', to: squareAt(to) };

  // "e5" is about the pawn on the e-file, if there is one.
  const onFile = others.filter((from) => traveller.join() === 'pawn' && fileAt(from) === fileAt(to));
  if (nearest && !(isAstray && onFile.length > 0)) return nearest;
  const isOwn = (position.cells[to]! & BORDER) === position.turn && position.variant.pairs;
  const noCombine = isOwn && whyNoCombine(position, movers[0]!, to);
  if (noCombine && noCombine.code === 'never-combines') return noCombine;

  const suspects = onFile.length > 0 ? onFile : others;
  const sizes = suspects.map((from) => partsOf(position.cells[from]!).length);
  const roles = traveller[0] ? traveller : rolesOf(position.cells[suspects[0]!]!);
  const { slides, leaps, marches } = PIECES[roles[0]!];
  if (!slides && !leaps && !marches) return { code: 'never-moves', role: roles[0]! };
  return {
    code: 'out-of-reach',
    traveller: roles,
    origins: suspects.map(squareAt),
    to: squareAt(to),
    splits: sizes.every((size) => size > roles.length),
    gifts: GIFTS.filter((gift) =>
      movers.some((mover) => suspects.includes(mover.from) && has(mover, TRAITS[gift])),
    ),
  };
}
