import { makeTotal, signed } from '../../engine/dice/dice-table.js';
import { bonusOf } from '../../engine/dice/roll.js';
import type { Battle, Fighter, GameEvent } from '../../engine/state/events.js';
import { COLORS } from '../../engine/vocabulary.js';
import { cardNoun, colorNoun, pieceNoun } from '../../phrases/nouns.js';
import { phrase } from '../../phrases/phrase.js';
import { say, sayTitle } from '../../words/say.js';
import { dieSprite } from '../art/dice.js';
import { glyphChip } from '../art/glyph.js';
import { fillRounded, label, wrapped, write } from '../art/text.js';
import { SMALL_TEXT, type Sprite, space } from '../picture.js';
import type { Tone } from '../theme.js';

/** Sprites side by side, in the middle of the panel. */
export type PanelRow = Sprite[];

/** A wide panel is also a tall one. */
const dieFor = (width: number): number => (width > 170 ? 84 : 64);
const CHIP = 50;
const VERDICT_SIZE = 28;

function banner(text: string, width: number, tone: Tone): PanelRow {
  const lines = wrapped(text, VERDICT_SIZE, width - 8);
  const height = 14 + 32 * lines.length;
  const paint: Sprite['paint'] = (brush, theme) => {
    fillRounded(brush, 0, 0, width, height, 12, theme[tone]);
    for (const [row, line] of lines.entries())
      write(brush, line, width / 2, 22 + 32 * row, VERDICT_SIZE, theme.ink, 'center', width - 8);
  };
  return [{ key: `banner ${width} ${tone} ${text}`, width, height, paint }];
}

const note = (text: string, width: number): PanelRow[] =>
  text ? wrapped(text, SMALL_TEXT, width).map((line) => [label(line, SMALL_TEXT, 'dim', 25, width)]) : [];

function throwRows(
  fighter: Fighter,
  faces: number[],
  total: number,
  stance: 'attack' | 'defence',
  width: number,
): PanelRow[] {
  const tone = stance === 'attack' ? 'gold' : 'blue';
  const size = Math.min(dieFor(width), Math.floor(width / faces.length) - 4);
  const bonus = bonusOf(fighter);
  return [
    [glyphChip(fighter.roles, fighter.color, CHIP), space(2), label(say(`picture-${stance}`), 30, tone)],
    faces.map((face, index) => dieSprite(fighter.dice[index] ?? 0, face, tone, size)),
    [...(bonus ? [label(signed(bonus), 28, tone)] : []), label(`= ${makeTotal(total)}`, 40, 'text', 42)],
  ];
}

/** Why the last roll is not the whole story: its totals did not decide, or others came before it. */
function remarkOn({ rolls, savedBy }: Battle): string {
  if (savedBy) return '';
  if (rolls.at(-1)?.result === 'highest-faces') return say('picture-top-faces');
  if (rolls.length === 1) return '';
  const earlier = rolls.slice(0, -1);
  return say(earlier.every(({ result }) => result === 'tie') ? 'picture-ties' : 'picture-rerolls', {
    count: earlier.length,
  });
}

/** The roll that decided a battle, and the outcome. */
export function battleRows(battle: Battle, width: number): PanelRow[] {
  const { attacker, defender, rolls, savedBy, outcome } = battle;
  const roll = rolls.at(-1);
  if (!roll) return [];
  const verdict = savedBy
    ? say('picture-saved', { card: cardNoun(savedBy) })
    : sayTitle(phrase(`verdict-${outcome}`, { piece: pieceNoun(defender.roles) }));
  return [
    ...throwRows(attacker, roll.attack, roll.attackTotal, 'attack', width),
    [space(1, 6)],
    ...throwRows(defender, roll.defence, roll.defenceTotal, 'defence', width),
    [space(1, 2)],
    banner(verdict, width, outcome === 'held' ? 'blue' : 'gold'),
    ...note(remarkOn(battle), width),
  ];
}

export function rollOffRows(
  { rolls, winner }: Extract<GameEvent, { type: 'rolloff' }>,
  width: number,
): PanelRow[] {
  return [
    [label(say('picture-roll-off'), 30)],
    ...COLORS.flatMap((color) => [
      [
        glyphChip(['king'], color, CHIP),
        space(2),
        dieSprite(6, rolls.at(-1)?.[color] ?? 0, color === winner ? 'gold' : 'dim', dieFor(width)),
      ],
      [space(1, 2)],
    ]),
    banner(say('picture-chooses', { color: colorNoun(winner) }), width, 'gold'),
    ...note(rolls.length > 1 ? say('picture-ties', { count: rolls.length - 1 }) : '', width),
  ];
}
