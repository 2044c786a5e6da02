import { variantOf } from '../../engine/variants/index.js';
import { type Color, opposite } from '../../engine/vocabulary.js';
import { cutLog, readLog } from '../../store/play/game-log.js';
import type { OfferKind } from '../../store/play/offer-schema.js';
import type { Actor, Backend } from '../backend.js';
import { rewindBanks } from '../clocks/banks.js';
import { restartClocks } from '../clocks/deadlines.js';
import { Refusal } from '../refusal.js';
import { editAsPlayer, type GameEdit, type GameRef } from './edit.js';
import { rewind } from './rewind.js';

/** Goes back to just before the asker's last move. */
async function takeBack(edit: GameEdit, asker: Color): Promise<void> {
  const { game, change } = edit;
  const log = await readLog(change.backend.store, game.id);
  const kept = log.slice(
    0,
    log.findLastIndex(({ color }) => color === asker),
  );
  game.state = await rewind(game.state, kept);
  cutLog(change.tx, game.id, kept.length);
  for (const seat of Object.values(game.seats)) seat.premoves = [];
  edit.positionChanged();
  rewindBanks(game, kept, change.now);
  restartClocks(game, change.now);
  edit.post({ kind: 'takeback', color: asker }, [asker]);
}

/** Answers the opponent's open offer of this kind. */
export async function settleOffer(
  edit: GameEdit,
  answerer: Color,
  kind: OfferKind,
  accepted: boolean,
): Promise<void> {
  const by = opposite(answerer);
  const offer = edit.game.offers.find((each) => each.open && each.kind === kind && each.by === by);
  if (!offer) throw new Refusal('offer-answered');
  edit.closeOffer(offer, accepted ? 'accepted' : 'declined');
  if (!accepted) edit.post({ kind: 'declined', offer: kind, by }, [by]);
  else if (kind === 'draw') await edit.end({ winner: null, ending: 'agreement' }, [by]);
  else await takeBack(edit, by);
}

/** Names one offer, as a player makes at most one of each kind in a version of the game. */
export interface OfferRef {
  gameId: string;
  madeIn: number;
  kind: OfferKind;
  by: Color;
}

export const answerOffer = (
  backend: Backend,
  actor: Actor,
  ref: OfferRef,
  accepted: boolean,
): Promise<void> =>
  editAsPlayer(backend, actor, { id: ref.gameId }, (edit, color) => {
    const { offers, version } = edit.game;
    const offer = offers.find(
      ({ kind, by, madeIn = version }) => kind === ref.kind && by === ref.by && madeIn === ref.madeIn,
    );
    if (!offer) throw new Refusal('offer-gone');
    if (!offer.open) throw new Refusal('offer-answered');
    if (offer.by === color) throw new Refusal('offer-own');
    return settleOffer(edit, color, offer.kind, accepted);
  });

/** Offering a draw to someone who has offered one agrees to it. */
export const makeOffer = (
  backend: Backend,
  actor: Actor,
  ref: GameRef,
  kind: OfferKind,
): Promise<'offered' | 'agreed'> =>
  editAsPlayer(backend, actor, ref, async (edit, color) => {
    const { offers, state } = edit.game;
    if (kind === 'takeback' && variantOf(state.table.variant).battles)
      throw new Refusal('offer-no-takebacks');
    if (kind === 'takeback' && state.table.turns[color] === 0) throw new Refusal('offer-no-move');
    if (kind === 'draw' && offers.some((each) => each.open && each.kind === kind && each.by !== color)) {
      await settleOffer(edit, color, kind, true);
      return 'agreed';
    }
    const earlier = offers.find((each) => each.kind === kind && each.by === color);
    if (earlier?.open) throw new Refusal('offer-waiting');
    if (earlier) throw new Refusal('offer-too-soon');
    offers.push({ kind, by: color, open: true });
    edit.post({ kind: 'offer', offer: kind, by: color }, [opposite(color)]);
    return 'offered';
  });
