import type { Lesson } from '../lesson.js';

// What Chess 2 and Skirmish both teach. Each gives these a position on its own board.

export const pikeman: Lesson = {
  id: 'pikeman',
  words: 'dice-pikeman',
  move: { takes: ['knight'] },
};

export const odds: Lesson = {
  id: 'odds',
  words: 'dice-odds',
  move: { bestOdds: true },
};

export const hold: Lesson = {
  id: 'hold',
  words: 'dice-hold',
  move: { takes: ['pikeman'] },
  ending: 'hold',
};

export const action: Lesson = {
  id: 'action',
  words: 'dice-action',
  card: { id: 'volley' },
};

export const equip: Lesson = {
  id: 'equip',
  words: 'dice-equip',
  card: { id: 'whetstone', on: 'knight' },
  move: { takes: ['queen'] },
};

export const field: Lesson = {
  id: 'field',
  words: 'dice-field',
  card: { id: 'war-drums' },
  move: { takes: ['knight'] },
};

export const guard: Lesson = {
  id: 'guard',
  words: 'dice-guard',
  move: { guardsKing: true },
  ending: 'hold',
};
