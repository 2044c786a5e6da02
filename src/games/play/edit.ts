import { endGame } from '../../engine/rules/turn.js';
import { viewFor } from '../../engine/rules/view.js';
import { type GameEvent, hasResult, type Outcome } from '../../engine/state/events.js';
import { COLORS, type Color, opposite } from '../../engine/vocabulary.js';
import { personalIndex, runningVotesIndex, votesIndex } from '../../store/indexes.js';
import { clearOwed } from '../../store/owed.js';
import type { ClosedOffer, Offer } from '../../store/play/offer-schema.js';
import { appendPost } from '../../store/posts/outbox.js';
import type { Game, News, Seat } from '../../store/records.js';
import type { Tally } from '../../store/votes/vote-schema.js';
import type { Actor, Backend } from '../backend.js';
import { type Change, change, owe, setDue, setDueNow } from '../change.js';
import { lateColor, nextDue, restartClocks, standUntilPosted } from '../clocks/deadlines.js';
import { REPLY_WAIT } from '../posts/replies.js';
import { recordLevelBeaten } from '../ratings/levels-beaten.js';
import { recordResult } from '../ratings/ratings.js';
import { Refusal } from '../refusal.js';
import { relist } from './listing.js';

export const colorIn = ({ seats }: Game, userId: string): Color | undefined =>
  COLORS.find((color) => seats[color].userId === userId);

export const isVoteGame = ({ seats }: { seats: Record<Color, Pick<Seat, 'crowd'>> }): boolean =>
  COLORS.some((color) => seats[color].crowd);

/** Whether a pause is one that a person can do something about. An outage passes by itself. */
export const needsMending = ({ pause }: Pick<Game, 'pause'>): boolean =>
  pause !== null && pause.obstacle !== 'outage' && pause.obstacle !== 'unavailable';

/** Whether posts are tried. Where the cause of a pause is unknown, only trying shows that it has passed. */
export const keepsPosting = ({ pause }: Pick<Game, 'pause'>): boolean =>
  pause === null || pause.obstacle === 'outage' || pause.obstacle === 'refused';

/** The computer's colour, if it has an action to choose or an offer to answer. */
export const computerToAct = ({ seats, state, offers }: Game): Color | undefined =>
  COLORS.find(
    (color) =>
      seats[color].level !== null &&
      (state.table.waitingOn.includes(color) || offers.some(({ open, by }) => open && by !== color)),
  );

/** A game being changed. `save` writes it with its deadline and all that it now owes. */
export class GameEdit {
  /** The vote that is being carried out, for the post that tells of it. */
  tally: Tally | undefined;

  constructor(
    readonly change: Change,
    readonly game: Game,
  ) {}

  get isOver(): boolean {
    return this.game.state.table.phase === 'over';
  }

  post(news: News, ping: readonly Color[]): void {
    const { game } = this;
    const view = { ...viewFor(game.state, 'spectator'), seen: '' };
    appendPost(this.change.tx, game.id, {
      number: game.posts++,
      news,
      view,
      version: game.version,
      ping: [...ping],
      ...(game.unposted && view.phase === 'play' && { midTurn: true }),
      ...(this.tally && (news.kind === 'action' || news.kind === 'end') && { tally: this.tally }),
      ...(news.kind === 'action' && computerToAct(game) && { wallHeldUntil: this.change.wall + REPLY_WAIT }),
    });
    if (keepsPosting(game)) owe(this.change, 'posts', game.id);
  }

  /** Keeps what the latest action caused for the post that ends the turn. */
  postLater(events: GameEvent[]): void {
    const { game } = this;
    game.unposted ??= { events: [], after: game.version - 1 };
    game.unposted.events.push(...events);
  }

  takeUnposted(): GameEvent[] {
    const events = this.game.unposted?.events ?? [];
    this.game.unposted = undefined;
    return events;
  }

  closeOffer(offer: Offer, fate: ClosedOffer['fate']): void {
    const { kind, by, madeIn = this.game.version } = offer;
    offer.open = false;
    this.post({ kind: 'offer-closed', offer: kind, by, madeIn, fate }, []);
  }

  /** A post that the clocks wait for, as they do for a new position's. */
  postBeforeClocksRun(news: News, ping: readonly Color[]): void {
    standUntilPosted(this.game, this.change.now);
    this.post(news, ping);
  }

