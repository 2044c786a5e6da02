import { viewFor } from '../../engine/rules/view.js';
import { byColor, COLORS, type Color } from '../../engine/vocabulary.js';
import type { Actor, Backend } from '../../games/backend.js';
import { change } from '../../games/change.js';
import { requireGame } from '../../games/play/edit.js';
import { type Look, lookOf, type Summary } from '../../games/play/look.js';
import { draftsOf, noteSideShown, peopleShown, sideShown } from '../../store/votes/ballots.js';
import type { Vote } from '../../store/votes/vote-schema.js';
import { roundOf } from './count.js';

/** In a game of two roles, how many people can be shown a side. */
const MAX_SHOWN = 10_000;

export const blankVote = (): Vote => ({
  sides: byColor(() => ({ recent: [], pinged: [], points: [], overtime: null })),
});

export const voteOf = async ({ store }: Backend, gameId: string): Promise<Vote> =>
  (await store.getIfSound('vote', gameId)) ?? blankVote();

export const votingColors = ({ seats }: Pick<Summary, 'seats'>): Color[] =>
  COLORS.filter((color) => seats[color].crowd);

/** Why someone is on neither side. */
type Exclusion = NonNullable<Look['excluded']>;

/**
 * A person's side. Between two roles it is the first that they were shown, for the whole game, so that changing
 * roles shows nobody both.
 */
async function sideOf(
  backend: Backend,
  userId: string,
  roleIds: readonly string[],
  game: Summary,
): Promise<{ color: Color } | { excluded: Exclusion }> {
  const [color, other] = votingColors(game).filter((each) => {
    const roleId = game.seats[each].crowd?.roleId;
    return !roleId || roleIds.includes(roleId);
  });
  if (!color) return { excluded: 'no-role' };
  if (other) return { excluded: 'both-roles' };
  if (votingColors(game).length === 1) return { color };
  const { store } = backend;
  if (!(await sideShown(store, game.id, userId))) {
    if ((await peopleShown(store, game.id)) >= MAX_SHOWN) return { excluded: 'full' };
    await change(backend, null, async ({ tx }) => {
      const phase = (await tx.get('game', game.id))?.state.table.phase ?? 'over';
      if (phase !== 'over') noteSideShown(tx, game.id, userId, color);
    });
  }
  return (await sideShown(store, game.id, userId)) === color ? { color } : { excluded: 'other-side' };
}

/** A running vote game as someone with these roles sees it. This is the only way to a voting side's secrets. */
export async function lookAsVoter(
  backend: Backend,
  actor: Actor,
  roleIds: readonly string[],
  look: Look,
): Promise<Look> {
  if (votingColors(look.game).length === 0 || look.view.phase === 'over') return look;
  const side = await sideOf(backend, actor.id, roleIds, look.game);
  if ('excluded' in side) return { ...look, ...side };
  const [found, draft] = await Promise.all([
    backend.store.get('game', look.game.id),
    draftsOf(look.game.id, side.color).get(backend.store, actor.id),
  ]);
  const game = requireGame(found, actor);
  const isCurrent = draft?.round === roundOf(game.state.table);
  const view = viewFor(game.state, side.color);
  return {
    ...lookOf(game, actor.id, look.settings, look.moment),
    view,
    voter: { color: side.color, view, draft: isCurrent && draft.plan !== 'resign' ? draft.plan : [] },
  };
}
