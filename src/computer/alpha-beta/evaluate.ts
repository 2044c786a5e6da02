import {
  BISHOP,
  BLACK,
  BORDER,
  firstRole,
  KING,
  KNIGHT,
  PAWN,
  ROOK,
  secondRole,
  WHITE,
} from '../../engine/board/cell.js';
import { fileAt, GRID, indexAt } from '../../engine/board/geometry.js';
import type { Position } from '../../engine/board/position.js';
import { goalLead } from '../goal.js';
import { distance, VALUES } from '../values.js';
import { scoreKing } from './king.js';
import { MODELS } from './models.js';
import { scorePair, scorePickUp } from './pairs.js';
import { rowsAhead, scorePawn } from './pawns.js';
import { type Placement, placementOf, placeOf } from './placement.js';
import { FULL_PHASE, Survey, shadeOf } from './survey.js';
import { placeTerms, TERM } from './terms.js';

const MINORS = (1 << BISHOP) | (1 << KNIGHT);

const carriesPawn = (cell: number): boolean => secondRole(cell) === PAWN && firstRole(cell) !== PAWN;

/** Scores positions of the variants that checkmate wins. */
export class Evaluator {
  readonly survey: Survey;
  private readonly placement: Placement;
  /** For each side, a bit for each colour of square that holds a bishop. */
  private readonly bishops = new Uint8Array(3);

  constructor(private readonly position: Position) {
    this.survey = new Survey(position);
    this.placement = placementOf(position.variant);
  }

  /** For the side on turn. */
  evaluate(): number {
    const { survey, position } = this;
    survey.begin();
    survey.count(position.turn, TERM.tempo, 1);
    this.scoreArmy(WHITE);
    this.scoreArmy(BLACK);
    this.scoreContact(WHITE);
    this.scoreContact(BLACK);
    const white = (survey.early * survey.phase + survey.late * (FULL_PHASE - survey.phase)) / FULL_PHASE;
    const score = (white * this.winnability(white > 0 ? WHITE : BLACK)) | 0;
    return ((position.turn === WHITE ? score : -score) + goalLead(position)) | 0;
  }

  /** Whether the side on turn has more than pawns, as of the last evaluation. */
  hasOfficers(): boolean {
    return this.survey.officers[this.position.turn]! > 0;
  }

  /** How much of a lead counts, from 0 to 1. */
  winnability(ahead: number): number {
    // Where mate is not the only way to win, any lead may tell.
    if (this.position.goal) return 1;
    const { survey, bishops } = this;
    const ours = survey.officers[ahead]!;
    const theirs = survey.officers[ahead ^ BORDER]!;
    const pawns = survey.pawnCount(ahead);
    if (pawns === 0 && ours - theirs < 400) return 0.125;
    const unlikeBishops =
      ours === VALUES[BISHOP] && theirs === ours && (bishops[WHITE]! ^ bishops[BLACK]!) === 3;
    if (unlikeBishops) return 0.5;
    return pawns === 1 && theirs > 0 && ours - theirs < 100 ? 0.7 : 1;
  }

  /** Where each part stands and what it reaches. This also finishes the survey. */
  private scoreArmy(side: number): void {
    const { survey, position } = this;
    this.bishops[side] = 0;
    for (let n = 0; n < survey.sizes[side]!; n++) {
      const index = survey.armies[side * GRID + n]!;
      const cell = position.cells[index]!;
      this.scorePart(side, firstRole(cell), index);
      if (!secondRole(cell)) continue;
      // A carried pawn counts as still at home, since `scorePair` counts the moves that it needs.
      const home = indexAt(fileAt(index), position.geometry.pawnRank[side]!);
      this.scorePart(side, secondRole(cell), carriesPawn(cell) ? home : index);
    }
    if (this.bishops[side] === 3) survey.count(side, TERM.bishops, 1);
  }

  private scorePart(side: number, role: number, index: number): void {
    const { survey, placement } = this;
    if (survey.trace)
      for (const term of placeTerms(this.position.variant, side, role, index)) survey.count(side, term, 1);
    else {
      const place = placeOf(side, role, index);
      survey.add(side, placement.early[place]!, placement.late[place]!);
    }
    if (role !== KING && role !== PAWN) this.scoreOfficer(side, role, index);
  }

  private scoreOfficer(side: number, role: number, index: number): void {
    const { survey } = this;
    const { pawns } = survey;
    const { kings } = this.position;
    const theirFile = (side ^ BORDER) * 16 + (index & 15);
    const model = MODELS[role]!;
    const reach = survey.sweep(side, role, index);
    survey.count(side, TERM.reach + model, reach);
    if (reach < 8) survey.count(side, TERM.cramped + 8 * model + reach, 1);
    survey.count(side, TERM.withPawns + model, survey.pawnCount(side) - 5);
    survey.count(side, TERM.fromOwnKing + model, distance(index, kings[side]!) - 3);
    survey.count(side, TERM.fromOtherKing + model, distance(index, kings[side ^ BORDER]!) - 5);
    if (survey.isPawnGuarded(index, side)) {
      const canBeChased = (pawns[theirFile - 1]! | pawns[theirFile + 1]!) & rowsAhead(side, index);
      survey.count(side, (canBeChased ? TERM.guardedPiece : TERM.outpost) + model, 1);
    }
    if (role === ROOK && !pawns[side * 16 + (index & 15)])
      survey.count(side, pawns[theirFile] ? TERM.halfOpenFile : TERM.openFile, 1);
    if (role !== BISHOP) return;
    const colour = shadeOf(index);
    this.bishops[side]! |= 1 << colour;
    survey.count(side, TERM.pawnsOnBishopColour, survey.pawnCounts[2 * side + colour]!);
  }

  /** What depends on both sides' attacks. */
  private scoreContact(side: number): void {
    const { survey, position } = this;
    const { attacks } = survey;
    const { pairs } = position.variant;
    for (let n = 0; n < survey.sizes[side]!; n++) {
      const index = survey.armies[side * GRID + n]!;
      const cell = position.cells[index]!;
      const role = firstRole(cell);
      if (role === KING) scoreKing(survey, side, index);
      else if (role === PAWN) scorePawn(survey, side, index);
      if (secondRole(cell)) scorePair(survey, side, index);
      else if (pairs && role === PAWN) scorePickUp(survey, side, index);
      const threats = attacks[(side ^ BORDER) * GRID + index]!;
      if (threats === 0 || role === KING) continue;
      const victim = 2 * MODELS[role]! + Number(side === position.turn);
      if (threats & (1 << PAWN)) survey.count(side, TERM.attackedByPawn + victim, 1);
      else if (threats & MINORS) survey.count(side, TERM.attackedByMinor + victim, 1);
      else if (threats & (1 << ROOK)) survey.count(side, TERM.attackedByRook + victim, 1);
      if (attacks[side * GRID + index] === 0) survey.count(side, TERM.hanging + victim, 1);
    }
  }
}
