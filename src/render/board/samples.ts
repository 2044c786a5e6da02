import { startGame } from '../../engine/rules/start.js';
import { viewFor } from '../../engine/rules/view.js';
import { variantOf } from '../../engine/variants/index.js';
import type { Band } from '../picture.js';
import { boardPicture } from './scene.js';

const POSITIONS = {
  chess: 'r1b2rk1/p1q2ppp/1pn1pn2/2bp4/2P2B2/P1N1PN2/1PQ2PPP/3RKB1R w - - 0 1',
  chess2: 'r1m1qkb2r/3n3m2/pp2p1pp1p/2p2b2p1/3p1n4/1P2P3P1/P1NB1P1M2/2P3PP1P/3M6/R3QKB1NR w - - 0 1',
};

/** What pictures are mostly made of, for fitting the code that compresses them. */
export const typicalBands = (): Band[] =>
  Object.entries(POSITIONS).flatMap(([variant, fen]) => {
    const start = startGame({ variant: variantOf(variant), seed: '', fen });
    if (!start.ok) throw new Error(`The sample of ${variant} is no position`);
    const view = viewFor(start.value.state, 'spectator');
    const events = [{ type: 'rolloff' as const, rolls: [{ white: 5, black: 3 }], winner: 'white' as const }];
    return boardPicture({
      view: { ...view, lastMove: { from: 'd2', to: 'e2' } },
      names: { white: [], black: [] },
      orientation: 'white',
      theme: 'classic',
      events: view.house ? events : [],
    }).bands;
  });
