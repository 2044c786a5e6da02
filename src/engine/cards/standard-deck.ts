import type { CardId } from '../state/action.js';

const COPIES: Record<CardId, number> = {
  longbow: 1,
  'lucky-charm': 1,
  'puppet-strings': 1,
  shackles: 1,
  'thorn-mail': 1,
  'tower-shield': 2,
  warhorse: 1,
  whetstone: 2,
  'open-grave': 1,
  phalanx: 1,
  'spoils-of-war': 1,
  'war-drums': 1,
  barricade: 2,
  'battle-cry': 2,
  conscript: 2,
  pickpocket: 1,
  redeploy: 1,
  resurrection: 1,
  salvage: 1,
  'scouting-report': 2,
  sunder: 2,
  volley: 2,
};

export const listOf = (copies: Record<CardId, number>): CardId[] =>
  Object.entries(copies).flatMap(([id, count]) => Array<CardId>(count).fill(id));

/** What each player gets in a new game, unless they bring a deck of their own. */
export const STANDARD_DECK: readonly CardId[] = listOf(COPIES);
