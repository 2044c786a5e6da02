import { useEffect, useState } from 'preact/hooks';
import { makeTotal, signed } from '../../../engine/dice/dice-table.js';
import { bonusOf } from '../../../engine/dice/roll.js';
import type { Fighter } from '../../../engine/state/events.js';
import { COLORS } from '../../../engine/vocabulary.js';
import { colorNoun } from '../../../phrases/nouns.js';
import { phrase } from '../../../phrases/phrase.js';
import { dieSprite } from '../../../render/art/dice.js';
import { glyphChip } from '../../../render/art/glyph.js';
import type { Tone } from '../../../render/theme.js';
import { verdictPhrase } from '../../../words/battles.js';
import { say, sayTitle } from '../../../words/say.js';
import { Art, SQUARE } from './art.js';
import type { Rolled } from './motion.js';

const TUMBLE = 90;

interface Throw {
  fighter: Fighter;
  faces: number[];
  total: number;
  tone: Tone;
  title: string;
}

/** The roll that decided it. */
function throwsOf(event: Rolled): Throw[] {
  if (event.type === 'rolloff')
    return COLORS.map((color) => {
      const total = event.rolls.at(-1)?.[color] ?? 0;
      const fighter: Fighter = { color, roles: ['king'], dice: [6], bonuses: [] };
      return { fighter, faces: [total], total, tone: 'gold', title: say(colorNoun(color)) };
    });
  const roll = event.rolls.at(-1);
  if (!roll) return [];
  return [
    {
      fighter: event.attacker,
      faces: roll.attack,
      total: roll.attackTotal,
      tone: 'gold',
      title: say('picture-attack'),
    },
    {
      fighter: event.defender,
      faces: roll.defence,
      total: roll.defenceTotal,
      tone: 'blue',
      title: say('picture-defence'),
    },
  ];
}

/** A battle or a roll-off. The turn's words say the same, so a screen reader is spared it. */
export function Dice({ event, isRolling = false }: { event: Rolled; isRolling?: boolean }) {
  const [, tumble] = useState(0);
  useEffect(() => {
    const timer = isRolling ? setInterval(() => tumble(Math.random()), TUMBLE) : undefined;
    return () => clearInterval(timer);
  }, [isRolling]);
  const verdict =
    event.type === 'battle'
      ? verdictPhrase(event)
      : phrase('picture-chooses', { color: colorNoun(event.winner) });
  return (
    <div class={`dice ${isRolling ? 'rolling' : ''}`} aria-hidden="true">
      {throwsOf(event).map(({ fighter, faces, total, tone, title }) => (
        <div class="throw" key={title}>
          <span class="title">
            <Art class="chip" sprite={glyphChip(fighter.roles, fighter.color, SQUARE)} />
            {title}
          </span>
          {fighter.dice.map((sides, index) => {
            const face = isRolling ? Math.ceil(Math.random() * sides) : (faces[index] ?? 0);
            return <Art key={index} class="die" sprite={dieSprite(sides, face, tone, SQUARE)} />;
          })}
          {bonusOf(fighter) !== 0 && <span>{signed(bonusOf(fighter))}</span>}
          {(faces.length > 1 || total !== faces[0]) && <span class="total">= {makeTotal(total)}</span>}
        </div>
      ))}
      <div class={`verdict ${event.type === 'battle' ? event.outcome : ''}`}>{sayTitle(verdict)}</div>
    </div>
  );
}
