import { dealtDecks } from '../../games/decks/dealt-decks.js';
import { unchanged } from '../../games/premove-list.js';
import { ANY_PIECE } from '../../messages/boards/reach.js';
import { dealtDecksMessage } from '../../messages/challenges/house-terms.js';
import { boardMessage } from '../../messages/play/board.js';
import { premoveMessage } from '../../messages/play/premoves.js';
import type { Components } from '../command.js';
import { showRules } from '../help/rules-command.js';
import { exportOf } from '../play/export-command.js';
import { gamePressed } from '../play/find-game.js';
import { showLeaderboard } from '../ratings/leaderboard-command.js';
import { boardOfPost, lookUpAt, sharePosition, showPast, sideIn, spotIn } from './positions.js';

export const looking: Components = {
  board: async (call, press) => boardOfPost(call, await gamePressed(call, press), press),
  async flip(call, press) {
    const look = await gamePressed(call, press);
    return boardMessage(look, sideIn(look, press.args[1]));
  },

  async past(call, press) {
    const look = await gamePressed(call, press);
    const [, turn, side] = press.args;
    return showPast(call, look, spotIn(look, press.value ?? turn, side));
  },
  async look(call, press) {
    const look = await gamePressed(call, press);
    const [, turn, side, choice = ANY_PIECE] = press.args;
    return lookUpAt(call, look, spotIn(look, turn, side), press.value ?? choice);
  },
  async 'share-position'(call, press) {
    const look = await gamePressed(call, press);
    return sharePosition(call, look, spotIn(look, press.args[1], press.args[2]));
  },
  async premoves(call, press) {
    const { game, premoves } = await gamePressed(call, press);
    return premoveMessage(game.id, unchanged(premoves));
  },
  decks: async (call, press) =>
    dealtDecksMessage(await dealtDecks(call.backend, call.actor, (await gamePressed(call, press)).game.id)),
  export: async (call, press) => exportOf(await gamePressed(call, press)),
  rules: (call, { args, value }) => showRules(call, value ?? args[0] ?? null, Number(args[1] ?? 0)),
  leaderboard: (call, { value }) => showLeaderboard(call, value),
};
