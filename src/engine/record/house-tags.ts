import { isCardId } from '../cards/index.js';
import { makeDice, parseDice } from '../dice/dice-table.js';
import { currentHouse } from '../rules/start.js';
import type { HouseValues } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import { accept, type Result, ROLE_LETTERS, ROLES, refuse, roleOfLetter } from '../vocabulary.js';
import type { DiceRecordRefusal } from './dice-record-refusal.js';

const MAX_CARDS = 500;

export const makeHouseTags = ({ dice, deck, fatigue }: HouseValues): Record<string, string> => ({
  Dice: ROLES.flatMap((role) => {
    const own = dice[role];
    return own ? `${ROLE_LETTERS[role]}:${makeDice(own.attack)}/${makeDice(own.defence)}` : [];
  }).join(' '),
  Deck: deck.map(({ id, copies, power }) => `${id}:${copies}${power ? `:${power}` : ''}`).join(' '),
  Fatigue: fatigue ? 'on' : 'off',
});

const wordsOf = (tag: string | undefined): string[] => tag?.split(' ').filter(Boolean) ?? [];

/** The house values that a record states, and today's for any that it leaves out. */
export function parseHouseTags(
  variant: Variant,
  tags: Map<string, string>,
): Result<HouseValues | null, DiceRecordRefusal> {
  const today = currentHouse(variant, tags.get('Fatigue') === 'on');
  if (!today) return accept(null);
  const dice = { ...today.dice };
  for (const word of wordsOf(tags.get('Dice'))) {
    const [letter = '', attackText = '', defenceText = ''] = word.split(/[:/]/);
    const role = roleOfLetter(letter);
    const attack = attackText === 'none' ? accept({ dice: [] }) : parseDice(attackText);
    const defence = parseDice(defenceText);
    if (!role || !attack.ok || !defence.ok) return refuse({ code: 'bad-dice-tag', word });
    dice[role] = { attack: attack.value.dice, defence: defence.value.dice };
  }
  const deck: HouseValues['deck'] = [];
  for (const word of wordsOf(tags.get('Deck'))) {
    const [, id = '', copies, power = '0'] = /^([a-z-]+):(\d\d?)(?::(\d\d?))?$/.exec(word) ?? [];
    if (!isCardId(id)) return refuse({ code: 'bad-deck-tag', tag: 'Deck', word });
    deck.push({ id, copies: Number(copies), power: Number(power) });
  }
  if (deck.reduce((total, { copies }) => total + copies, 0) > MAX_CARDS)
    return refuse({ code: 'deck-too-large', tag: 'Deck', limit: MAX_CARDS });
  return accept({ dice, deck: tags.has('Deck') ? deck : today.deck, fatigue: today.fatigue });
}
