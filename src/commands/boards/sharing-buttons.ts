import { findVariant } from '../../engine/variants/index.js';
import { change } from '../../games/change.js';
import { countShare } from '../../games/people/shares.js';
import { profileOf } from '../../games/ratings/standings.js';
import { Refusal } from '../../games/refusal.js';
import { gifCaption, sharedBy } from '../../messages/boards/sharing.js';
import { profileMessage } from '../../messages/ratings/standings.js';
import { inLanguage } from '../../words/language.js';
import { type Call, type Components, forAll, type Reply } from '../command.js';
import { gameNamed } from '../play/find-game.js';
import { showLeaderboard } from '../ratings/leaderboard-command.js';
import { requireVoice } from './voice.js';

/** Only its own channel is sure to have no reader who could not see the game. */
async function gifOf(call: Call, id: string): Promise<Reply> {
  const look = await gameNamed(call, id);
  const { channelId, version } = look.game;
  if (call.place.homeId !== channelId)
    throw new Refusal('sharing-other-channel', { channel: `<#${channelId}>` });
  return { ...gifCaption(look), chore: { kind: 'export', gameId: id, version, gifOnly: true } };
}

async function thingToShare(call: Call, [kind, id = '', variantId = '']: string[]): Promise<Reply> {
  if (kind === 'leaderboard') return showLeaderboard(call, id);
  if (kind === 'gif') return gifOf(call, id);
  if (kind !== 'profile' || !/^\d+$/.test(id)) throw new Refusal('sharing-unknown');
  const profile = await profileOf(call.backend, call.actor, id);
  return profileMessage(
    id,
    { ...profile, headToHead: null },
    findVariant(variantId),
    (channelId) => channelId === call.place.homeId,
  );
}

export const sharing: Components = {
  async share(call, { args }) {
    const { backend, actor, place } = call;
    const thing = await inLanguage(call.serverLocale, () => thingToShare(call, args));
    requireVoice(place, Boolean(thing.picture ?? thing.chore));
    await change(backend, actor, (current) =>
      countShare(current, actor, [place.channelId, ...args].join(' ')),
    );
    return { ...forAll(call, () => sharedBy(thing, actor.id)), chore: thing.chore, audience: 'public' };
  },
};
