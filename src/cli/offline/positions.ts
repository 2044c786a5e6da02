import { writeFile } from 'node:fs/promises';
import { chooseAction } from '../../computer/choose.js';
import { makeFen } from '../../engine/board/fen.js';
import { hasLegalMove } from '../../engine/board/legal.js';
import { perft } from '../../engine/board/perft.js';
import type { Position } from '../../engine/board/position.js';
import { nameMoves } from '../../engine/notation/san.js';
import { parseVariant, positionFrom } from '../../engine/record/replay.js';
import { startGame } from '../../engine/rules/start.js';
import { type View, viewFor } from '../../engine/rules/view.js';
import { fileError, say } from '../../service/files.js';
import { HostError, orFail } from '../../service/host-error.js';
import { fenRefusal } from '../../words/fen-refusals.js';
import { clause, inWords } from './coded.js';
import { orRefuse } from './or-refuse.js';

interface Options {
  variant: string;
  fen?: string;
}

const positionOf = ({ variant, fen }: Options): Position =>
  orRefuse(positionFrom(orRefuse(parseVariant(variant)), fen));

/** As the side on turn sees it. */
function viewOf(position: Position): View {
  const { state } = orFail(
    inWords(startGame({ variant: position.variant, seed: '', fen: makeFen(position) }), (why) =>
      clause(fenRefusal(why)),
    ),
  );
  return viewFor(state, state.table.turn);
}

export const moves = (options: Options): void => say(...nameMoves(positionOf(options)).map(({ san }) => san));

export const countMoves = (options: Options & { depth: number }): void =>
  say(String(perft(positionOf(options), options.depth)));

export async function render(options: Options & { out: string }): Promise<void> {
  const view = viewOf(positionOf(options));
  const { boardPicture } = await import('../../render/board/scene.js');
  const { makePng } = await import('../../render/raster/png.js');
  const names = { white: [], black: [] };
  const png = makePng(boardPicture({ view, names, orientation: view.turn, theme: 'classic' }));
  await writeFile(options.out, png).catch((error) => Promise.reject(fileError('write', options.out, error)));
}

export function bestMove(options: Options & { level: number }): void {
  const position = positionOf(options);
  // As in `knook moves`, an automatic draw does not stop play.
  const action = hasLegalMove(position)
    ? chooseAction({ ...viewOf(position), phase: 'play' }, { level: options.level })
    : null;
  if (action?.type !== 'move') throw new HostError('The side on turn has no legal move.');
  say(action.move);
}
