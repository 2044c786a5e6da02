import { cardFace } from '../../engine/cards/index.js';
import { signed } from '../../engine/dice/dice-table.js';
import { bonusOf } from '../../engine/dice/roll.js';
import { pieceName } from '../../engine/pairs.js';
import type { View } from '../../engine/rules/view.js';
import type { Battle, Fighter, GameEvent, Roll } from '../../engine/state/events.js';
import { capitalize } from '../../engine/vocabulary.js';
import { battleVerdict, bonusWords } from '../../words/battles.js';
import { cardSprite } from '../art/cards.js';
import { dieSprite } from '../art/dice.js';
import { glyphChip } from '../art/glyph.js';
import { fillRounded, label, pill, shortened } from '../art/text.js';
import { type Band, centred, gap, inRow, rowWidth, type Sprite, WIDTH } from '../picture.js';
import type { Tone } from '../theme.js';
import { MARGIN } from './players.js';

/** The post's text lists every roll. The picture keeps the last few, so that the board stays its largest part. */
const MAX_ROLLS = 5;

const RULE: Sprite = {
  key: 'rule',
  width: WIDTH - 2 * MARGIN,
  height: 2,
  paint: (brush, theme) => fillRounded(brush, 0, 0, WIDTH, 2, 0, theme.panel),
};

function facing(left: Sprite[], middle: Sprite[], right: Sprite[], height: number): Band {
  const rightTiles = inRow(right, WIDTH - MARGIN - rowWidth(right, 8), height, 8);
  return {
    height,
    tiles: [...inRow(left, MARGIN, height, 8), ...centred(middle, height).tiles, ...rightTiles],
  };
}

function lastRolls<T>(rolls: T[], band: (roll: T, isLast: boolean) => Band): Band[] {
  const earlier = rolls.length - MAX_ROLLS;
  const note = earlier > 0 ? [centred([label(`${earlier} earlier, in the text`, 21, 'dim')], 30)] : [];
  return [
    ...note,
    ...rolls.slice(-MAX_ROLLS).map((roll, index, shown) => band(roll, index === shown.length - 1)),
  ];
}

function thrown(fighter: Fighter, faces: number[], total: number, tone: Tone): Sprite[] {
  const bonus = bonusOf(fighter);
  const dice = faces.map((face, index) => dieSprite(fighter.dice[index] ?? 0, face, tone));
  return [...dice, ...(bonus ? [label(signed(bonus), 26, 'dim')] : []), label(`= ${total}`, 34)];
}

const ROLL_WORDS: Record<Roll['result'], string> = {
  tie: 'tie',
  hold: 'holds',
  'highest-faces': 'top faces',
  win: 'wins',
};

function battleBands(battle: Battle): Band[] {
  const { attacker, defender } = battle;
  const name = (fighter: Fighter) => capitalize(pieceName(fighter.roles));
  const bonuses = ({ bonuses }: Fighter) => {
    const text = bonuses.map(bonusWords).join(', ');
    return text ? [label(shortened(text, 21, 360), 21, 'dim')] : [];
  };
  const rollBand = (roll: Roll, isLast: boolean) =>
    facing(
      thrown(attacker, roll.attack, roll.attackTotal, isLast ? 'gold' : 'dim'),
      [label(isLast ? ROLL_WORDS[roll.result] : `${ROLL_WORDS[roll.result]}, again`, 21, 'dim')],
      thrown(defender, roll.defence, roll.defenceTotal, isLast ? 'blue' : 'dim'),
      70,
    );
  return [
    facing(
      [glyphChip(attacker.roles, attacker.color, 64), label(name(attacker), 28), label('ATK', 22, 'gold')],
      [label('vs', 24, 'dim')],
      [label('DEF', 22, 'blue'), label(name(defender), 28), glyphChip(defender.roles, defender.color, 64)],
      76,
    ),
    ...(attacker.bonuses.length + defender.bonuses.length > 0
      ? [facing(bonuses(attacker), [], bonuses(defender), 30)]
      : []),
    ...lastRolls(battle.rolls, rollBand),
    centred([pill(capitalize(battleVerdict(battle)), 26, battle.outcome === 'held' ? 'blue' : 'gold')], 54),
  ];
}

function bandsFor(view: View, event: GameEvent): Band[] {
  if (event.type === 'battle') return battleBands(event);
  if (event.type === 'card') {
    const sprite = cardSprite(cardFace(view, event.card));
    return [centred([sprite], sprite.height + 8)];
  }
  if (event.type !== 'rolloff') return [];
  return lastRolls(event.rolls, ({ white, black }, isLast) =>
    facing(
      [glyphChip(['king'], 'white', 64), dieSprite(6, white, white > black ? 'gold' : 'dim')],
      [
        isLast
          ? pill(`${capitalize(event.winner)} wins the roll-off`, 26, 'gold')
          : label('tie, again', 21, 'dim'),
      ],
      [dieSprite(6, black, black > white ? 'gold' : 'dim'), glyphChip(['king'], 'black', 64)],
      72,
    ),
  );
}

/** What has just happened that the board cannot show: a roll-off, a battle or a card. */
export function happeningBands(view: View, events: readonly GameEvent[]): Band[] {
  const bands = events.flatMap((event) => bandsFor(view, event));
  return bands.length > 0 ? [centred([RULE], 10), gap(2), ...bands] : [];
}
