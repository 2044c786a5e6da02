import { afterAll, expect, test } from 'vitest';
import { KINDS } from '../../../src/commands/boards/flow.js';
import { viewFor } from '../../../src/engine/rules/view.js';
import { editUser } from '../../../src/games/people/people.js';
import { stateOf } from '../../support/board.js';
import { DiceGame } from '../../support/dice-game.js';
import { labelsOf } from '../../support/discord.js';
import { Knook } from '../../support/knook.js';

const knook = await Knook.open();
const game = await knook.game();
afterAll(() => knook.close());

function open(kind) {
  KINDS.set(kind.name, kind);
  const [post] = game.posts;
  const gesture = { messageId: post.id, customId: post.components[0].components[0].custom_id };
  const retarget = ({ data }) => Object.assign(data, { custom_id: `study-open:${kind.name}:one` });
  return knook.discord.answerTo(game.watcher.begin(game.thread, gesture, retarget));
}

async function tap(message, ...labels) {
  for (const label of labels) message = await game.watcher.press(message, label);
  return message;
}

test('a kind explains and undoes, replies, deals known cards, fixes a battle and ends with one write', async () => {
  const { view } = new DiceGame('Rd4 pe7').deal('white', 'scouting-report');
  const board = await open({
    name: 'hunt',
    open: () => ({ start: { view, decks: { white: ['whetstone'] } }, notes: { misses: 0 } }),
    show: (_, { notes, done }) => ({ text: [done ? `Done, ${notes.misses} missed.` : 'Hunt.'], buttons: [] }),
    ending: () => 'win',
    tried({ actor }, { line, notes }) {
      const { move } = line.at(-1).action;
      if (!move) return {};
      if (move === 'Re4') return { play: [{ color: 'black', action: { type: 'move', move: 'e6' } }] };
      if (move !== 'Rxe6') return { undo: 1, lead: `Not ${move}.`, notes: { misses: notes.misses + 1 } };
      return {
        done: true,
        write: (change) => editUser(change, actor, (user) => user.variantsPlayed.push('x')),
      };
    },
  });
  const missed = await tap(board, 'Rook d4', 'd5');
  expect(missed.content).toMatch(/^Hunt\.\nNot Rd5\./);
  const drawn = await tap(missed, 'Scouting', 'Play Scouting');
  expect(labelsOf(drawn).filter((label) => /Whetstone|Unknown/.test(label))).toEqual(['Whetstone']);
  const last = await tap(drawn, 'Rook d4', 'e4', 'Rook e4');
  const answers = await Promise.all([tap(last, 'Attack'), tap(last, 'Attack')]);
  expect(answers.map(({ content }) => content).join()).toContain('Done, 1 missed.');
  expect((await knook.store.get('user', game.watcher.id)).variantsPlayed).toEqual(['x']);
});

test('a set-up is played by taps, for one side and then the other', async () => {
  const board = await open({
    name: 'army',
    open: () => ({ start: { view: viewFor(stateOf('chess2'), 'white') } }),
    show: (_, { view, line }) => ({ text: [`${view.phase} ${line[0]?.action.formation}`], buttons: [] }),
  });
  const placed = await tap(board, 'Rook a1', 'f2', 'Use this army', 'Rook a10', 'Back', 'Use this army');
  expect(placed.content).toBe('order .NMBQKBMNR/.....R....');
});
