import type { View } from '../../../engine/rules/view.js';
import { beginsWith, stepPlayed } from '../../../games/premove-list.js';
import { say } from '../../../words/say.js';
import type { State } from '../../protocol.js';

export interface Notice {
  text: string;
  isBad: boolean;
}

export const isSettingUp = ({ phase, waitingOn, viewer }: View): boolean =>
  phase === 'setup' && waitingOn.some((color) => color === viewer);

function dropsPremoves(before: State, { version, premoves, deeds }: State): boolean {
  if (version === before.version || before.premoves.length === 0 || premoves.length > 0) return false;
  const played = deeds.added
    .flatMap(({ events }) => events)
    .flatMap((event) => (event.type === 'move' ? stepPlayed(event) : []));
  return !before.premoves.some((line) => beginsWith(played, line));
}

/** What a new state has taken from the player, if anything. */
export function lossBetween(before: State, after: State, hasUnsentArmy: boolean): Notice | null {
  if (before.view.viewer === 'spectator') return null;
  if (!after.signedIn) return { text: say('page-signed-out'), isBad: true };
  if (after.view.viewer !== before.view.viewer || after.view.outcome) return null;
  if (hasUnsentArmy && isSettingUp(before.view) && !isSettingUp(after.view))
    return {
      text: say('page-army-elsewhere'),
      isBad: true,
    };
  if (dropsPremoves(before, after)) return { text: say('page-premoves-dropped'), isBad: false };
  return null;
}
