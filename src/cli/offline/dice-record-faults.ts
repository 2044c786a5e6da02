import { RULES_VERSION } from '../../engine/cards/index.js';
import { type DiceRefusal, MAX_DICE, MAX_SIDES } from '../../engine/dice/dice-table.js';
import type { DiceRecordRefusal, Mismatch } from '../../engine/record/dice-record-refusal.js';
import type { MovePlace } from '../../engine/record/record-refusal.js';
import type { Verified } from '../../engine/record/verify.js';
import { capitalize, counted, listed, quoted } from '../../engine/vocabulary.js';
import { actionRefusal } from '../../words/action-refusals.js';
import { clause, wordedBy } from './coded.js';

export const diceRefusalWords = wordedBy<DiceRefusal, 'code'>('code', {
  'not-dice': ({ text }) => `${quoted(text)} is not dice; write them like 1d12+1d8 or 2d6+2`,
  'dice-out-of-range': ({ text }) =>
    `${quoted(text)} is out of range; use 1 to ${MAX_DICE} dice of 2 to ${MAX_SIDES} sides`,
});

const noteWords = (note: string | null): string => (note ? quoted(note) : 'nothing more');

const mismatchWords = wordedBy<Mismatch, 'code'>('code', {
  'against-seed': ({ recorded, actual }) =>
    `the record has ${noteWords(recorded)}, but the seed gives ${noteWords(actual)}`,
  'against-dice': ({ recorded }) =>
    recorded
      ? `the note ${quoted(recorded)} does not fit the dice rolled here`
      : 'a roll is missing from the record',
});

export const placeWords = ({ number, color, text }: MovePlace): string =>
  `move ${number}${color === 'white' ? '.' : '...'} ${quoted(text)}`;

export const diceRecordRefusalWords = wordedBy<DiceRecordRefusal, 'code'>('code', {
  'bad-dice-tag': ({ word }) => `the Dice tag has ${quoted(word)}, not a piece like R:1d10+1d8/2d6`,
  'bad-deck-tag': ({ tag, word }) =>
    `the ${tag} tag has ${quoted(word)}, not a known card like whetstone:2:2`,
  'deck-too-large': ({ tag, limit }) => `the ${tag} tag has more than ${limit} cards`,
  'missing-deck-tag': ({ tag }) => `each player had their own deck, but it has no ${tag} tag`,
  'changed-decks': ({ colors }) =>
    listed(
      colors
        .map(capitalize)
        .map(
          (side) =>
            `${side}'s deck list was changed: the ${side}Deck tag does not match the ${side}DeckHash tag`,
        ),
    ),
  'swapped-decks': () =>
    "the two deck lists were swapped: the WhiteDeck tag has Black's, and the BlackDeck tag White's",
  'bad-deck-sizes': ({ text }) => `the DeckSizes tag is ${quoted(text)}, not two numbers like 30 30`,
  'bad-power': ({ word }) => `the Powers tag has ${quoted(word)}, not a known card like whetstone:2`,
  'bad-lives-tag': ({ text }) => `the Lives tag is ${quoted(text)}, not 1 or 2`,
  'bad-rules-tag': ({ text }) => `the KnookRules tag is ${quoted(text)}, not a version like 1`,
  'newer-rules': ({ version }) =>
    `it was played by version ${version} of the rules, and this Knook knows them up to version ${RULES_VERSION}. Upgrade Knook`,
  'wrong-roll-off': ({ mismatch }) => `at the roll-off, ${mismatchWords(mismatch)}`,
  'refused-action': (fault) => `${placeWords(fault)}: ${clause(actionRefusal(fault.why))}`,
  'wrong-chance': (fault) => `${placeWords(fault)}: ${mismatchWords(fault.mismatch)}`,
  'bad-reseeds-tag': ({ limit }) => `the Reseeds tag is not a list of at most ${limit} like 112:25:24:SEED`,
  'no-seed': () =>
    'it has no Seed tag. The seed is secret until the game is over: export the game again then',
  'wrong-seed': () => "the seed's SHA-256 is not the one in the SeedHash tag",
  'king-stands': () =>
    'the Ending tag says that a king was destroyed, but after the last move both kings stand',
  'wrong-result': ({ result }) => `the game ends ${result}, which is not what the Result tag says`,
});

const checkedWords = ({ variant, chance }: Verified): string =>
  chance
    ? `Verified: ${counted(chance.rolls, 'roll')} and ${counted(chance.cards, 'card')} drawn match the seed. ` +
      `The game's first post must show ${chance.seedHash}.` +
      (chance.deckHashes
        ? ` Both deck lists match their hashes, and that post must also show ${chance.deckHashes.white} for White's deck and ${chance.deckHashes.black} for Black's.`
        : '') +
      chance.reseedHashes.map((hash) => ` A post that reopens it must show ${hash}.`).join('')
    : `Every move is legal. ${variant.name} has no rolls or draws to check.`;

export const verifiedWords = (verified: Verified): string =>
  checkedWords(verified) +
  (verified.isRuled ? " Its result is a manager's ruling, which only its thread can confirm." : '');
