import { chooseAction } from '../src/computer/choose.js';
import { dangerMarks } from '../src/engine/marks.js';
import { kingDangers } from '../src/engine/rules/danger.js';
import { viewFor } from '../src/engine/rules/view.js';
import { turnsPlayed } from '../src/engine/state/table.js';
import { boardPicture, type Scene } from '../src/render/board/scene.js';
import { makePng } from '../src/render/raster/png.js';
import { drawAfresh, psnrOf } from '../test/support/full-colour.js';
import { playOut } from '../test/support/whole-game.js';
import { atLeast, atMost, cpuTimeOf, median, ms, type Row } from './measure.js';

/** The scenes that a thread would get in a game of the computer's against itself. */
function scenesOf(variant: string, seed: number): Scene[] {
  const scenes: Scene[] = [];
  const names = { white: [`White ${seed}`], black: [`Black ${seed}`] };
  const events = [];
  let turns = 0;
  playOut(variant, seed, {
    limit: 100,
    choose: (view, random) => chooseAction(view, { level: 2, random, timeScale: Number.POSITIVE_INFINITY }),
    visit(state, caused) {
      events.push(...caused);
      const view = viewFor(state, 'spectator');
      // A turn's cards are shown with its move.
      if (!view.outcome && turnsPlayed(view) === turns) return;
      turns = turnsPlayed(view);
      const marks = { dangers: dangerMarks(kingDangers(view)) };
      scenes.push({ view, names, orientation: view.turn, theme: 'classic', events: events.splice(0), marks });
    },
  });
  return scenes;
}

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

export async function* pictures(): AsyncGenerator<Row> {
  for (const variant of ['chess2', 'chessplus']) {
    for (const scene of [1, 2].flatMap((seed) => scenesOf(variant, seed))) makePng(boardPicture(scene));
    // Each picture is made once, so the caches hold only what earlier positions left in them.
    const games = [3, 4, 5, 6, 7]
      .map((seed) => {
        const [scenes, ours] = [scenesOf(variant, seed), [] as Buffer[]];
        const ourTime = cpuTimeOf(() => scenes.map((scene) => ours.push(makePng(boardPicture(scene)))));
        return { scenes, ours, ourTime: ourTime / scenes.length };
      })
      // The baseline comes last, or freeing its canvases would be charged to ours.
      .map((game) => {
        const theirs: Buffer[] = [];
        const time = cpuTimeOf(() =>
          game.scenes.map((scene) => theirs.push(drawAfresh(boardPicture(scene)).toBuffer('image/png'))),
        );
        return { ...game, theirs, theirTime: time / game.scenes.length };
      });
    const [ourTime, theirTime] = [
      median(games.map((game) => game.ourTime)),
      median(games.map((game) => game.theirTime)),
    ];
    const [ours, theirs] = (['ours', 'theirs'] as const).map((side) =>
      games.flatMap((game) => game[side].map(({ length }) => length)),
    );
    const decibels: number[] = [];
    for (const game of games)
      for (let n = 0; n < game.scenes.length; n += 10)
        decibels.push(await psnrOf(game.ours[n], boardPicture(game.scenes[n])));

    yield {
      what: `${variant} picture: speed`,
      measured: `${ms(ourTime)} against ${ms(theirTime)}`,
      ...atLeast(7, theirTime / ourTime),
    };
    yield {
      what: `${variant} picture: size`,
      measured: `${median(ours)} against ${median(theirs)} bytes`,
      ...atMost(0.6, total(ours) / total(theirs)),
    };
    if (variant === 'chessplus')
      yield {
        what: `${variant} picture: largest`,
        measured: `${Math.max(...ours)} bytes`,
        target: '≤ 50000',
        met: Math.max(...ours) <= 50_000,
      };
    yield {
      what: `${variant} picture: worst PSNR`,
      measured: `${Math.min(...decibels).toFixed(1)} dB`,
      target: '≥ 40',
      met: Math.min(...decibels) >= 40,
    };
  }
}
