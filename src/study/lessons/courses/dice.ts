import type { Lesson } from '../lesson.js';

// What Chess 2 and Skirmish both teach. Each gives these a position on its own board.

export const pikeman: Lesson = {
  id: 'pikeman',
  title: 'The pikeman',
  sentence:
    'The **pikeman** (two stacked counters) leaps exactly two squares straight, over anything, or steps one diagonally.',
  task: 'Leap the pawn, and attack the knight.',
  caption: ['Pikeman: 2 straight, or 1 diagonally', 'Attack the knight'],
  move: { takes: ['knight'] },
  moral: 'All the other pieces move as in chess.',
};

export const odds: Lesson = {
  id: 'odds',
  title: 'Read the odds',
  sentence: 'Every attack is a **battle** of dice, and its button shows your exact chance to win it.',
  task: 'Tap your knight, and make the attack with the best chance.',
  caption: ['Each attack shows its chance to win', 'Attack with the best chance'],
  move: { bestOdds: true },
  moral: 'Each piece has its own dice to attack and to defend. A win in battle also draws you a card.',
};

export const hold: Lesson = {
  id: 'hold',
  title: 'A hold',
  sentence: 'A defender **holds** if it rolls more, or if all its dice show their top face.',
  task: 'Attack the pikeman, and see it hold.',
  caption: ['A defender that rolls more holds', 'Attack the pikeman'],
  move: { takes: ['pikeman'] },
  ending: 'hold',
  moral: 'Nothing moved and nothing was lost, but your turn is spent.',
};

export const action: Lesson = {
  id: 'action',
  title: 'Action cards',
  sentence: 'Before your move you may play any of your cards, and an **action** card works once.',
  task: 'Tap your card, Volley, and destroy a pawn.',
  caption: ['An action card works once', 'Play Volley on a pawn'],
  card: { id: 'volley' },
  moral: 'That took no dice, and in a game you would still have your move.',
};

export const equip: Lesson = {
  id: 'equip',
  title: 'Equip cards',
  sentence: 'An **equip** card stays on one piece, and Whetstone adds to its attack rolls.',
  task: 'Play Whetstone on your knight, then attack the queen.',
  caption: ['An equip card stays on one piece', 'Equip the knight, then attack'],
  card: { id: 'whetstone', on: 'knight' },
  move: { takes: ['queen'] },
  moral: 'The odds counted the card, and the badge shows that the knight keeps it.',
};

export const field: Lesson = {
  id: 'field',
  title: 'Field cards',
  sentence: 'A **field** card stays face up on your side, and works on every turn.',
  task: 'Play War Drums, then attack the knight straight ahead of your pawn.',
  caption: ['A field card works on every turn', 'Play the card, then attack'],
  card: { id: 'war-drums' },
  move: { takes: ['knight'] },
  moral: 'All your pawns can attack straight ahead, for as long as the card stays.',
};

export const guard: Lesson = {
  id: 'guard',
  title: 'Guard the king',
  sentence: 'There is **no check**: whoever destroys the enemy king in a battle wins the game.',
  task: 'Make a move that is sure to leave your king safe.',
  caption: ['No check: lose your king, lose the game', 'Make your king safe for sure'],
  move: { guardsKing: true },
  ending: 'hold',
  moral: 'Step away or block: an attack on the attacker can fail.',
};
