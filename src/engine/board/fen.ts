import { lettersOf } from '../pairs.js';
import type { Variant } from '../variants/variant.js';
import { accept, combines, type Result, refuse, roleIn } from '../vocabulary.js';
import { BLACK, makeCell, makePair, roleCode, rolesOf, WHITE } from './cell.js';
import type { FenRefusal } from './fen-refusal.js';
import { indexAt, indexOf, isOnBoard, squareAt } from './geometry.js';
import { impossibility } from './impossible.js';
import { legalEnPassant } from './legal.js';
import { Position } from './position.js';

const RIGHTS = [...'KQkq'];
const MAX_LENGTH = 1000;

function parseCell(variant: Variant, text: string): Result<number, FenRefusal> {
  const letters = text.length > 1 ? text.slice(1, -1) : text;
  const roles = [...letters].flatMap((letter) => roleIn(variant, letter) ?? []);
  const [first, second] = roles;
  if (!first || roles.length < letters.length)
    return refuse({ code: 'fen-piece', text, variant: variant.id });
  const side = letters === letters.toUpperCase() ? WHITE : BLACK;
  if (text.length === 1) return accept(makeCell(side, roleCode(first)));
  if (!variant.pairs) return refuse({ code: 'fen-no-pairs', text, variant: variant.id });
  if (!second || roles.length > 2) return refuse({ code: 'fen-pair', text, fault: 'size' });
  if (side === BLACK && letters !== letters.toLowerCase())
    return refuse({ code: 'fen-pair', text, fault: 'colors' });
  if (!roles.every(combines)) return refuse({ code: 'fen-pair', text, fault: 'parts' });
  return accept(makePair(side, roleCode(first), roleCode(second)));
}

function parseBoard(variant: Variant, board: string): Result<Position, FenRefusal> {
  const position = new Position(variant);
  const rows = board.split('/');
  if (rows.length !== variant.ranks) {
    return refuse({ code: 'fen-ranks', count: rows.length, wanted: variant.ranks, variant: variant.id });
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
    if (file !== variant.files)
      return refuse({ code: 'fen-files', rank: rank + 1, count: file, wanted: variant.files });
  }
  return accept(position);
}

/** The fields, as they come from a link, a sentence, a PGN tag or an EPD line. */
const fieldsOf = (fen: string): string[] =>
  fen
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/%20|[_+\s]/g, ' ')
    .replace(/^ *\[?FEN\b:?/i, '')
    .replace(/ (?!kq )(c\d(?= ")|[a-z]{2,}) [^;]*;.*$/, '')
    .replace(/^[ "'`“”‘’]+|[ "'`“”‘’;,.\]]+$/g, '')
    .split(/ +/);

/** Reads a position that could arise in this variant. Any fields after the board may be left out. */
export function parseFen(variant: Variant, fen: string): Result<Position, FenRefusal> {
  if (fen.length > MAX_LENGTH) return refuse({ code: 'fen-too-long', limit: MAX_LENGTH });
  const fields = fieldsOf(fen);
  const [board = '', turn = 'w', castling = '-', enPassant = '-', halfmoves = '0', moveNumber = '1'] = fields;
  if (!board.includes('/') || fields.length > 6) return refuse({ code: 'fen-fields' });
  const parsed = parseBoard(variant, board);
  if (!parsed.ok) return parsed;
  if (!/^[wb]$/i.test(turn)) return refuse({ code: 'fen-field', field: 'turn', text: turn });
  if (!/^(-|(?!.*(.).*\2)[KQkq]+)$/.test(castling))
    return refuse({ code: 'fen-field', field: 'castling', text: castling });
  if (enPassant !== '-' && !isOnBoard(variant, enPassant))
    return refuse({ code: 'fen-field', field: 'en-passant', text: enPassant });
  const badCounter = [halfmoves, moveNumber].find((counter) => !/^\d{1,6}$/.test(counter));
  if (badCounter) return refuse({ code: 'fen-field', field: 'counter', text: badCounter });

  const position = parsed.value;
  position.turn = turn.toLowerCase() === 'w' ? WHITE : BLACK;
  position.castling = RIGHTS.reduce(
    (bits, letter, n) => (castling.includes(letter) ? bits | (1 << n) : bits),
    0,
  );
  // Board editors write KQkq whatever stands in the corners.
  if (variant.check) position.castling &= position.possibleCastling();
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
