import { historyOf } from '../engine/record/history.js';
import { variantOf } from '../engine/variants/index.js';
import { type Color, opposite } from '../engine/vocabulary.js';
import { cutLog, readLog } from '../store/game-log.js';
import type { OfferKind } from '../store/records.js';
import type { Actor, Backend } from './backend.js';
import { restartClocks } from './deadlines.js';
import { editAsPlayer, type GameEdit, type GameRef } from './edit.js';
import { Refusal } from './refusal.js';

/** Goes back to just before the asker's last move. */
async function takeBack(edit: GameEdit, asker: Color): Promise<void> {
  const { game, change } = edit;
  const log = await readLog(change.backend.store, game.id);
  const kept = log.slice(
    0,
    log.findLastIndex(({ color }) => color === asker),
  );
  const { start, steps } = historyOf(game.state, kept);
  game.state = (steps.at(-1) ?? start).state;
  cutLog(change.tx, game.id, kept.length);
  for (const seat of Object.values(game.seats)) seat.premoves = [];
  edit.positionChanged();
  restartClocks(game, change.now);
  edit.post({ kind: 'takeback', color: asker }, [asker]);
}

export async function settleOffer(
  edit: GameEdit,
  answerer: Color,
  kind: OfferKind,
  accepted: boolean,
): Promise<void> {
  const by = opposite(answerer);
  const offer = edit.game.offers.find((each) => each.open && each.kind === kind && each.by === by);
  if (!offer) {
    const isOwn = edit.game.offers.some((each) => each.open && each.kind === kind);
    throw new Refusal(
      isOwn ? 'that is your own offer; your opponent must answer it' : 'that offer has already been answered',
    );
  }
  offer.open = false;
  if (!accepted) edit.post({ kind: 'declined', offer: kind, by }, []);
  else if (kind === 'draw') await edit.end({ winner: null, ending: 'agreement' }, [by]);
  else await takeBack(edit, by);
}

export const answerOffer = (
  backend: Backend,
  actor: Actor,
  ref: GameRef,
  kind: OfferKind,
  accepted: boolean,
): Promise<void> =>
  editAsPlayer(backend, actor, ref, (edit, color) => settleOffer(edit, color, kind, accepted));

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
      throw new Refusal('there are no takebacks in a game with dice');
    if (kind === 'takeback' && state.table.turns[color] === 0)
      throw new Refusal('you have no move to take back');
    if (kind === 'draw' && offers.some((each) => each.open && each.kind === kind && each.by !== color)) {
      await settleOffer(edit, color, kind, true);
      return 'agreed';
    }
    if (offers.some((each) => each.kind === kind && each.by === color)) {
      throw new Refusal('you have already asked in this position; you can ask again after the next move');
    }
    offers.push({ kind, by: color, open: true });
    edit.post({ kind: 'offer', offer: kind, by: color }, [opposite(color)]);
    return 'offered';
  });
