import { pairName, pairsOf } from '../pairs.js';
import { ROLES, type Role } from '../vocabulary.js';
import type { Wing } from './move-refusal.js';

/** A move with its English taken out. An empty list stands for what was not said. */
export interface Phrase {
  /** What is left, as notation with no spaces, in the case in which it was typed. */
  notation: string;
  /** What travels. */
  subject: Role[];
  /** The pair that it splits off. */
  leaves: Role[];
  /** What it takes or joins. */
  meets: Role[];
  promotion: Role | null;
  splits: boolean | null;
  enPassant: boolean;
  /** It names no piece and opens with a verb, as in "take e5", so it need not mean a pawn. */
  anyPiece: boolean;
  /** Whether the last square may be, or must be, where the piece stands. */
  endsAtOrigin: 'no' | 'perhaps' | 'yes';
  /** It has words, so "takes d5" may name the pawn that is taken en passant. */
  worded: boolean;
}

const NAMES = new Map<string, Role[]>([
  ...ROLES.map((role): [string, Role[]] => [role, [role]]),
  ...pairsOf(ROLES).map((roles): [string, Role[]] => [
    (pairName(...roles) ?? roles.join('-')).toLowerCase(),
    roles,
  ]),
  ['horse', ['knight']],
  ['night', ['knight']],
  ['pike', ['pikeman']],
]);

const SENSES = {
  x: 'take takes taking capture captures capturing attack attacks attacking',
  '&': 'join joins joining combine combines combining merge merges',
  to: 'to onto into moves go goes',
  at: 'on at',
  from: 'from',
  with: 'with using',
  split: 'split splits alone',
  whole: 'whole',
  promote: 'promote promotes promoting promotion become becomes becoming equals',
  filler: 'the my your an one and both off play move please square file',
};
type Sense = keyof typeof SENSES;
const WORDS = new Map(
  Object.entries(SENSES).flatMap(([sense, words]) => words.split(' ').map((word) => [word, sense as Sense])),
);

const EN_PASSANT = /\(?\ben[ -]?passant\b\)?|(?<=[\d ])\(?e\.? ?p(?![a-z\d])\.?\)?/i;
const ASIDES =
  /[\d.]+% to (win|wound)|\([\d.]+%( to wound)?\)|\bfrom afar\b|\bmaking an? [a-z-]+|(\bwith )?(?<![a-z])(check ?mate|check|mate|ch)\b/gi;
/** Check signs, punctuation and the glyphs of annotators. */
const TRAILING = /[^\p{L}\p{N})&]+$/u;

