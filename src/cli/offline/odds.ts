import { parseDice } from '../../engine/dice/dice-table.js';
import { percent, winChance } from '../../engine/dice/odds.js';
import { say } from '../../service/files.js';
import { orFail } from '../../service/host-error.js';

export function odds(attackText: string, defenceText: string): void {
  const attack = orFail(parseDice(attackText));
  const defence = orFail(parseDice(defenceText));
  say(percent(winChance(attack.dice, defence.dice, attack.bonus - defence.bonus)));
}
