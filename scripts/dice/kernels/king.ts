// AssemblyScript: the facts of a king's safety. `ours` and `theirs` are the two sides' reach.
import { COUNT_SHIFT, FLIGHT_COUNT, FOUND_AT, LEAPS, POWERS_AT } from '../../../src/computer/dice/addresses';
import {
  FLIGHTS,
  KING_KIND,
  MILITIA_KIND,
  OPEN_LINE,
  OPEN_TO,
  QUEEN_KIND,
  RING,
  SCREEN,
} from '../../../src/computer/dice/rows';
import {
  BORDER,
  cellAt,
  DIAGONAL,
  forwardOf,
  kindOf,
  MARCHES,
  note,
  noteIf,
  ofRole,
  PAWN_BIT,
  reachAt,
  STRAIGHT,
  setting,
} from './board';

const KING_BIT = PAWN_BIT << KING_KIND;
/** The powers of a leap to the next square, and of a knight's. */
const NEXT_STRAIGHT = 8;
const NEXT_DIAGONAL = 16;
const KNIGHTLY = 64;

/** As the side sees them: ahead, two to the sides and back, then two diagonals ahead and two back. */
function stepOf(way: i32, side: i32): i32 {
  const step: i32 = i8((way < 4 ? u32(0xf0ff0110) : u32(0xeff10f11)) >> (8 * (way & 3)));
  return side === 1 ? step : -step;
}

/** Mirror images count as one direction. */
function directionOf(way: i32): i32 {
  return (0x44332110 >> (4 * way)) & 7;
}

/** `way` is from 0 to 10. */
function checkRow(way: i32, square: i32, ours: usize, theirs: usize, flights: i32): i32 {
  const guards = reachAt(ours, square);
  const isBacked = reachAt(theirs, square) >> COUNT_SHIFT > 1;
  const isKingsAlone = guards >> COUNT_SHIFT === 1 && (guards & KING_BIT) !== 0;
  const safety = guards === 0 ? 0 : !isKingsAlone ? 3 : isBacked ? 1 : 2;
  return OPEN_TO + ((way * 4 + safety) * 2 + i32(cellAt(square) !== 0)) * 4 + min(3, flights);
}

/** Adds to the list that ends at `start`, and returns its new end. */
export function noteKing(start: usize, side: i32, king: i32, ours: usize, theirs: usize): usize {
  const other = side ^ BORDER;
  let end = start;
  let flights = 0;
  for (let way = 0; way < 8; way++) {
    const at = king + stepOf(way, side);
    const cell = cellAt(at);
    const owner = cell & BORDER;
    const kind = kindOf(cell);
    const attackers = min(2, reachAt(theirs, at) >> COUNT_SHIFT);
    const own = select(2, 3, (i32(kind === 0) | i32(kind >= MILITIA_KIND)) !== 0);
    const what = select(own, select(4, 1, owner !== 0), owner === side);
    const state = (what * 3 + attackers) * 2 + i32(reachAt(ours, at) >> COUNT_SHIFT > 1);
    end = note(end, RING + directionOf(way) * 30 + select(0, state, owner === BORDER));
    flights += i32((attackers | (cell & side)) === 0);
  }
  end = note(end, FLIGHTS + 2 * flights + i32(reachAt(theirs, king) !== 0));
  store<i32>(FOUND_AT + 4 * FLIGHT_COUNT, flights);

  for (let way = 0; way < 8; way++) {
    const step = stepOf(way, side);
    const line = way >> 2;
    const slide = line ? DIAGONAL : STRAIGHT;
    let powers = slide | (line ? NEXT_DIAGONAL : NEXT_STRAIGHT);
    let length = 0;
    let at = king + step;
    for (; !(cellAt(at) & other); at += step) {
      const reach = reachAt(theirs, at);
      if (reach & powers) {
        const how = 4 * i32(length === 0) + 2 * line + i32((reach & (PAWN_BIT << QUEEN_KIND)) !== 0);
        end = note(end, checkRow(how, at, ours, theirs, flights));
      }
      if (cellAt(at) !== 0) break;
      powers = slide;
      length++;
    }
    end = noteIf(end, OPEN_LINE + 4 * directionOf(way) + min(3, length >> 1), length > 1);
    const screen = cellAt(at);
    if ((screen & BORDER) === BORDER) continue;
    do at += step;
    while (cellAt(at) === 0);
    const behind = cellAt(at);
    const slides = (ofRole(POWERS_AT, (behind >> 2) & 15) | ofRole(POWERS_AT, (behind >> 17) & 15)) & slide;
    if ((behind & BORDER) === other && slides)
      end = note(end, SCREEN + (kindOf(screen) * 2 + i32((screen & BORDER) === other)) * 2 + line);
  }

  for (let leap = LEAPS; setting(leap); leap += 2) {
    const at = (king + setting(leap)) & 255;
    const power = 1 << setting(leap + 1);
    if (reachAt(theirs, at) & power && !(cellAt(at) & other))
      end = note(end, checkRow(power === KNIGHTLY ? 8 : 9, at, ours, theirs, flights));
  }

  const forward = forwardOf(side);
  for (let at = king + forward - 1; at <= king + forward + 1; at += 2) {
    if (cellAt(at) & other) continue;
    const pawn = cellAt(at + forward);
    const pushes = (pawn & BORDER) === other && ofRole(POWERS_AT, (pawn >> 2) & 15) === MARCHES;
    if (reachAt(theirs, at) & MARCHES || (cellAt(at) ? (reachAt(theirs, at) & PAWN_BIT) !== 0 : pushes))
      end = note(end, checkRow(10, at, ours, theirs, flights));
  }
  return end;
}
