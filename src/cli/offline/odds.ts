import { parseDice } from '../../engine/dice/dice-table.js';
import { percent, winChance } from '../../engine/dice/odds.js';
import { say } from '../../service/files.js';
import { orFail } from '../../service/host-error.js';
import { inWords } from './coded.js';
import { diceRefusalWords } from './dice-record-faults.js';

export function odds(attackText: string, defenceText: string): void {
  const attack = orFail(inWords(parseDice(attackText), diceRefusalWords));
  const defence = orFail(inWords(parseDice(defenceText), diceRefusalWords));
  say(percent(winChance(attack.dice, defence.dice, attack.bonus - defence.bonus)));
}
