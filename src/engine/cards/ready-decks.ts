import type { CardId } from '../state/action.js';
import { inDeckOrder } from './legal-deck.js';
import { listOf } from './standard-deck.js';

export interface ReadyDeck {
  /** People's choices are stored by it. */
  id: string;
  name: string;
  /** One line. */
  plan: string;
  cards: readonly CardId[];
}

const deckOf = (copies: Record<CardId, number>): CardId[] => inDeckOrder(listOf(copies));

export const READY_DECKS: readonly ReadyDeck[] = [
  {
    id: 'onslaught',
    name: 'Onslaught',
    plan: 'Sharpen your pieces, break the pawn line and attack early.',
    cards: deckOf({
      longbow: 1,
      'lucky-charm': 1,
      'puppet-strings': 1,
      shackles: 1,
      warhorse: 1,
      whetstone: 3,
      'war-drums': 2,
      'battle-cry': 3,
      conscript: 2,
      pickpocket: 1,
      redeploy: 2,
      resurrection: 1,
      salvage: 1,
      'scouting-report': 2,
      sunder: 3,
      volley: 2,
      'thorn-mail': 2,
      'open-grave': 1,
    }),
  },
  {
    id: 'bulwark',
    name: 'Bulwark',
    plan: 'Stand firm behind pikes and shields, and profit from every attack that fails.',
    cards: deckOf({
      longbow: 1,
      'lucky-charm': 1,
      'puppet-strings': 1,
      shackles: 1,
      warhorse: 1,
      'thorn-mail': 2,
      'tower-shield': 3,
      phalanx: 2,
      'spoils-of-war': 2,
      barricade: 3,
      conscript: 2,
      pickpocket: 1,
      resurrection: 1,
      salvage: 1,
      'scouting-report': 2,
      sunder: 3,
      volley: 2,
      'open-grave': 1,
    }),
  },
  {
    id: 'gravedigger',
    name: 'Gravedigger',
    plan: 'Trade pieces freely, then bring yours back from the graveyard.',
    cards: deckOf({
      longbow: 1,
      'lucky-charm': 1,
      'puppet-strings': 1,
      shackles: 1,
      warhorse: 1,
      'thorn-mail': 2,
      'war-drums': 2,
      'battle-cry': 3,
      'spoils-of-war': 2,
      barricade: 3,
      conscript: 2,
      pickpocket: 1,
      resurrection: 1,
      salvage: 1,
      'scouting-report': 2,
      sunder: 3,
      volley: 2,
      'open-grave': 1,
    }),
  },
];
