import { type Exposure, exposuresOf, leavesKingOpen } from '../../engine/rules/danger.js';
import { futuresOf } from '../../engine/rules/foresee.js';
import { moveOffers } from '../../engine/rules/moves.js';
import type { CardId, MoveOffer, Placement } from '../../engine/state/action.js';
import { pieceOn, rolesIn, type Table } from '../../engine/state/table.js';
import type { Role } from '../../engine/vocabulary.js';
import type { Played } from '../boards/pretend.js';
import type { Lesson, MoveTask } from './lesson.js';
import { refutationOf } from './refute.js';

/** Why an action is not what its lesson asks. */
export type Miss =
  | { code: 'misplaced'; wanted: Placement; found: Role[] }
  | { code: 'card-unplayed'; card: CardId }
  | { code: 'other-bearer'; card: CardId; wanted: Role; found: Role }
  | { code: 'no-pair' }
  | { code: 'not-taken'; wanted: Role[]; move: MoveOffer }
  | { code: 'other-traveller'; wanted: Role[]; move: MoveOffer }
  | { code: 'not-promoted'; move: MoveOffer }
  | { code: 'no-check' }
  | { code: 'not-mate'; escape: MoveOffer }
  | { code: 'no-attack' }
  | { code: 'worse-odds'; chance: number; best: number }
  | { code: 'king-open'; exposures: Exposure[] }
  | { code: 'loses' };

export type Judgement =
  | { kind: 'open' }
  | { kind: 'right'; move?: MoveOffer | undefined }
  /** `reply` is how the other side would punish the move. */
  | { kind: 'wrong'; miss: Miss; move?: MoveOffer | undefined; reply?: MoveOffer | null };

const areSame = (one: Role[], other: Role[] = []): boolean => one.join() === other.join();

/** Null in a variant with dice, where no reply is sure. */
function replyTo(table: Table, move: MoveOffer): MoveOffer | null {
  const [future] = table.house ? [] : futuresOf(table, move);
  return future ? refutationOf(table, future.table) : null;
}

function mateMiss(table: Table, move: MoveOffer): Miss | null {
  if (move.san.endsWith('#')) return null;
  const [way] = move.san.endsWith('+')
    ? futuresOf(table, move).flatMap((future) => moveOffers(future.table))
    : [];
  return way ? { code: 'not-mate', escape: way } : { code: 'no-check' };
}

function oddsMiss(table: Table, { chance }: MoveOffer): Miss | null {
  if (chance === null) return { code: 'no-attack' };
  const best = Math.max(...moveOffers(table).map((each) => each.chance ?? 0));
  return chance < best ? { code: 'worse-odds', chance, best } : null;
}

function guardMiss(table: Table, move: MoveOffer): Miss | null {
  const exposures = exposuresOf(table, move);
  return leavesKingOpen(exposures) ? { code: 'king-open', exposures } : null;
}

function moveMiss(task: MoveTask, table: Table, move: MoveOffer): Miss | null {
  const { takes, by } = task;
  if (task.combines && move.kind !== 'combine') return { code: 'no-pair' };
  if (takes && !(move.kind === 'capture' && areSame(takes, move.met?.roles)))
    return { code: 'not-taken', wanted: takes, move };
  if (by && !areSame(by, move.traveller)) return { code: 'other-traveller', wanted: by, move };
  if (task.promotes && !move.promotion) return { code: 'not-promoted', move };
  if (task.losesNothing && replyTo(table, move)) return { code: 'loses' };
  return (
    (task.mates && mateMiss(table, move)) ||
    (task.bestOdds && oddsMiss(table, move)) ||
    (task.guardsKing && guardMiss(table, move)) ||
    null
  );
}

function judgeMove({ card, move: task = {} }: Lesson, table: Table, move: MoveOffer): Judgement {
  const miss: Miss | null =
    card && !table.playedThisTurn.includes(card.id)
      ? { code: 'card-unplayed', card: card.id }
      : moveMiss(task, table, move);
  return miss ? { kind: 'wrong', miss, move, reply: replyTo(table, move) } : { kind: 'right', move };
}

function judgeCard({ card, move }: Lesson, { pieces }: Table): Judgement {
  const bearer = pieces
    .flatMap(({ parts }) => parts)
    .find(({ equips }) => equips?.some(({ id }) => id === card?.id));
  if (card?.on && bearer && bearer.role !== card.on)
    return {
      kind: 'wrong',
      miss: { code: 'other-bearer', card: card.id, wanted: card.on, found: bearer.role },
    };
  return { kind: move ? 'open' : 'right' };
}

function judgeArmy(wanted: Placement, table: Table): Judgement {
  const found = rolesIn(pieceOn(table, wanted.square) ?? { parts: [] });
  return found.includes(wanted.role)
    ? { kind: 'right' }
    : { kind: 'wrong', miss: { code: 'misplaced', wanted, found } };
}

/** How a lesson stands after the last action on its board. */
export function judge(lesson: Lesson, { view, before, deeds }: Played): Judgement {
  const table = before.at(-1);
  if (!table) return { kind: 'open' };
  if (lesson.army) return judgeArmy(lesson.army, view);
  const played = deeds.at(-1)?.events.find((event) => event.type === 'move');
  const move = played && moveOffers(table).find(({ san }) => san === played.san);
  return move ? judgeMove(lesson, table, move) : judgeCard(lesson, view);
}

/** A right move, if a move is what the lesson needs next. */
export const rightMove = (lesson: Lesson, table: Table): MoveOffer | undefined =>
  lesson.card && !table.playedThisTurn.includes(lesson.card.id)
    ? undefined
    : moveOffers(table).find((move) => !moveMiss(lesson.move ?? {}, table, move));
