import { makeDice, parseDice } from '../dice/dice-table.js';
import { currentHouse, type GameOpening } from '../rules/start.js';
import type { GameState, HouseValues } from '../state/table.js';
import type { Variant } from '../variants/index.js';
import { accept, type Result, ROLE_LETTERS, ROLES, refuse, roleOfLetter } from '../vocabulary.js';
import { makeDeckHashTags } from './deck-hashes.js';
import { makeDeckTags, parseDeckTags, wordsOf } from './deck-tags.js';
import type { DiceRecordRefusal } from './dice-record-refusal.js';

export const makeHouseTags = (
  { dice, fatigue, lives }: HouseValues,
  state: GameState,
): Record<string, string> => ({
  Dice: ROLES.flatMap((role) => {
    const own = dice[role];
    return own ? `${ROLE_LETTERS[role]}:${makeDice(own.attack)}/${makeDice(own.defence)}` : [];
  }).join(' '),
  ...makeDeckTags(state),
  ...makeDeckHashTags(state),
  Fatigue: fatigue ? 'on' : 'off',
  ...(lives && { Lives: String(lives) }),
});

/** The house values and decks that a record states, and its rules' own for any that it leaves out. */
export function parseHouseTags(
  variant: Variant,
  tags: Map<string, string>,
  rules: number,
): Result<Pick<GameOpening, 'house' | 'deck' | 'ownDecks'>, DiceRecordRefusal> {
  const lives = tags.get('Lives') ?? '1';
  const today = currentHouse(variant, tags.get('Fatigue') === 'on', Number(lives), rules);
  if (!today) return accept({ house: null });
  if (lives !== '1' && lives !== '2') return refuse({ code: 'bad-lives-tag', text: lives });
  const dice = { ...today.dice };
  for (const word of wordsOf(tags.get('Dice'))) {
    const [letter = '', attackText = '', defenceText = ''] = word.split(/[:/]/);
    const role = roleOfLetter(letter);
    const attack = attackText === 'none' ? accept({ dice: [] }) : parseDice(attackText);
    const defence = parseDice(defenceText);
    if (!role || !attack.ok || !defence.ok) return refuse({ code: 'bad-dice-tag', word });
    dice[role] = { attack: attack.value.dice, defence: defence.value.dice };
  }
  const powers = { ...today.powers };
  const decks = parseDeckTags(tags, powers);
  return decks.ok ? accept({ house: { ...today, dice, powers }, ...decks.value }) : decks;
}
