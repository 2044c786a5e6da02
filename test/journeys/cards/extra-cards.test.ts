import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { seededRandom } from '../../../src/computer/levels.js';
import { CARDS, isExtra } from '../../../src/engine/cards/index.js';
import { DECK_SIZE } from '../../../src/engine/cards/legal-deck.js';
import { historyOf } from '../../../src/engine/record/history.js';
import { act } from '../../../src/engine/rules/act.js';
import { cardOffers, keysOf } from '../../../src/engine/rules/card-offers.js';
import { moveOffers } from '../../../src/engine/rules/moves.js';
import { cardName } from '../../../src/words/card-faces.js';
import { cardEventWords } from '../../../src/words/cards.js';
import { must } from '../../support/board.js';
import { cleanUp, newFolder, run } from '../../support/cli.js';
import { ALL_COPIES, saveDeck } from '../../support/decks.js';
import { DiceGame } from '../../support/dice-game.js';
import { until } from '../../support/discord.js';
import { packed } from '../../support/finished-game.js';
import { Knook } from '../../support/knook.js';
import { randomAction } from '../../support/random-play.js';
import { tapOut } from '../../support/taps.js';

const knook = await Knook.open();
const { discord } = knook;
afterAll(async () => {
  await Promise.all([knook.close(), cleanUp()]);
  expect(knook.logs.filter((line) => line.includes('"level":"error"'))).toEqual([]);
});

const EXTRAS = CARDS.map(({ id }) => id).filter(isExtra);

/** A position of Fusion in which White holds this card and can play any extra one. */
const holding = (id) =>
  new DiceGame('Ke2 Md4 Pd5 Nc5 Ra1 Pa3 (qn)e5 pc6 ph7', { lives: 2 })
    .wear('e5', 'thorn-mail')
    .field('black', 'phalanx')
    .bury('white', 'queen', ...Array(5).fill('pawn'))
    .deal('white', id);

test.each(EXTRAS)('%s is tried in private, and played by taps and by typing', async (card) => {
  const { state, view } = holding(card);
  const name = cardName(card);
  const { plays } = cardOffers(view)[0];
  const action = { type: 'card', card, targets: keysOf(plays.at(-1)) };
  const step = must(act(state, 'white', action));
  const told = `plays **${name}**: ${cardEventWords(step.events[0])}.`;
  expect(told).not.toMatch(/[“{]/);

  const game = await knook.game({ variant: 'fusion', clock: 'none' });
  const { white, thread } = game;
  const reset = () => game.rig((record) => Object.assign(record, { state, unposted: undefined }));
  await reset();
  const line = await white.press(await game.as(white, 'board'), 'Try a line');
  const tried = await tapOut(white, line, view, action);
  expect(tried.content).toContain(name);
  expect((await game.record()).state).toEqual(state);

  const tapped = await tapOut(white, await game.as(white, 'move'), view, action);
  expect(tapped.content).toContain(`You played **${name}**.`);
  expect((await game.record()).state).toEqual(step.state);

  await reset();
  const [offered] = await white.complete(thread, 'card', { card: name.slice(0, 4) });
  const targets = await white.complete(thread, 'card', {
    card: offered.value,
    target: action.targets.join(' '),
  });
  await game.as(white, 'card', {
    card: offered.value,
    ...(action.targets.length > 0 && { target: targets[0].value }),
  });
  expect((await game.record()).state).toEqual(step.state);

  await game.play('a4');
  expect(game.last.content).toContain(told);
  expect(game.last.attachments).toHaveLength(1);
});

test('a Clean Sweep of every equip that two decks can hold is still posted', async () => {
  const squares = [...'abcdefghij'].flatMap((file) => [`${file}3`, `${file}8`]);
  const dice = new DiceGame(squares.map((square, n) => `${n % 2 ? '(mm)' : '(MM)'}${square}`).join(' '));
  for (const square of squares) dice.wear(square, 'tower-shield').wear(square, 'lucky-charm', 1);
  const game = await knook.game({ variant: 'fusion', clock: 'none' });
  await game.rig((record) => Object.assign(record, { state: dice.deal('white', 'clean-sweep').state }));
  const line = await game.white.press(await game.as(game.white, 'board'), 'Try a line');
  const action = { type: 'card', card: 'clean-sweep', targets: [] };
  expect((await tapOut(game.white, line, dice.view, action)).content).toContain('Clean Sweep');
  await game.act('white', action);
  expect((await game.as(game.black, 'board')).content).toContain('plays **Clean Sweep**');
  await game.play('Kj2');
  expect(game.last.content).toContain('plays **Clean Sweep**');
});

/** Plays every card that it can, and attacks anything but a king, which draws more. */
function eager(view, random) {
  const any = (items) => items[Math.floor(random() * items.length)];
  if (view.phase !== 'play' || view.discardsDue > 0) return randomAction(view, random);
  const offer = cardOffers(view).find(({ type, plays }) => type === 'card' && plays.length > 0);
  if (offer) return { type: 'card', card: offer.card, targets: keysOf(any(offer.plays)) };
  const moves = moveOffers(view).filter(({ met }) => met?.roles[0] !== 'king');
  const move = any(moves.filter(({ battle }) => battle)) ?? any(moves);
  return move ? { type: 'move', move: move.san } : randomAction(view, random);
}

test('a game with decks of extra cards is listed, packed, reviewed, exported and verified', async () => {
  const deck = ALL_COPIES.toSorted((a, b) => Number(isExtra(b)) - Number(isExtra(a))).slice(0, DECK_SIZE);
  const server = discord.addServer();
  for (const person of server.people.slice(0, 2)) await saveDeck(person, server.channel.id, 'Extras', deck);
  const game = await knook.game({ variant: 'skirmish', decks: 'own', lives: 2 }, server);
  const random = seededRandom(1);
  const played = [];
  for (let view = await game.next(); new Set(played).size < 4 || view.playedThisTurn.length > 0; ) {
    const action = eager(view, random);
    await game.act(view.viewer, action);
    if (action.type === 'card' && isExtra(action.card)) played.push(action.card);
    view = await game.next();
  }
  const history = await game.watcher.press(await game.as(game.watcher, 'board'), 'History');
  expect(history.content).toContain(`[${cardName(played.at(-1))}]`);
  const { state } = await game.record();
  await game.press(game.black, await game.as(game.black, 'resign'), 'Resign');
  await packed(game);
  expect(historyOf((await game.record()).state, await game.log()).steps.at(-1).state).toEqual(state);

  const [pgn] = (await game.watcher.press(game.last, 'Export')).attachments;
  const file = join(newFolder(), 'game.pgn');
  writeFileSync(file, discord.world.journal.upload(pgn.id));
  expect((await run(['verify', file])).stdout).toContain('Verified');
  const { id } = await game.white.press(game.last, 'Review');
  const review = () => discord.world.messages.get(id).content;
  await until(() => !review().includes('Reviewing'));
  expect(review()).toMatch(/White: \d+% accuracy/);
});
