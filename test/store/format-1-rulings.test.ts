import { afterAll, expect, test } from 'vitest';
import { makeRuling, previewRuling } from '../../src/club/rulings/rule.js';
import { readPgn } from '../../src/engine/record/pgn-reader.js';
import { verifyGame } from '../../src/engine/record/verify.js';
import { hasResult } from '../../src/engine/state/events.js';
import { exportOf, readRecorded } from '../../src/games/play/export.js';
import { memberId, rivalryId } from '../../src/store/ids.js';
import { must } from '../support/board.js';
import { FORMAT_1 } from '../support/old-games.js';

const knook = await FORMAT_1.stopped({ unsaved: () => [] });
afterAll(() => knook.close());
await knook.start([]);
const { store, backend } = knook;

const games = await Promise.all(FORMAT_1.games.map(({ id }) => store.get('game', id)));
const decided = games.filter(({ state: { table } }) => table.outcome && hasResult(table.outcome));

async function rule({ id, guildId }, key) {
  const manager = { id: '1', names: [], guildId, interactionId: null };
  const request = { gameId: id, key, reason: 'Because' };
  return makeRuling(backend, manager, request, (await previewRuling(backend, manager, request)).stamp);
}

const standingsIn = ({ guildId, seats, terms }) =>
  Promise.all(
    Object.values(seats).map(
      async ({ userId }) => (await store.get('member', memberId(guildId, userId))).standings[terms.variant],
    ),
  );

test('each game that format 1 rated is overturned and restored, and voiding them all leaves nothing counted', async () => {
  const rated = decided.filter(({ rating }) => rating?.white);
  expect(rated.length).toBeGreaterThan(1);
  for (const game of rated) {
    const { winner } = game.state.table.outcome;
    const before = await standingsIn(game);
    const { news } = await rule(game, winner === 'white' ? 'black' : 'white');
    expect(Math.sign(news.ratings.white.after - news.ratings.white.before)).toBe(winner === 'white' ? -1 : 1);
    expect((await rule(game, winner ?? 'draw')).game.rating).toEqual(game.rating);
    expect(await standingsIn(game)).toMatchObject(
      before.map(({ rating, wins, draws, losses }) => ({
        rating: expect.closeTo(rating, -0.3),
        wins,
        draws,
        losses,
      })),
    );
  }
  for (const game of decided) {
    await rule(game, 'void');
    const { pgn } = exportOf(await readRecorded(backend, game.id));
    expect(must(verifyGame(must([...readPgn(pgn)][0]))).isRuled).toBe(true);
  }
  for (const game of decided) {
    const blank = { rating: 1500, ratedGames: 0, wins: 0, draws: 0, losses: 0 };
    const { guildId, seats } = game;
    expect(await standingsIn(game)).toMatchObject([blank, blank]);
    const rivalry = await store.get('rivalry', rivalryId(guildId, seats.white.userId, seats.black.userId));
    expect([Math.max(rivalry.draws, ...Object.values(rivalry.wins)), rivalry.ratedAt]).toEqual([0, []]);
  }
  const late = decided.find(({ state }) => state.table.outcome.ending === 'timeout');
  expect((await rule(late, 'reopen')).view.phase).toBe('play');
});
