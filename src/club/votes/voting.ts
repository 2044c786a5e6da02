import { viewFor } from '../../engine/rules/view.js';
import type { Action } from '../../engine/state/action.js';
import type { Color } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../../games/backend.js';
import { type Change, change, setDue, setDueNow } from '../../games/change.js';
import { standingSince } from '../../games/clocks/deadlines.js';
import { enrol } from '../../games/people/people.js';
import { isVoteGame, requireGame } from '../../games/play/edit.js';
import type { Look } from '../../games/play/look.js';
import { Refusal } from '../../games/refusal.js';
import { countPlayer } from '../../games/servers/activity.js';
import type { Game } from '../../store/records.js';
import { type BallotBox, ballotsOf, draftsOf } from '../../store/votes/ballots.js';
import { closesEarly, MAX_VOTERS, type Plan, type Proposal, planId, proposalsIn, roundOf } from './count.js';
import { tryActions } from './plans.js';
import { blankVote, voteOf } from './sides.js';

/** Their mentions must fit in a post, beside the turn's story. */
const MAX_PINGED = 40;
const MAX_ACTIONS = 10;
/** Votes are looked at once they have stopped coming for this long, in case the last one's `callCount` was lost. */
const LULL = 10_000;

/** One side's vote in one round. The caller must have checked that the actor is on that side. */
export interface RoundRef {
  gameId: string;
  color: Color;
  round: string;
}

export function requireVoter({ game, view, voter, excluded }: Look): RoundRef {
  if (view.phase === 'over') throw new Refusal('game-over');
  if (!voter) throw new Refusal(excluded ? `vote-${excluded}` : 'vote-not-here');
  return { gameId: game.id, color: voter.color, round: roundOf(view) };
}

export const isPastDeadline = (game: Game, color: Color, now: number): boolean =>
  standingSince(game) === null && (game.seats[color].deadline ?? Number.POSITIVE_INFINITY) <= now;

async function openRound(
  { tx, now }: Change,
  actor: Actor,
  { gameId, color, round }: RoundRef,
): Promise<Game> {
  const game = requireGame(await tx.get('game', gameId), actor);
  const { table } = game.state;
  if (table.phase === 'over') throw new Refusal('game-over');
  if (roundOf(table) !== round || isPastDeadline(game, color, now)) throw new Refusal('vote-closed');
  if (!table.waitingOn.includes(color)) throw new Refusal('vote-not-your-turn');
  return game;
}

async function put(current: Change, box: BallotBox, actor: Actor, round: string, plan: Plan): Promise<void> {
  const { tx, now } = current;
  const old = await box.get(tx.store, actor.id);
  if (!old && (await box.size(tx.store)) >= MAX_VOTERS) throw new Refusal('vote-full');
  // Voting again for the same keeps a proposal's place in a tie.
  const isSame = old?.round === round && planId(old.plan) === planId(plan);
  box.put(tx, actor.id, { round, plan, at: isSame ? old.at : now });
  enrol(current, actor.guildId, actor.id);
  await countPlayer(current, actor.guildId, actor.id);
}

/**
 * Votes for a whole turn, in place of any earlier vote. Cards with no move yet are only kept as the actor's draft,
 * which this then returns.
 */
export const propose = (
  backend: Backend,
  actor: Actor,
  ref: RoundRef,
  plan: Plan,
): Promise<Action[] | null> =>
  change(backend, actor, async (current) => {
    const { gameId, color, round } = ref;
    const game = await openRound(current, actor, ref);
    const tried = plan === 'resign' ? null : tryActions(viewFor(game.state, color), color, plan);
    if (tried && !tried.isWholeTurn) {
      if (tried.actions.length >= MAX_ACTIONS) throw new Refusal('vote-too-many-cards');
      await put(current, draftsOf(gameId, color), actor, round, tried.actions);
      return tried.actions;
    }
    await put(current, ballotsOf(gameId, color), actor, round, tried?.actions ?? 'resign');
    await draftsOf(gameId, color).remove(current.tx, actor.id);
    setDue(current, 'vote', gameId, current.now + LULL);
    return null;
  });

export const dropDraft = (backend: Backend, actor: Actor, { gameId, color }: RoundRef): Promise<void> =>
  change(backend, null, ({ tx }) => draftsOf(gameId, color).remove(tx, actor.id));

/** A round as it stands, for one voter. */
export interface Poll {
  proposals: Proposal[];
  own: Proposal | undefined;
  isPinged: boolean;
  isOvertime: boolean;
  /** It waits for nobody else. */
  isDecided: boolean;
}

export async function pollOf(
  backend: Backend,
  actor: Actor,
  { gameId, color, round }: RoundRef,
): Promise<Poll> {
  const [ballots, { sides }] = await Promise.all([
    ballotsOf(gameId, color).all(backend.store),
    voteOf(backend, gameId),
  ]);
  const proposals = proposalsIn(ballots, round);
  return {
    proposals,
    own: proposals.find(({ backers }) => backers.includes(actor.id)),
    isPinged: sides[color].pinged.includes(actor.id),
    isOvertime: sides[color].overtime === round,
    isDecided: closesEarly(proposals, sides[color], round),
  };
}

/** Has a worker count the votes now. */
export const callCount = (backend: Backend, gameId: string): Promise<void> =>
  change(backend, null, async (current) => setDueNow(current, 'vote', gameId));

/** Has the actor pinged for a side's turns, or with null for none. */
export const setPinged = (
  backend: Backend,
  actor: Actor,
  gameId: string,
  color: Color | null,
): Promise<void> =>
  change(backend, actor, async (current) => {
    const { tx } = current;
    const game = requireGame(await tx.get('game', gameId), actor);
    if (!isVoteGame(game)) throw new Refusal('vote-not-here');
    if (game.state.table.phase === 'over') throw new Refusal('game-over');
    const vote = await tx.getOr('vote', gameId, blankVote());
    for (const side of Object.values(vote.sides)) side.pinged = side.pinged.filter((id) => id !== actor.id);
    if (color && vote.sides[color].pinged.push(actor.id) > MAX_PINGED)
      throw new Refusal('vote-pings-full', { most: MAX_PINGED });
    tx.put('vote', gameId, vote);
    enrol(current, actor.guildId, actor.id);
  });
