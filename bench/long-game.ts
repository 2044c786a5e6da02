import { Knook } from '../test/support/knook.js';
import { playOut } from '../test/support/whole-game.js';
import { atMost, median, ms, type Row, timeOf } from './measure.js';

const GAMES = 12;
const [EARLY, LATE, SPAN] = [10, 400, 5];

function longGames(): string[][] {
  const games: string[][] = [];
  for (let seed = 0; games.length < GAMES; seed++) {
    const { log } = playOut('chessplus', seed, { limit: LATE + SPAN });
    if (log.length === LATE + SPAN) games.push(log.map(({ action }) => action.move));
  }
  return games;
}

/** From command to post, with nothing else going on. Early and late moves alternate, so both meet the same machine. */
export async function* longGame(): AsyncGenerator<Row> {
  const knook = await Knook.open();
  const move = (game, moves: string[], turn: number) =>
    new Promise((resolve) => {
      const hear = ({ message }) =>
        message?.attachments.length > 0 && resolve(knook.discord.world.off('saved', hear));
      knook.discord.world.on('saved', hear);
      game[turn % 2 ? 'black' : 'white'].begin(game.thread, {
        command: 'move',
        options: { move: moves[turn] },
      });
    });
  const times = new Map([EARLY, LATE].map((mark) => [mark, [] as number[]]));
  for (const moves of longGames()) {
    for (const [mark, taken] of times) {
      const game = await knook.game();
      for (let turn = 0; turn < mark + SPAN; turn++) {
        const time = await timeOf(() => move(game, moves, turn));
        if (turn >= mark - SPAN) taken.push(time);
      }
    }
  }
  await knook.close();
  const [early, late] = [...times.values()].map(median);
  yield {
    what: `A move at turn ${LATE}, beside turn ${EARLY}`,
    measured: `${ms(late)} against ${ms(early)}`,
    ...atMost(1.3, late / early),
  };
}
