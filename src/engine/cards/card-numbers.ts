import type { CardId } from '../state/action.js';

/**
 * A card's place here is its number in a deck's code. People keep codes for years,
 * so a new card goes at the end, and none is moved or taken out, even if it is retired.
 */
export const NUMBERED_CARDS: readonly CardId[] = [
  'barricade',
  'battle-cry',
  'conscript',
  'longbow',
  'lucky-charm',
  'open-grave',
  'phalanx',
  'pickpocket',
  'puppet-strings',
  'redeploy',
  'resurrection',
  'salvage',
  'scouting-report',
  'shackles',
  'spoils-of-war',
  'sunder',
  'thorn-mail',
  'tower-shield',
  'volley',
  'war-drums',
  'warhorse',
  'whetstone',
];
