import type { CardId } from '../state/action.js';
import { inDeckOrder } from './legal-deck.js';
import { listOf } from './standard-deck.js';

export interface ReadyDeck {
  /** People's choices are stored by it. */
  id: 'standard' | 'onslaught' | 'bulwark' | 'gravedigger';
  cards: readonly CardId[];
}

const deckOf = (copies: Record<CardId, number>): CardId[] => inDeckOrder(listOf(copies));

export const READY_DECKS: readonly ReadyDeck[] = [
  {
    id: 'onslaught',
    cards: deckOf({
      'battle-cry': 3,
      berserker: 2,
      longbow: 1,
      'lucky-charm': 1,
      'no-quarter': 2,
      pickpocket: 1,
      plunder: 1,
      'powder-keg': 1,
      'puppet-strings': 1,
      recall: 1,
      redeploy: 1,
      resurrection: 1,
      salvage: 1,
      'scouting-report': 2,
      shackles: 1,
      skewer: 1,
      sunder: 2,
      volley: 2,
      'war-drums': 1,
      warhorse: 1,
      whetstone: 3,
    }),
  },
  {
    id: 'bulwark',
    cards: deckOf({
      barricade: 1,
      decoy: 1,
      'last-stand': 1,
      longbow: 1,
      'lucky-charm': 1,
      phalanx: 1,
      pickpocket: 1,
      'puppet-strings': 1,
      recall: 2,
      redeploy: 1,
      resurrection: 1,
      rout: 1,
      salvage: 1,
      'scouting-report': 2,
      'set-pikes': 3,
      shackles: 1,
      skewer: 1,
      'spoils-of-war': 1,
      squire: 1,
      sunder: 2,
      'thorn-mail': 2,
      'tower-shield': 2,
      warhorse: 1,
    }),
  },
  {
    id: 'gravedigger',
    cards: deckOf({
      'clean-sweep': 1,
      conscript: 3,
      'lucky-charm': 1,
      'no-quarter': 1,
      'open-grave': 1,
      pickpocket: 1,
      plunder: 1,
      'powder-keg': 1,
      'puppet-strings': 1,
      ransom: 1,
      resurrection: 1,
      rout: 1,
      salvage: 1,
      'scouting-report': 2,
      shackles: 1,
      skewer: 1,
      squire: 3,
      sunder: 2,
      'thorn-mail': 1,
      volley: 3,
      wake: 1,
      'war-drums': 1,
    }),
  },
];
