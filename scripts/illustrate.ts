// Draws the manual's pictures with the product's own renderer.
import { writeFileSync } from 'node:fs';
import { chooseAction } from '../src/computer/choose.js';
import { deckFaces } from '../src/engine/cards/index.js';
import { act } from '../src/engine/rules/act.js';
import { viewFor } from '../src/engine/rules/view.js';
import { variantOf } from '../src/engine/variants/index.js';
import { boardPicture } from '../src/render/board/scene.js';
import { cardsPicture } from '../src/render/cards-picture.js';
import { lessonPicture } from '../src/render/lessons.js';
import { makePng } from '../src/render/raster/png.js';
import { must, stateOf } from '../test/support/board.js';
import { playOut } from '../test/support/whole-game.js';

const names = { white: ['Player One'], black: ['Player Two'] };
const boardOf = (state, events = []) =>
  boardPicture({ view: viewFor(state, 'spectator'), names, orientation: 'white', theme: 'classic', events });

function chessplus() {
  const moves = 'e4 e5 N&d2 Nc6 NPc4 B&d7 Nf3 B&g7 B&g2 Nf6 O-O R&a7 Nfxe5 Nxe5 NPxe5'.split(' ');
  return boardOf(
    moves.reduce(
      (state, move) => must(act(state, state.table.turn, { type: 'move', move })).state,
      stateOf('chessplus', undefined),
    ),
  );
}

function battle() {
  const pictures = [];
  playOut('chess2', 5, {
    limit: 200,
    choose: (view, random) => chooseAction(view, { level: 2, random, timeScale: Number.POSITIVE_INFINITY }),
    visit(state, events) {
      if (
        events.some(
          (event) =>
            event.type === 'battle' && event.attacker.bonuses.length + event.defender.bonuses.length > 0,
        )
      )
        pictures.push(boardOf(state, events));
    },
  });
  return pictures[0];
}

const PICTURES = {
  chessplus: chessplus(),
  battle: battle(),
  pairs: lessonPicture('pairs', variantOf('chessplus')),
  combining: lessonPicture('combining', variantOf('chessplus')),
  pikeman: lessonPicture('pikeman', variantOf('chess2')),
  'fusion-pairs': lessonPicture('pairs', variantOf('fusion')),
  cards: cardsPicture(deckFaces(null).filter(({ id }) => ['longbow', 'phalanx', 'volley'].includes(id))),
};
for (const [name, picture] of Object.entries(PICTURES))
  writeFileSync(new URL(`../docs/images/${name}.png`, import.meta.url), makePng(picture));
