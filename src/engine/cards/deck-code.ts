import type { CardId } from '../state/action.js';
import { accept, copiesIn, type Result, refuse } from '../vocabulary.js';
import { NUMBERED_CARDS } from './card-numbers.js';

// docs/decks.md gives the format, which is frozen. It knows no limits, so it also carries an unfinished deck.

/** Crockford's base 32: no two look alike, and none means anything in markdown. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const PREFIX = 'KD';
const VERSION = '1';
const DIGIT_BITS = 5;
const CHECK_LENGTH = 4;
/** The largest prime of four digits. A remainder by it shows any change to three digits in a row. */
const CHECK_PRIME = 1_048_573;
const GROUP = 6;

export type CodeFault = { code: 'no-code' | 'cut-short' | 'mistyped' | 'other-version' | 'newer-card' };

const digitsOf = (bits: string): string =>
  bits.replace(/.{1,5}/g, (five) => DIGITS.charAt(Number.parseInt(five.padEnd(DIGIT_BITS, '0'), 2)));

const bitsOf = (digits: string): string =>
  digits.replace(/./g, (digit) => DIGITS.indexOf(digit).toString(2).padStart(DIGIT_BITS, '0'));

function checkOf(digits: string): string {
  const rest = [...digits].reduce((sum, digit) => ((sum + DIGITS.indexOf(digit)) * 32) % CHECK_PRIME, 0);
  return digitsOf(rest.toString(2).padStart(CHECK_LENGTH * DIGIT_BITS, '0'));
}

export function makeDeckCode(cards: readonly CardId[]): string {
  const tallies = NUMBERED_CARDS.map((id) => '1'.repeat(copiesIn(cards, id)));
  const body = digitsOf(tallies.join('0').replace(/0+$/, ''));
  if (body.length >= DIGITS.length || cards.some((card) => !NUMBERED_CARDS.includes(card)))
    throw new RangeError('A deck code cannot hold these cards');
  const counted = DIGITS.charAt(body.length) + body;
  const groups = (counted + checkOf(VERSION + counted)).match(new RegExp(`.{1,${GROUP}}`, 'g')) ?? [];
  return [PREFIX + VERSION, ...groups].join('-');
}

/** `digits` starts at the version, and may go on past the code's end. */
function readFromVersion(digits: string): Result<CardId[], CodeFault> {
  if (!digits.startsWith(VERSION)) return refuse({ code: 'other-version' });
  const end = 2 + DIGITS.indexOf(digits.charAt(1));
  const [checked, check] = [digits.slice(0, end), digits.slice(end, end + CHECK_LENGTH)];
  if (check.length < CHECK_LENGTH) return refuse({ code: 'cut-short' });
  if ([...checked].some((digit) => !DIGITS.includes(digit)) || checkOf(checked) !== check)
    return refuse({ code: 'mistyped' });
  const tallies = bitsOf(checked.slice(2)).replace(/0+$/, '').split('0');
  if (tallies.length > NUMBERED_CARDS.length) return refuse({ code: 'newer-card' });
  return accept(NUMBERED_CARDS.flatMap((id, number) => Array<CardId>(tallies[number]?.length ?? 0).fill(id)));
}

/** The cards of the first sound code anywhere in a text, whatever its case, spaces and marks. */
export function parseDeckCode(text: string): Result<CardId[], CodeFault> {
  const bare = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '');
  const digits = bare.replace(/[IL]/g, '1').replace(/O/g, '0');
  let fault: CodeFault | undefined;
  for (const { index } of bare.matchAll(new RegExp(PREFIX, 'g'))) {
    const start = index + PREFIX.length;
    const read = readFromVersion(digits.slice(start));
    if (read.ok) return read;
    // Words such as "backdoor" hold the prefix too.
    if (/\d/.test(bare.charAt(start))) fault ??= read.reason;
  }
  return refuse(fault ?? { code: 'no-code' });
}