const withoutAsides = (text: string): string =>
  text
    .replace(ASIDES, ' ')
    .replace(/[+#!?]/g, '')
    .replace(TRAILING, '');

/** The wings to which the text asks to castle, or null if it is about something else. */
export function wingsIn(text: string): Wing[] | null {
  const plain = withoutAsides(text)
    .toLowerCase()
    .replace(/^play /, '');
  const [zeros, long] = /^[o0]-?[o0](-?[o0])?$/.exec(plain.replaceAll(' ', '')) ?? [];
  if (zeros) return [long ? 'queenside' : 'kingside'];
  const [, file] = /^castle ([cg])[18]$/.exec(plain) ?? [];
  if (file) return [file === 'g' ? 'kingside' : 'queenside'];
  const side = /\b(?:(short|kings?[ -]?side)|long|queens?[ -]?side)\b/.exec(plain);
  const rest = plain.replace(side?.[0] ?? '', '').replace(/\b(the|my|on|to)\b|[ ,()]/g, '');
  if (!/^(king)?castl(e|es|ing)$/.test(rest) && !(side && rest === '')) return null;
  return side ? [side[1] ? 'kingside' : 'queenside'] : ['kingside', 'queenside'];
}

/** A menu writes the square first: "e8 · take · queen". */
const inSpokenOrder = (text: string): string =>
  text.replace(/^([a-z]\d+) ?· ?(take|attack|combine)?/i, (_, square, verb = 'to') => `${verb} ${square} `);

const isKnown = (word: string): boolean => NAMES.has(word.toLowerCase()) || WORDS.has(word.toLowerCase());

function tokensOf(text: string): string[] {
  const spaced = text
    .replace(/([a-z]{3,})(x?[a-z]\d)/gi, (all, word, square) => (isKnown(word) ? `${word} ${square}` : all))
    .replaceAll(':', 'x');
  return spaced.match(/[a-z]+|[^ ,;·]/gi) ?? [];
}

/** The piece or pair named at `index`, and how many tokens that takes: "Knook", "rook and knight". */
function nameAt(tokens: string[], index: number): [Role[], number] | null {
  const [first, link, second] = tokens.slice(index, index + 3).map((token) => token.toLowerCase());
  const roles = NAMES.get(first ?? '');
  const partner = (link === 'and' || link === '-') && NAMES.get(second ?? '');
  return roles
    ? partner && roles.length + partner.length === 2
      ? [[...roles, ...partner], 3]
      : [roles, 1]
    : null;
}

/** Puts an origin that was said late where notation has it: "Nxd5" from "c3" is "Nc3xd5". */
function withOrigin(notation: string, origin: string): string {
  const at = notation.search(/[x&]|[a-z]\d/i);
  if (!origin || at < 0) return notation + origin;
  const before = notation.slice(0, at);
  return (before === origin.charAt(0) ? '' : before) + origin + notation.slice(at);
}

const JOINING = /^(?:combine|join|merge) (?!on |at )(.+?) (with|and|&|into|onto|to) (.+)$/i;

/** "Combine d1 with e2" does not say which of the two travels, so it has two readings. */
export function readingsOf(tidyText: string): string[] {
  const [, one, link = '', other] = JOINING.exec(tidyText) ?? [];
  if (!one) return [tidyText];
  return [`${one} joins ${other}`, ...(/to$/i.test(link) ? [] : [`${other} joins ${one}`])];
}

const SQUARE_LAST = /[a-z]\d+[=/(]*$/i;

/** Reads "knight on g1 takes the pawn on e5", or notation, or any mixture. Null if it names too many pieces. */
export function readPhrase(tidyText: string): Phrase | null {
  const tokens = tokensOf(inSpokenOrder(withoutAsides(tidyText.replace(EN_PASSANT, ' '))));
  const named: Record<'subject' | 'leaves' | 'meets' | 'promotion', Role[]> = {
    subject: [],
    leaves: [],
    meets: [],
    promotion: [],
  };
  const heard = new Set<Sense>();
  // In "take d5 with the e pawn", what follows "with" belongs in front.
  const parts = { lead: '', rest: '', origin: '' };
  let part: keyof typeof parts = 'rest';
  let opensWithVerb = false;
  /** The last word that says something, or "name" for a piece's. */
  let last: Sense | 'name' | null = null;
  /** A square has been given as where to go, and no verb has come since. */
  let hasTarget = false;

  const slotFor = (roles: Role[], later: string[]): keyof typeof named => {
    const { subject } = named;
    if (last === 'from' && roles.length > 1) return 'leaves';
    if (part === 'lead' || (parts.rest === '&' && !subject[0] && later.includes('with'))) return 'subject';
    if (heard.has('promote'))
      return opensWithVerb && later.some(isKnown) && !subject[0] ? 'subject' : 'promotion';
    if (/[x&]$/i.test(parts.rest)) return 'meets';
    const goesOn = later.some(
      (token) => /\d/.test(token) || /^[x&]$|promote/.test(WORDS.get(token) ?? token),
    );
    if (SQUARE_LAST.test(parts.rest) && !goesOn) {
      const promotes = roles.join() !== 'pawn' && (!subject[0] || subject.includes('pawn'));
      const isAimed =
        /[x&]/i.test(parts.rest) || (heard.has('to') && subject[0] && !subject.includes('pawn'));
      return promotes || !isAimed ? 'promotion' : 'meets';
    }
    return subject[0] && heard.has('split') ? 'leaves' : 'subject';
  };

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    const sense = WORDS.get(token.toLowerCase());
    const name = nameAt(tokens, index);
    if (name) {
      index += name[1] - 1;
      const slot = slotFor(
        name[0],
        tokens.slice(index + 1).map((each) => each.toLowerCase()),
      );
      if (named[slot].length > 0) return null;
      named[slot] = name[0];
      if (slot === 'leaves') heard.add('split');
      last = 'name';
    } else if (sense) {
      const isVerb = ['x', '&', 'to', 'promote'].includes(sense);
      if (isVerb && !parts.rest && !named.subject[0]) opensWithVerb = true;
      if (sense === 'x' || sense === '&') parts.rest += sense;
      if (isVerb) hasTarget = false;
      if (part === 'origin' && sense !== 'filler') part = 'rest';
      if (sense !== 'filler') last = sense;
      if (sense === 'with' && opensWithVerb && !/&$/.test(parts.rest)) part = 'lead';
      heard.add(sense);
    } else {
      const isArticle =
        token === 'a' && part === 'rest' && /[x&\d]$/.test(parts.rest) && nameAt(tokens, index + 1);
      const isHyphen = token === '-' && (nameAt(tokens, index + 1) || WORDS.has(tokens[index + 1] ?? ''));
      if (isArticle || isHyphen) continue;
      const isDigit = /\d/.test(token);
      const namesOrigin =
        last === 'from'
          ? /[x&\d]/i.test(parts.rest)
          : hasTarget && (last === 'at' || last === 'name') && /\d/.test(tokens[index + 1] ?? '');
      if (part === 'origin' && !isDigit && /\d/.test(parts.origin)) part = 'rest';
      else if (part === 'rest' && namesOrigin && !parts.origin) part = 'origin';
      if (part === 'rest' && isDigit && !/\d/.test(parts.rest))
        hasTarget = heard.has('to') || /[x&]/.test(parts.rest);
      parts[part] += token;
      last = null;
    }
  }
  if (named.promotion.length > 1) return null;

  // In "split the Knook, knight to c6", the pair is named first.
  if (named.subject.length > 1 && named.leaves.length === 1)
    [named.subject, named.leaves] = [named.leaves, named.subject];

  const notation = (parts.lead + withOrigin(parts.rest, parts.origin)).replace(
    named.promotion[0] ? /[=/()]+$/ : /=$/,
    '',
  );
  const worded = tokens.some((token) => isKnown(token) && WORDS.get(token.toLowerCase()) !== 'filler');
  const standsThere =
    (heard.has('at') || heard.has('from')) && !heard.has('to') && /^[a-wyz]?[a-z]\d+$/i.test(notation);
  return {
    // A phone capitalises the b of "b takes c4", so there the case says nothing.
    notation: worded && /^[A-Z] /.test(tidyText) ? notation.toUpperCase() : notation,
    ...named,
    promotion: named.promotion[0] ?? null,
    splits: heard.has('split') || (heard.has('whole') ? false : null),
    enPassant: EN_PASSANT.test(tidyText),
    anyPiece: (opensWithVerb && !parts.lead && !parts.origin) || /^[x&]/i.test(notation),
    endsAtOrigin: heard.has('promote') ? 'perhaps' : standsThere ? 'yes' : 'no',
    worded,
  };
}
