import {
  colorOf,
  MAX_TAG,
  makeCell,
  makePair,
  partsOf,
  roleCode,
  roleOf,
  sideOf,
  TAG_SHIFT,
  TRAITS,
} from '../board/cell.js';
import { indexOf, squareAt } from '../board/geometry.js';
import { Position } from '../board/position.js';
import { cardOf } from '../cards/index.js';
import type { Part, Piece, Table } from '../state/table.js';
import { variantOf } from '../variants/index.js';
import { byColor, COLORS, type Color } from '../vocabulary.js';

/** A table as the move generator sees it. A part with more than a role is `tagged[tag - 1]`. */
export interface Layout {
  position: Position;
  tagged: Part[];
}

function traitsOf(table: Table, color: Color, part: Part): number {
  let traits = part.frozen ? TRAITS.frozen : 0;
  for (const { id } of part.equips?.concat(table.fields[color]) ?? table.fields[color]) {
    const trait = cardOf(table, id).traitFor?.(part.role);
    if (trait) traits |= TRAITS[trait];
  }
  return traits;
}

export function layOut(table: Table): Layout {
  const position = new Position(variantOf(table.variant));
  const tagged: Part[] = [];
  function encode(color: Color, part: Part | undefined): number {
    if (!part) return 0;
    const tag = part.equips?.length || part.fatigue || part.frozen || part.wounded ? tagged.push(part) : 0;
    if (tag > MAX_TAG) throw new Error(`More than ${MAX_TAG} pieces carry equips or fatigue`);
    return roleCode(part.role) | traitsOf(table, color, part) | (tag << TAG_SHIFT);
  }
  for (const { square, color, parts } of table.pieces) {
    const first = encode(color, parts[0]);
    const second = encode(color, parts[1]);
    const side = sideOf(color);
    position.put(indexOf(square), second ? makePair(side, first, second) : makeCell(side, first));
  }
  position.turn = sideOf(table.turn);
  position.castling = table.castling;
  position.enPassant = table.enPassant ? indexOf(table.enPassant) : 0;
  position.halfmoves = table.halfmoves;
  position.moveNumber = table.moveNumber;
  if (table.tallies) for (const color of COLORS) position.addToTally(sideOf(color), table.tallies[color]);
  return { position, tagged };
}

export const partsIn = ({ tagged }: Layout, cell: number): Part[] =>
  partsOf(cell).map((part) =>
    part >> TAG_SHIFT ? { ...tagged[(part >> TAG_SHIFT) - 1], role: roleOf(part) } : { role: roleOf(part) },
  );

export function pieceAt(layout: Layout, index: number): Piece | null {
  const cell = layout.position.cells[index] ?? 0;
  const side = cell & 3;
  return side === 1 || side === 2
    ? { square: squareAt(index), color: colorOf(cell), parts: partsIn(layout, cell) }
    : null;
}

/** The fields of a table that a layout holds. */
export function readBack(layout: Layout) {
  const { position } = layout;
  const { geometry, turn, castling, enPassant, halfmoves, moveNumber } = position;
  const pieces: Piece[] = [];
  for (const index of geometry.squares) {
    const piece = pieceAt(layout, index);
    if (piece) pieces.push(piece);
  }
  return {
    pieces,
    turn: colorOf(turn),
    castling,
    enPassant: enPassant ? squareAt(enPassant) : null,
    halfmoves,
    moveNumber,
    ...(position.goal?.scores && { tallies: byColor((color) => position.tallyOf(sideOf(color))) }),
  } satisfies Partial<Table>;
}
