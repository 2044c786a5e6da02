import { lettersOf, pairsOf } from '../pairs.js';
import type { Variant } from '../variants/index.js';
import { accept, quoted, type Result, refuse, roleIn } from '../vocabulary.js';
import { BLACK, makeCell, makePair, roleCode, rolesOf, WHITE } from './cell.js';
import { indexAt, indexOf, isOnBoard, squareAt } from './geometry.js';
import { impossibility } from './impossible.js';
import { legalEnPassant } from './legal.js';
import { Position } from './position.js';

const RIGHTS = [...'KQkq'];
const MAX_LENGTH = 1000;

function parseCell(variant: Variant, text: string): Result<number> {
  const letters = text.length > 1 ? text.slice(1, -1) : text;
  const roles = [...letters].flatMap((letter) => roleIn(variant, letter) ?? []);
  const [first, second] = roles;
  if (!first || roles.length < letters.length)
    return refuse(`${quoted(text)} is not a piece in ${variant.name}`);
  const side = letters === letters.toUpperCase() ? WHITE : BLACK;
  if (text.length === 1) return accept(makeCell(side, roleCode(first)));
  if (!variant.pairs)
    return refuse(`${quoted(text)} is a pair, and pieces do not combine in ${variant.name}`);
  if (!second || roles.length > 2) return refuse(`${quoted(text)} is no pair: a pair has two parts`);
  if (side === BLACK && letters !== letters.toLowerCase())
    return refuse(`${quoted(text)} mixes both colours`);
  if (!pairsOf(variant.roles).some((pair) => lettersOf(pair) === lettersOf([first, second]))) {
    return refuse(`${quoted(text)} is no pair: kings and tokens never combine`);
  }
  return accept(makePair(side, roleCode(first), roleCode(second)));
}

function parseBoard(variant: Variant, board: string): Result<Position> {
  const position = new Position(variant);
  const rows = board.split('/');
  if (rows.length !== variant.ranks) {
    return refuse(`the board has ${rows.length} ranks, and ${variant.name} has ${variant.ranks}`);
  }
  for (const [rank, row] of rows.reverse().entries()) {
    let file = 0;
    for (const token of row.match(/[1-9]\d?|\([^()]*\)|./gs) ?? []) {
      if (/^[1-9]/.test(token)) {
        file += Number(token);
        continue;
      }
      const cell = parseCell(variant, token);
      if (!cell.ok) return cell;
      if (file < variant.files) position.put(indexAt(file, rank), cell.value);
      file++;
    }
    if (file !== variant.files) return refuse(`rank ${rank + 1} has ${file} squares, not ${variant.files}`);
  }
  return accept(position);
}

/** Reads a position that could arise in this variant. The two counters may be left out. */
export function parseFen(variant: Variant, fen: string): Result<Position> {
  if (fen.length > MAX_LENGTH) return refuse(`it is longer than ${MAX_LENGTH} characters`);
  const fields = fen.trim().split(/\s+/);
  const [board = '', turn, castling = '', enPassant = '', halfmoves = '0', moveNumber = '1'] = fields;
  if (fields.length < 4 || fields.length > 6) {
    return refuse('a FEN has six fields: board, turn, castling, en passant, half-moves and move number');
  }
  const parsed = parseBoard(variant, board);
  if (!parsed.ok) return parsed;
  if (turn !== 'w' && turn !== 'b') return refuse(`the turn is ${quoted(turn ?? '')}, not w or b`);
  if (!/^(-|(?!.*(.).*\2)[KQkq]+)$/.test(castling)) {
    return refuse(`the castling rights are ${quoted(castling)}, not - or letters from KQkq`);
  }
  if (enPassant !== '-' && !isOnBoard(variant, enPassant)) {
    return refuse(`the en passant field is ${quoted(enPassant)}, not - or a square`);
  }
  const badCounter = [halfmoves, moveNumber].find((counter) => !/^\d{1,6}$/.test(counter));
  if (badCounter) return refuse(`the counter ${quoted(badCounter)} is not a whole number below a million`);

  const position = parsed.value;
  position.turn = turn === 'w' ? WHITE : BLACK;
  position.castling = RIGHTS.reduce(
    (bits, letter, n) => (castling.includes(letter) ? bits | (1 << n) : bits),
    0,
  );
  position.enPassant = enPassant === '-' ? 0 : indexOf(enPassant);
  position.halfmoves = Number(halfmoves);
  position.moveNumber = Math.max(1, Number(moveNumber));
  const reason = impossibility(position);
  return reason ? refuse(reason) : parsed;
}

function makeCellText(cell: number): string {
  if (cell === 0) return '1';
  const letters = lettersOf(rolesOf(cell));
  const text = letters.length > 1 ? `(${letters})` : letters;
  return cell & WHITE ? text : text.toLowerCase();
}

export function makeFen(position: Position): string {
  const { files, ranks } = position.variant;
  const rows = Array.from({ length: ranks }, (_, rank) =>
    Array.from({ length: files }, (_, file) => makeCellText(position.cells[indexAt(file, rank)]!))
      .join('')
      .replace(/1+/g, (run) => String(run.length)),
  );
  const enPassant = legalEnPassant(position);
  return [
    rows.reverse().join('/'),
    position.turn === WHITE ? 'w' : 'b',
    RIGHTS.filter((_, n) => position.castling & (1 << n)).join('') || '-',
    enPassant ? squareAt(enPassant) : '-',
    position.halfmoves,
    position.moveNumber,
  ].join(' ');
}
