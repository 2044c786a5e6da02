import { reseedHash } from '../../engine/dice/reseed.js';
import { endGame } from '../../engine/rules/turn.js';
import { hasResult, type Outcome } from '../../engine/state/events.js';
import { byColor } from '../../engine/vocabulary.js';
import { refillBanks } from '../../games/clocks/banks.js';
import { awayUntilIn, giveTimeBack, reminderTime, restartClocks } from '../../games/clocks/deadlines.js';
import { editUser } from '../../games/people/people.js';
import type { GameEdit } from '../../games/play/edit.js';
import { rewind } from '../../games/play/rewind.js';
import { recordResult, replaceResult } from '../../games/ratings/ratings.js';
import { cutLog, readLog } from '../../store/play/game-log.js';
import type { RulingNews } from '../../store/rulings/ruling-schema.js';
import { oweResults } from '../lists/results.js';

/** Ends a running game, or changes how a finished one ended. */
export async function setOutcome(edit: GameEdit, outcome: Outcome): Promise<void> {
  const { game, change } = edit;
  const old = game.state.table.outcome;
  game.state = endGame(game.state, outcome);
  edit.positionChanged();
  if (!old) return edit.close(outcome);
  game.followed = [];
  if (hasResult(old)) await replaceResult(change, game, old, hasResult(outcome) ? outcome : null);
  else if (hasResult(outcome)) await recordResult(change, game, outcome);
}

/** Lets a game go on from where its time ran out. Its ending showed its secrets, so chance takes a new seed. */
export async function reopen(edit: GameEdit): Promise<RulingNews['reseeded']> {
  const { game, change } = edit;
  const { table, secrets } = game.state;
  if (table.outcome && hasResult(table.outcome)) await replaceResult(change, game, table.outcome, null);
  const reseed = table.house && {
    seed: change.backend.newSeed(),
    from: secrets.draws,
    cardsLeft: byColor((color) => secrets.decks[color].length),
  };
  if (reseed) secrets.reseeds = [...(secrets.reseeds ?? []), reseed];
  game.state = await rewind(game.state, await readLog(change.backend.store, game.id));
  // An army that was placed alone has been shown too, so both are placed again.
  if (game.state.table.phase === 'setup') {
    game.state = await rewind(game.state, []);
    cutLog(change.tx, game.id, 0);
  }
  Object.assign(game, { ratedFrom: undefined, followed: null });
  edit.positionChanged();
  edit.list('running', true);
  edit.list('paused', game.pause !== null);
  // A vacation is passed on only to running games.
  for (const seat of Object.values(game.seats)) {
    if (!seat.userId) continue;
    const user = await editUser(change, { id: seat.userId, guildId: game.guildId }, () => {});
    seat.awayUntil = awayUntilIn(game.terms, user);
  }
  refillBanks(game);
  restartClocks(game, change.now);
  await oweResults(edit);
  const hands = byColor((color) => secrets.hands[color].map(({ id }) => id));
  return reseed ? { hash: reseedHash(reseed), hands } : undefined;
}

/** Gives more time to whoever the game waits on. If theirs has just run out, it counts from now. */
export function addTime({ game, change }: GameEdit, time: number): void {
  giveTimeBack(game, change.now);
  game.overdue = undefined;
  for (const seat of Object.values(game.seats)) {
    if (seat.deadline === null) continue;
    seat.deadline = Math.max(seat.deadline, change.now) + time;
    if ((reminderTime(game, { ...seat, reminded: false }) ?? 0) > change.now) seat.reminded = false;
  }
}
