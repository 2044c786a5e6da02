import { expect, test } from 'vitest';
import { seededRandom } from '../../src/computer/levels.js';
import { act } from '../../src/engine/rules/act.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { VARIANTS } from '../../src/engine/variants/index.js';
import { reachMessage } from '../../src/messages/boards/reach.js';
import { boardId, studyPicture } from '../../src/messages/boards/study.js';
import { chooserFor, readChoice } from '../../src/messages/boards/study-chooser.js';
import { button, parseId } from '../../src/messages/controls.js';
import { MAX_CONTENT } from '../../src/messages/message.js';
import { boardOf } from '../../src/study/boards/boards.js';
import { must, stateOf } from '../support/board.js';
import { controlsOf } from '../support/discord.js';
import { randomAction } from '../support/random-play.js';

/** Every word that these rows can send back, once they are known to suit Discord. */
function choicesIn(rows) {
  const controls = controlsOf({ components: rows });
  expect(rows.length).toBeLessThanOrEqual(5);
  expect(new Set(controls.map(({ custom_id }) => custom_id)).size).toBe(controls.length);
  return controls.flatMap(
    ({ custom_id, options }) => options?.map(({ value }) => value) ?? parseId(custom_id).args.at(-1),
  );
}

test.each(VARIANTS)('in $name, random taps make a legal line, whose battles end as chosen', ({ id }) => {
  const random = seededRandom(7);
  const any = (items) => items[Math.floor(random() * items.length)];
  let state = stateOf(id);
  for (let n = 0; n < 40; n++) {
    const [color] = state.table.waitingOn;
    const next = must(act(state, color, randomAction(viewFor(state, color), random))).state;
    if (!next.table.outcome) state = next;
  }
  const start = { view: viewFor(state, any(['white', 'black', 'spectator'])) };
  let board = boardOf({ kind: 'line', subject: 's'.repeat(40), start, line: [] });
  while (board.line.length < 20) {
    const idFor = (choice) => boardId('study-look', board, choice);
    const picture = studyPicture(board.view, 'white', { theme: 'classic' });
    for (const choice of [any(board.view.pieces).square, any(['danger-white', 'danger-black'])]) {
      const { content, rows } = reachMessage(picture, choice, idFor, button('Board', ['back']));
      choicesIn(rows.slice(0, -1));
      expect(content.length).toBeLessThan(MAX_CONTENT);
    }
    if (board.view.outcome) break;
    const choosing = { view: board.mover, idFor, buttons: [] };
    let step = chooserFor(choosing);
    while ('rows' in step) step = readChoice(choosing, any(choicesIn(step.rows)));
    board = boardOf({ ...board, line: [...board.line, step] });
    const battle = board.deeds.at(-1).events.find(({ type }) => type === 'battle');
    expect(battle && (battle.outcome === 'destroyed' || battle.savedBy ? 'win' : 'hold')).toBe(step.ending);
  }
});
