import { roleCode, sideOf } from '../../engine/board/cell.js';
import { NUMBERED_CARDS } from '../../engine/cards/card-numbers.js';
import { cardOf } from '../../engine/cards/index.js';
import type { Layout } from '../../engine/rules/layout.js';
import type { Card, GameState } from '../../engine/state/table.js';
import { COLORS } from '../../engine/vocabulary.js';
import * as at from './addresses.js';
import { boardTypeOf, KIND_BY_CODE } from './kinds.js';
import { CARD_SLOTS, IN_HAND, KINDS, ON_FIELD, WORN, WORN_BY } from './rows.js';
import { extrasOf } from './worth.js';

const SLOTS = new Map(NUMBERED_CARDS.slice(0, CARD_SLOTS - 1).map((id, slot) => [id, slot]));
const slotOf = ({ id }: Card): number => SLOTS.get(id) ?? CARD_SLOTS - 1;

/** What the network is told of the board and the cards, which stays the same through one search. */
export function settingOf({ table, secrets }: GameState, { position, tagged }: Layout): Int16Array {
  const { variant, geometry } = position;
  const setting = new Int16Array(at.SETTING_SIZE);
  setting[at.FILES] = variant.files;
  setting[at.RANKS] = variant.ranks;
  setting[at.BOARD_TYPE] = boardTypeOf(variant);
  for (let n = 0; n < geometry.leapSteps.length; n++) {
    setting[at.LEAPS + 2 * n] = geometry.leapSteps[n]!;
    setting[at.LEAPS + 2 * n + 1] = 31 - Math.clz32(geometry.leapPowers[n]!);
  }
  // A fleeting card is gone by the end of most lines.
  const lasting = (cards: Card[] = []) => cards.filter(({ id }) => !cardOf(table, id).fleeting).map(slotOf);
  const list = (place: number, room: number, first: number, rows: number[]) => {
    setting[place] = first;
    for (let n = 0; n < Math.min(rows.length, room - 2); n++) setting[place + 1 + n] = rows[n]!;
  };
  for (const color of COLORS) {
    const hand = secrets.hands[color].map((card) => IN_HAND + slotOf(card));
    const field = lasting(table.fields[color]).map((slot) => ON_FIELD + slot);
    list(at.HOLDINGS + at.HOLDING * (sideOf(color) - 1), at.HOLDING, hand.length, hand.concat(field));
  }
  for (const [index, part] of tagged.entries()) {
    const kind = KIND_BY_CODE[roleCode(part.role)]!;
    const rows: number[] = [];
    for (const slot of lasting(part.equips)) rows.push(WORN + slot, WORN_BY + slot * KINDS + kind);
    const place = at.GEAR + (index + 1) * at.GEAR_SIZE;
    for (const { id } of part.equips ?? []) {
      const { strikesFromAfar, savesOnce } = cardOf(table, id);
      setting[place]! |= (strikesFromAfar ? at.STRIKES_FROM_AFAR : 0) | (savesOnce ? at.IS_SAVED_ONCE : 0);
    }
    list(place + 1, at.GEAR_SIZE - 1, extrasOf(table, part), rows);
  }
  return setting;
}
