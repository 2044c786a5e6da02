// Draws the manual's pictures with the product's own renderer.
import { writeFileSync } from 'node:fs';
import { chooseAction } from '../src/computer/choose.js';
import { READY_DECKS } from '../src/engine/cards/ready-decks.js';
import { act } from '../src/engine/rules/act.js';
import { viewFor } from '../src/engine/rules/view.js';
import { variantOf } from '../src/engine/variants/index.js';
import { boardPicture } from '../src/render/board/scene.js';
import { cardsPicture } from '../src/render/cards-picture.js';
import { deckPicture } from '../src/render/deck-picture.js';
import { lessonPicture } from '../src/render/lessons.js';
import { makePng } from '../src/render/raster/png.js';
import { deckFaces } from '../src/words/card-faces.js';
import { deckName } from '../src/words/decks.js';
import { must, stateOf } from '../test/support/board.js';
import { Knook } from '../test/support/knook.js';
import { launch, Touch } from '../test/support/touch.js';
import { personalLink, webVariables } from '../test/support/web.js';
import { playOut } from '../test/support/whole-game.js';

const names = { white: ['Player One'], black: ['Player Two'] };
const boardOf = (state, events = []) =>
  boardPicture({ view: viewFor(state, 'spectator'), names, orientation: 'white', theme: 'classic', events });

const MOVES = 'e4 e5 N&d2 Nc6 NPc4 B&d7 Nf3 B&g7 B&g2 Nf6 O-O R&a7 Nfxe5 Nxe5 NPxe5';
const fileOf = (name) => new URL(`../docs/images/${name}.png`, import.meta.url);

function chessplus() {
  return boardOf(
    MOVES.split(' ').reduce(
      (state, move) => must(act(state, state.table.turn, { type: 'move', move })).state,
      stateOf('chessplus', undefined),
    ),
  );
}

/** The first early battle in which a card counts. */
function battle() {
  const hasBonus = ({ type, attacker, defender }) =>
    type === 'battle' && attacker.bonuses.length + defender.bonuses.length > 0;
  const pictures = [];
  for (let seed = 1; pictures.length === 0; seed++)
    playOut('chess2', seed, {
      limit: 45,
      choose: (view, random) => chooseAction(view, { level: 2, random, timeScale: Number.POSITIVE_INFINITY }),
      visit: (state, events) => events.some(hasBonus) && pictures.push(boardOf(state, events)),
    });
  return pictures[0];
}

async function touchBoard() {
  const [knook, browser] = await Promise.all([Knook.open(await webVariables()), launch()]);
  const game = await knook.game({}, knook.discord.addServer(Object.values(names).flat()));
  await game.play(MOVES);
  const touch = await Touch.open(browser, await personalLink(game, game.black));
  await touch.see('Your move');
  await touch.tap('d7');
  const png = await touch.page.screenshot();
  await Promise.all([browser.close(), knook.close()]);
  return png;
}

const PICTURES = {
  chessplus: chessplus(),
  battle: battle(),
  pairs: lessonPicture('pairs', variantOf('chessplus')),
  combining: lessonPicture('combining', variantOf('chessplus')),
  pikeman: lessonPicture('pikeman', variantOf('chess2')),
  'fusion-pairs': lessonPicture('pairs', variantOf('fusion')),
  deck: deckPicture([deckName(READY_DECKS[0])], READY_DECKS[0].cards),
  cards: cardsPicture(deckFaces(null).filter(({ id }) => ['longbow', 'phalanx', 'volley'].includes(id))),
};
for (const [name, picture] of Object.entries(PICTURES)) writeFileSync(fileOf(name), makePng(picture));
writeFileSync(fileOf('touch-board'), await touchBoard());
