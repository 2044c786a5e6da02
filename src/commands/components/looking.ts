import { COLORS } from '../../engine/vocabulary.js';
import { boardMessage } from '../../messages/board.js';
import type { Components } from '../command.js';
import { gamePressed } from '../find-game.js';
import { exportOf } from '../slash/export.js';
import { showLeaderboard } from '../slash/leaderboard.js';
import { showRules } from '../slash/rules.js';

export const looking: Components = {
  board: async (call, press) => boardMessage(await gamePressed(call, press)),
  flip: async (call, press) =>
    boardMessage(
      await gamePressed(call, press),
      COLORS.find((side) => side === press.args[1]),
    ),
  inspect: async (call, press) => boardMessage(await gamePressed(call, press), undefined, press.value),
  export: async (call, press) => exportOf(await gamePressed(call, press)),
  rules: (call, { args, value }) => showRules(call, value ?? args[0] ?? null, Number(args[1] ?? 0)),
  leaderboard: (call, { value }) => showLeaderboard(call, value),
};
