import { drafted } from '../../club/votes/plans.js';
import { lookAsVoter } from '../../club/votes/sides.js';
import { obstacleTo } from '../../engine/rules/act.js';
import type { Action } from '../../engine/state/action.js';
import type { Color } from '../../engine/vocabulary.js';
import { type GameRef, STALE } from '../../games/play/edit.js';
import { gameIdIn, type Look, lookAt } from '../../games/play/look.js';
import { Refusal, RuleRefusal } from '../../games/refusal.js';
import type { Call, Press } from '../command.js';

export async function gameNamed(call: Call, id: string | null | undefined): Promise<Look> {
  if (!id || !/^[a-z\d]+$/.test(id)) throw new Refusal('game-gone');
  const { backend, actor, roleIds } = call;
  return lookAsVoter(backend, actor, roleIds, await lookAt(backend, actor, id));
}

/** The game of the thread that the call came from. */
export async function gameHere(call: Call): Promise<Look> {
  const id = await gameIdIn(call.backend, call.place.channelId);
  if (!id) throw new Refusal('game-not-here');
  return gameNamed(call, id);
}

/** The same, for choosing a turn: a voter's begins after the cards that they have chosen. */
export const turnHere = async (call: Call): Promise<Look> => drafted(await gameHere(call));

/** The game that a component's first argument names. */
export const gamePressed = (call: Call, { args }: Press): Promise<Look> => gameNamed(call, args[0]);

/** A game of the actor's, which must still be at this version if one is given. */
export async function gameAt(call: Call, id: string | undefined, version?: number | string): Promise<Look> {
  const look = await gameNamed(call, id);
  requireSeat(look);
  if (version !== undefined && String(version) !== String(look.game.version))
    throw new Refusal(look.view.phase === 'over' ? 'game-over' : STALE);
  return look;
}

/** For a component whose second argument is the version that it was made for. */
export const gameUnchanged = (call: Call, { args: [id, version = ''] }: Press): Promise<Look> =>
  gameAt(call, id, version);

export const refOf = ({ game }: Look): GameRef => ({ id: game.id, version: game.version });

export function requireSeat({ view, excluded }: Look): Color {
  if (view.viewer === 'spectator') throw new Refusal(excluded ? `vote-${excluded}` : 'game-spectator');
  return view.viewer;
}

/** The player's colour, if they may take an action of this type now. */
export function requireTurn(look: Look, type: Action['type']): Color {
  const color = requireSeat(look);
  const obstacle = obstacleTo(look.view, color, type);
  if (obstacle) throw new RuleRefusal(obstacle);
  return color;
}
