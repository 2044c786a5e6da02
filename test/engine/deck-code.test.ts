import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NUMBERED_CARDS } from '../../src/engine/cards/card-numbers.js';
import { makeDeckCode, parseDeckCode } from '../../src/engine/cards/deck-code.js';
import { CARDS } from '../../src/engine/cards/index.js';
import { STANDARD_DECK } from '../../src/engine/cards/standard-deck.js';
import { must } from '../support/board.js';
import { FUZZ } from '../support/fuzz.js';

const STANDARD_CODE = 'KD1-BVDANA-PNNPNG-DJP0';
const cardsIn = (text) => must(parseDeckCode(text)).toSorted();
const faultIn = (text) => parseDeckCode(text).reason?.code;

test('every card has one number: add a new one to the end of card-numbers.ts', () => {
  expect(NUMBERED_CARDS).toEqual(expect.arrayContaining(CARDS.map(({ id }) => id)));
  expect(new Set(NUMBERED_CARDS).size).toBe(NUMBERED_CARDS.length);
});

test('the codes that people hold keep their meaning', () => {
  const pinned = [
    [STANDARD_CODE, STANDARD_DECK],
    ['KD1-00100', []],
    ['KD1-6G001R-GN8G9', ['barricade', 'volley', 'volley', 'volley', 'whetstone']],
  ];
  for (const [code, cards] of pinned)
    expect([cardsIn(code), makeDeckCode(cards)]).toEqual([cards.toSorted(), code]);
  // With one copy of each card, a code does not show two that have changed places.
  expect(NUMBERED_CARDS.slice(0, 22).join(' ')).toBe(
    'barricade battle-cry conscript longbow lucky-charm open-grave phalanx pickpocket puppet-strings redeploy resurrection salvage scouting-report shackles spoils-of-war sunder thorn-mail tower-shield volley war-drums warhorse whetstone',
  );
});

test('any draft comes back from a short code that markdown leaves alone', () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...NUMBERED_CARDS), { maxLength: 40, size: 'max' }),
    (cards) => {
      const code = makeDeckCode(cards);
      expect(code).toMatch(/^KD1(-[0-9A-Z]{1,6}){1,5}$/);
      expect(cardsIn(code)).toEqual(cards.toSorted());
    },
  );
  fc.assert(property, FUZZ);
});

test.each([
  (code) => `  \`${code.toLowerCase()}\` `,
  (code) => `\`\`\`\n${code}\n\`\`\``,
  (code) => `||**${code.replaceAll('-', ' – ')}**||`,
  (code) => code.replaceAll('-', ''),
  (code) => [...code].join('\u200b '),
  (code) => code.replaceAll('1', 'l').replaceAll('0', 'o'),
  (code) => code.replace(/[A-Z\d]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
  (code) => `My backdoor deck, KD1 style: "${code}". Have fun with 30 cards!`,
  (code) => `/deck code:${code}`,
])('a code is found in what people paste (%#)', (paste) => {
  expect(cardsIn(paste(STANDARD_CODE))).toEqual(STANDARD_DECK.toSorted());
});

test('every wrong, missing or swapped sign is caught', () => {
  const code = STANDARD_CODE.replaceAll('-', '');
  const typos = [...code].flatMap((sign, at) => {
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    return [
      ...[...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ'].map((other) => before + other + after),
      before + after,
      before + after.charAt(0) + sign + after.slice(1),
    ];
  });
  expect(typos.filter((typo) => typo !== code && parseDeckCode(typo).ok)).toEqual([]);
});

test('a bad code has its cause', () => {
  expect(['', 'a backdoor', 'KD'].map(faultIn)).toEqual(['no-code', 'no-code', 'no-code']);
  expect(['KD1', STANDARD_CODE.slice(0, -2)].map(faultIn)).toEqual(['cut-short', 'cut-short']);
  expect(faultIn(`${STANDARD_CODE.slice(0, -1)}U`)).toBe('mistyped');
  expect(faultIn(STANDARD_CODE.replace('KD1', 'KD2'))).toBe('other-version');
  // One copy of card number 150.
  expect(faultIn('KD1-Z00000-000000-000000-000000-000000-0GCM4Z')).toBe('newer-card');
});
