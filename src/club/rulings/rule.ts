import { type View, viewFor } from '../../engine/rules/view.js';
import type { Outcome } from '../../engine/state/events.js';
import { byColor, COLORS } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../../games/backend.js';
import { type Change, change, rehearse } from '../../games/change.js';
import { enrol } from '../../games/people/people.js';
import { colorIn, GameEdit, requireGame } from '../../games/play/edit.js';
import { type Summary, summaryOf } from '../../games/play/look.js';
import { presentRatings } from '../../games/ratings/ratings.js';
import { Refusal } from '../../games/refusal.js';
import type { Moment } from '../../games/time.js';
import { personalIndex } from '../../store/indexes.js';
import type { Game } from '../../store/records.js';
import type { Decision, Ruling, RulingNews } from '../../store/rulings/ruling-schema.js';
import { countInTournament, type RulingEffect, rulingEffect } from '../tournaments/results.js';
import { decisionKey, decisionsFor, readReason } from './choices.js';
import { addTime, reopen, setOutcome } from './effects.js';

export interface Request {
  gameId: string;
  /** The decision's key. */
  key: string;
  reason: string;
}

/** All that a ruling changes. The game and its view are as it leaves them. */
export interface Verdict {
  game: Summary;
  view: View;
  ruling: Ruling;
  news: RulingNews;
  tournament: RulingEffect | null;
  moment: Moment;
  /** Stands for what the manager is asked, so that a ruling applies only while all of that is true. */
  stamp: string;
}

const stageOf = ({ version, rulings = [] }: Game): string => `${version}=${rulings.length}=`;

function outcomeOf(decision: Decision): Outcome | null {
  if (decision.kind === 'result') return { winner: decision.winner, ending: 'ruled' };
  return decision.kind === 'void' ? { winner: null, ending: 'voided' } : null;
}

async function carryOut(current: Change, manager: Actor, game: Game, request: Request): Promise<Verdict> {
  const decision = decisionsFor(game, game.state.table).find((each) => decisionKey(each) === request.key);
  if (!decision) throw new Refusal('ruling-moved-on');
  const ruling = {
    decision,
    before: game.state.table.outcome,
    by: manager.id,
    isOwn: colorIn(game, manager.id) !== undefined,
    reason: readReason(request.reason),
  };
  const stage = stageOf(game);
  const outcome = outcomeOf(decision);
  const tournament = decision.kind === 'time' ? null : await rulingEffect(current.backend, game, outcome);
  const edit = new GameEdit(current, game);
  const before = await presentRatings(current, game);

  if (outcome) await setOutcome(edit, outcome);
  if (decision.kind === 'time') addTime(edit, decision.time);
  const reseeded = decision.kind === 'reopen' ? await reopen(edit) : undefined;
  if (decision.kind !== 'time') await countInTournament(edit);

  const after = await presentRatings(current, game);
  const ratings = byColor((color) => {
    const [from, to] = [before[color], after[color]];
    return from !== null && to !== null && from !== to ? { before: from, after: to } : null;
  });
  game.rulings = [...(game.rulings ?? []), ruling];
  const index = game.rulings.length - 1;
  const news: RulingNews = {
    kind: 'ruling',
    index,
    ratings,
    reseeded,
    events: outcome ? edit.takeUnposted() : [],
  };
  edit.postBeforeClocksRun(news, COLORS);
  personalIndex('rulings', game.guildId, manager.id).add(current.tx, game.id);
  enrol(current, game.guildId, manager.id);
  edit.save();
  const stamp = stage + [...COLORS.map((color) => ratings[color]?.after), tournament?.kind].join('=');
  const moment = { now: current.now, wall: current.wall };
  return {
    game: summaryOf(game),
    view: viewFor(game.state, 'spectator'),
    ruling,
    news,
    tournament,
    moment,
    stamp,
  };
}

// The callers of both must have checked that the actor manages the server.

/** Tells what a ruling would change, by making it and keeping nothing. */
export const previewRuling = (backend: Backend, manager: Actor, request: Request): Promise<Verdict> =>
  rehearse(backend, async (current) =>
    carryOut(current, manager, requireGame(await current.tx.get('game', request.gameId), manager), request),
  );

/** Makes a ruling, if it still does what the preview with this stamp said. */
export const makeRuling = (
  backend: Backend,
  manager: Actor,
  request: Request,
  stamp: string,
): Promise<Verdict> =>
  change(backend, manager, async (current) => {
    const game = requireGame(await current.tx.get('game', request.gameId), manager);
    const verdict = stamp.startsWith(stageOf(game)) && (await carryOut(current, manager, game, request));
    if (!verdict || verdict.stamp !== stamp) throw new Refusal('ruling-moved-on');
    return verdict;
  });
