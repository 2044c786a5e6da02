import './archbishop.js';
import { FluentResource } from '@fluent/bundle';
import { checked } from '../../src/engine/variants/check.js';
import { VARIANTS, variantOf } from '../../src/engine/variants/index.js';
import { LANGUAGES } from '../../src/words/language.js';
import { bundleOf } from '../../src/words/say.js';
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

// Stands for their lines in locales/en, which the build gives to every language that lacks them.
const WORDS = `
piece-archbishop = { $form ->
   *[plain] archbishop
    [a] an archbishop
    [plural] archbishops
}
piece-archbishop-way = along a diagonal, or in an L like a knight
variant-hill-goal = the king has reached the hill
variant-dicehill-goal = { variant-hill-goal }
variant-threecheck-goal = the third check is given
${VARIANTS.slice(-5)
  .map(
    ({ id, name }) =>
      `variant-${id} = ${name}\nvariant-${id}-tagline = a test\nvariant-${id}-intro = It is a test.`,
  )
  .join('\n')}
`;
for (const language of LANGUAGES) bundleOf(language).addResource(new FluentResource(WORDS));
