import { readLog } from '../../src/store/play/game-log.js';
import { presser } from '../../test/support/presses.js';
import { formOf, gesturesOn } from '../../test/support/screens.js';

/** How many forms of one handler's id are pressed. */
const MAX_FORMS = 4;

/** Presses each form of control on these messages, and on the panels that those presses open. */
export async function pressEverything(knook, messages) {
  const { world } = knook.discord;
  const press = await presser(knook, readLog, () => knook.sweep());
  const [presses, panels, forms] = [[], [], new Map()];
  const peopleAt = ({ visibleTo, channelId }) => {
    const { members, guildId } = world.channels.get(channelId);
    return visibleTo ? [visibleTo] : members.length > 0 ? members : world.guilds.get(guildId).members;
  };
  const queue = messages.toReversed().map(({ id }) => structuredClone(world.messages.get(id)));
  for (const message of queue)
    for (const gesture of gesturesOn(message)) {
      const [name] = gesture.customId.split(':');
      const [seen, form] = [forms.get(name) ?? new Set(), formOf(gesture.customId, gesture.values)];
      if (seen.has(form) || seen.size >= MAX_FORMS) continue;
      const tries = [];
      for (const userId of peopleAt(message)) {
        const deed = { userId, messageId: message.id, ...gesture };
        tries.push({ ...deed, ...(await press(deed)) });
      }
      // Of all who can see it, the one for whom it does most.
      const doesMost = ({ changes }) => Object.keys(changes).length > 0;
      const { answer, opensBoard, ...best } =
        tries.find(doesMost) ?? tries.find(({ hasControls }) => hasControls) ?? tries[0];
      forms.set(name, seen.add(form));
      presses.push({ ...best, content: best.content.slice(0, 120) });
      if (!best.hasControls || opensBoard || doesMost(best) || !answer.visibleTo) continue;
      const panel = { ...answer, id: world.newId() };
      world.save({ message: structuredClone(panel) });
      panels.push(panel);
      queue.push(panel);
    }
  return { presses, panels };
}
