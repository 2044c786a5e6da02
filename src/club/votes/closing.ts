import { COLORS, type Color } from '../../engine/vocabulary.js';
import type { Backend } from '../../games/backend.js';
import { change, setDue } from '../../games/change.js';
import { mayAbort, outcomeWhenLate } from '../../games/clocks/deadlines.js';
import { GameEdit } from '../../games/play/edit.js';
import { giveUp } from '../../games/play/endings.js';
import { applyAction } from '../../games/play/turns.js';
import { DAY } from '../../games/time.js';
import { ballotsOf, draftsOf, dropBallots } from '../../store/votes/ballots.js';
import type { Tally, Vote } from '../../store/votes/vote-schema.js';
import {
  closesEarly,
  contenders,
  helpersOf,
  isTied,
  type Plan,
  type Proposal,
  proposalsIn,
  roundOf,
  sideAfter,
  votersOf,
} from './count.js';
import { blankVote, votingColors } from './sides.js';
import { isPastDeadline } from './voting.js';

/** How long a round with no vote waits for one. */
const OVERTIME = 7 * DAY;
const RUNNERS_UP = 2;

function tallyOf({ game }: GameEdit, color: Color, proposals: Proposal[], ranked: Proposal[]): Tally {
  // A turn that lost shows a plan and perhaps a card, so it is told only where every reader is on the side.
  const isOpen = game.seats[color].crowd?.roleId === null;
  const others =
    isOpen && game.state.table.phase !== 'setup' ? proposals.filter((each) => each !== ranked[0]) : [];
  return {
    color,
    votes: ranked[0]?.backers.length ?? 0,
    voters: votersOf(proposals).length,
    wasTied: isTied(ranked),
    runnersUp: others.slice(0, RUNNERS_UP).map(({ plan, backers }) => ({ plan, votes: backers.length })),
  };
}

async function play(edit: GameEdit, color: Color, plan: Plan): Promise<void> {
  if (plan === 'resign') return giveUp(edit, color, mayAbort(edit.game, edit.game.state.table));
  for (const action of plan) await applyAction(edit, color, action);
}

/** Plays one side's round, or gives it more time, or ends the game, if the moment has come. Tells whether it had. */
async function closeRound(edit: GameEdit, { sides }: Vote, color: Color): Promise<boolean> {
  const { game, change } = edit;
  const round = roundOf(game.state.table);
  const proposals = proposalsIn(await ballotsOf(game.id, color).count(change.tx), round);
  const isLate = game.overdue && isPastDeadline(game, color, change.now);
  if (!isLate && !closesEarly(proposals, sides[color], round)) return false;
  const ranked = contenders(proposals, sides[color]);
  const [winner] = ranked;
  if (winner) {
    edit.tally = tallyOf(edit, color, proposals, ranked);
    sides[color] = sideAfter(sides[color], proposals, winner);
    for (const box of [ballotsOf, draftsOf]) box(game.id, color).clear(change.tx);
    await play(edit, color, winner.plan);
    edit.tally = undefined;
  } else if (sides[color].overtime === round) {
    await edit.end(outcomeWhenLate(game, color, change.now), COLORS);
  } else {
    sides[color].overtime = round;
    game.seats[color].deadline = change.now + OVERTIME;
    edit.postBeforeClocksRun({ kind: 'reminder', color }, [color]);
  }
  return true;
}

/** Counts a game's votes, if its deadline has passed or nobody else is waited for. The count and the turn are one write. */
export const tendVote = (backend: Backend, gameId: string): Promise<void> =>
  change(backend, null, async (current) => {
    const { tx } = current;
    setDue(current, 'vote', gameId, null);
    const game = await tx.get('game', gameId);
    if (!game || game.pause || game.state.table.phase === 'over') return;
    const edit = new GameEdit(current, game);
    const vote = await tx.getOr('vote', gameId, blankVote());
    let hasClosed = false;
    // While armies are set up, both sides vote at once.
    for (const color of votingColors(game))
      if (game.state.table.waitingOn.includes(color) && (await closeRound(edit, vote, color)))
        hasClosed = true;
    if (!hasClosed) return;
    tx.put('vote', gameId, vote);
    game.overdue = undefined;
    edit.save();
  });

/** After an ending, only the most helpful voters are remembered. */
export async function closeBooks({ game, change: { tx } }: GameEdit): Promise<void> {
  if (votingColors(game).length === 0) return;
  dropBallots(tx, game.id);
  const vote = await tx.getOr('vote', game.id, blankVote());
  for (const side of Object.values(vote.sides))
    Object.assign(side, { recent: [], pinged: [], points: helpersOf(side.points), overtime: null });
  tx.put('vote', game.id, vote);
}