  /** Makes older components stale, and withdraws offers. As in chess, a draw offer outlives its maker's own action. */
  positionChanged(actor?: Color): void {
    const { game } = this;
    for (const offer of game.offers) {
      const stands = offer.kind === 'draw' && offer.by === actor && !this.isOver;
      if (offer.open && !stands) this.closeOffer(offer, this.isOver ? 'overtaken' : 'lapsed');
    }
    game.offers = game.offers.filter(({ open }) => open).map((offer) => ({ madeIn: game.version, ...offer }));
    game.version++;
  }

  /** Puts the game on, or takes it off, one of its players' lists, or its server's of vote games. */
  list(index: 'running' | 'paused' | 'games', listed: boolean): void {
    const { id, guildId, seats } = this.game;
    for (const { userId } of Object.values(seats))
      if (userId) personalIndex(index, guildId, userId)[listed ? 'add' : 'remove'](this.change.tx, id);
    if (index !== 'paused' && isVoteGame(this.game))
      (index === 'games' ? votesIndex : runningVotesIndex)(guildId)[listed ? 'add' : 'remove'](
        this.change.tx,
        id,
      );
  }

  /** Does what follows any ending. */
  async close(outcome: Outcome): Promise<void> {
    const { game, change } = this;
    restartClocks(game, change.now);
    for (const seat of Object.values(game.seats)) seat.premoves = [];
    this.list('running', false);
    game.followed = [];
    if (hasResult(outcome) && !isVoteGame(game)) await recordResult(change, game, outcome);
    await recordLevelBeaten(change, game, outcome);
  }

  /** Ends the game from outside the rules of play. */
  async end(outcome: Outcome, ping: readonly Color[]): Promise<void> {
    this.game.state = endGame(this.game.state, outcome);
    this.positionChanged();
    await this.close(outcome);
    this.post({ kind: 'end', events: this.takeUnposted() }, ping);
  }

  /** Tells whether a deadline has passed. If so a probe is owed, which ends the game if it finds the thread in reach. */
  checkIfLate(): boolean {
    const { game, change } = this;
    if (!lateColor(game, change.now)) return false;
    if (!game.overdue) this.post({ kind: 'probe' }, []);
    game.overdue = true;
    return true;
  }

  save(): void {
    const { game, change } = this;
    relist(change, game);
    change.tx.put('game', game.id, game);
    setDue(change, 'game', game.id, nextDue(game));
    if (this.isOver) setDueNow(change, 'finished', game.id);
    if (computerToAct(game)) owe(change, 'computer', game.id);
    else if (COLORS.some((color) => game.seats[color].level !== null))
      clearOwed(change.tx, 'computer', game.id);
  }
}

/** Changes a game, if it still exists, on nobody's behalf. */
export const editGame = <T>(
  backend: Backend,
  gameId: string,
  work: (edit: GameEdit) => T | Promise<T>,
): Promise<T | null> =>
  change(backend, null, async (current) => {
    const game = await current.tx.get('game', gameId);
    if (!game) return null;
    const edit = new GameEdit(current, game);
    const result = await work(edit);
    edit.save();
    return result;
  });

export interface GameRef {
  id: string;
  /** The version that the player was looking at, if the change must not apply to any other. */
  version?: number;
}

export const STALE = 'game-stale';

/** Another server's game is refused as if it did not exist. */
export function requireGame(game: Game | null, actor: Actor): Game {
  if (game?.guildId !== actor.guildId) throw new Refusal('game-gone');
  return game;
}

/** The game and the actor's colour, if it is a game of their server and they play in it. */
export function requirePlayer(found: Game | null, actor: Actor): { game: Game; color: Color } {
  const game = requireGame(found, actor);
  const color = colorIn(game, actor.id);
  if (!color) throw new Refusal(isVoteGame(game) ? 'vote-only-votes' : 'game-spectator');
  return { game, color };
}

/** Changes a running game for one of its players. A deadline that has passed comes first. */
export async function editAsPlayer<T>(
  backend: Backend,
  actor: Actor,
  ref: GameRef,
  work: (edit: GameEdit, color: Color) => T | Promise<T>,
): Promise<T> {
  const done = await change(backend, actor, async (current) => {
    const { game, color } = requirePlayer(await current.tx.get('game', ref.id), actor);
    const edit = new GameEdit(current, game);
    if (edit.isOver) throw new Refusal('game-over');
    if ((ref.version ?? game.version) !== game.version) throw new Refusal(STALE);
    game.seats[color].names = actor.names;
    if (game.seats[opposite(color)].level !== null) game.seats[color].wallActedAt = current.wall;
    const outcome = edit.checkIfLate() ? null : { result: await work(edit, color) };
    current.tx.isRefusal = !outcome;
    edit.save();
    return outcome;
  });
  if (!done) throw new Refusal('game-too-late');
  return done.result;
}
