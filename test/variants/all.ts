import './archbishop.js';
import { checked } from '../../src/engine/variants/check.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { cathedral } from './cathedral.js';
import { hill } from './hill.js';
import { threeCheck } from './three-check.js';

// Stands for the export lines of the product's own all.ts. A test imports it before anything else.

const remix = (base, id, changes) => ({ ...variantOf(base), id, name: id, ...changes });
const withArchbishops = {
  startFen: 'naqkan/pppppp/6/6/6/6/PPPPPP/NAQKAN w - - 0 1',
  roles: ['king', 'queen', 'knight', 'archbishop', 'pawn', 'militia', 'wall'],
  promotions: ['queen', 'archbishop'],
};

VARIANTS.push(
  ...[
    cathedral,
    hill,
    threeCheck,
    remix('skirmish', 'dicehill', { goal: hill.goal }),
    remix('skirmish', 'crusade', { ...withArchbishops, pairs: true, setup: true }),
  ].map(checked),
);
