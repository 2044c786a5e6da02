import { byColor } from '../../engine/vocabulary.js';
import { exportOf, type Recorded } from '../../games/play/export.js';
import { boardPicture } from '../../render/board/scene.js';
import { makeGif } from '../../render/raster/gif.js';

/** Discord takes 10 MiB. */
const MAX_GIF_BYTES = 8 * 2 ** 20;

export interface ExportFiles {
  pgn: string;
  gif: Uint8Array;
}

export function exportFiles(recorded: Recorded): ExportFiles {
  const { pgn, views } = exportOf(recorded);
  const names = byColor((color) => recorded.game.seats[color].names);
  const frames = views.map(
    (view) => () => boardPicture({ view, names, orientation: 'white', theme: 'classic' }),
  );
  return { pgn, gif: makeGif(frames, MAX_GIF_BYTES) };
}
