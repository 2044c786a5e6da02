import { randomInt } from 'node:crypto';
import { randomFormation, standardFormation } from '../../engine/rules/formation.js';
import { parseTypedFormation } from '../../engine/rules/parse-formation.js';
import { type Variant, variantOf } from '../../engine/variants/index.js';
import { armiesFor, saveArmy } from '../../games/play/armies.js';
import { type Look, lookAt } from '../../games/play/look.js';
import { takeAction } from '../../games/play/turns.js';
import { RuleRefusal } from '../../games/refusal.js';
import { type Arrangement, armyPanel, armyPlaced } from '../../messages/play/army.js';
import { typedName } from '../../messages/text.js';
import { say } from '../../words/say.js';
import { currentDialect } from '../../words/typing.js';
import type { Call, Reply } from '../command.js';
import { voteFor } from '../votes/casting.js';
import { refOf, requireSeat, requireTurn } from './find-game.js';
import { finishPanel } from './finishing.js';

export const anyFormation = (variant: Variant): string =>
  randomFormation(variant, { pick: (count) => randomInt(count) });

function requireFormation(look: Look, text: string): string {
  const color = requireTurn(look, 'setup');
  const formation = parseTypedFormation(variantOf(look.view.variant), color, text, currentDialect());
  if (!formation.ok) throw new RuleRefusal({ code: 'bad-formation', why: formation.reason });
  return formation.value;
}

/** The army that `text` gives, or else the player's last or the standard one, with the others that they can open. */
export async function arrangementOf(
  { backend, actor }: Call,
  look: Look,
  text?: string,
): Promise<Arrangement> {
  const color = requireTurn(look, 'setup');
  const variant = variantOf(look.view.variant);
  const { last, saved } = await armiesFor(backend, actor.id, variant.id, color);
  const formation = requireFormation(look, text ?? last ?? standardFormation(variant));
  return { look, color, formation, last, saved };
}

export const showArmy = async (call: Call, look: Look, text?: string, lead?: string): Promise<Reply> =>
  armyPanel(await arrangementOf(call, look, text), lead);

export async function saveAndShow(call: Call, look: Look, text: string, name: string): Promise<Reply> {
  const formation = requireFormation(look, text);
  await saveArmy(call.backend, call.actor, { name: typedName(name), formation });
  return showArmy(call, look, formation, say('army-saved'));
}

export async function placeArmy(call: Call, look: Look, text: string): Promise<Reply> {
  const { backend, actor } = call;
  const action = { type: 'setup', formation: requireFormation(look, text) } as const;
  if (look.voter) return voteFor(call, look, action);
  // Both players set up at once, so the other's doing so must not make this stale.
  await takeAction(backend, actor, { id: look.game.id }, action);
  const after = await lookAt(backend, actor, look.game.id).catch(() => null);
  return finishPanel(
    call,
    look.game.id,
    after ? armyPlaced(after) : { content: say('army-placed') },
    // Once both are placed, the thread shows the same board.
    !!after && after.view.phase !== 'setup',
  );
}

export async function chooseOrder(call: Call, look: Look, first: boolean): Promise<Reply> {
  requireSeat(look);
  if (look.voter) return voteFor(call, look, { type: 'order', first });
  await takeAction(call.backend, call.actor, refOf(look), { type: 'order', first });
  return { content: say(first ? 'done-first' : 'done-second') };
}
