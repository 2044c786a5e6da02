import { type Marks, moveTargets } from '../../engine/marks.js';
import { moveOffers } from '../../engine/rules/moves.js';
import { checkedKing, type View } from '../../engine/rules/view.js';
import type { MoveOffer } from '../../engine/state/action.js';
import { type Piece, pieceOn, rolesIn, type Table } from '../../engine/state/table.js';
import { bySquare, opposite } from '../../engine/vocabulary.js';
import { chanceNoun, pieceNoun, roleNoun } from '../../phrases/nouns.js';
import { type Phrase, phrase } from '../../phrases/phrase.js';
import { shortWinWords } from '../../words/battles.js';
import { riskWords } from '../../words/danger.js';
import { stayerNoun } from '../../words/moves.js';
import { byImportance, pieceLabel } from '../../words/position.js';
import { labelled, say } from '../../words/say.js';
import type { Row } from '../controls.js';
import { button, type Style } from '../controls.js';
import { type Part, spare } from '../phone.js';
import { legendOf } from '../posts/legend.js';
import { type ChoiceLayout, choiceRows, pieceGroups, type Tap } from './choice-rows.js';

// A move is chosen in steps: the piece, for a pair what travels, and the target. What is chosen so far is one word
// that fits in an id: `start`, `at-e2`, `at-b1-RN`, and at last `go-` with the move's SAN.

export const START = 'start';
const pieceChoice = ({ from }: MoveOffer): string => `at-${from}`;
export const moveChoice = ({ san }: Pick<MoveOffer, 'san'>): string => `go-${san}`;

/** The step that offers this move's target. */
export const choiceBefore = (move: MoveOffer): string =>
  move.piece.length > 1 ? `${pieceChoice(move)}-${move.travels}` : pieceChoice(move);

/** The move, once a choice has come to one. */
export const moveChosen = (table: Table, choice: string): MoveOffer | undefined =>
  choice.startsWith('go-') ? moveOffers(table).find((move) => moveChoice(move) === choice) : undefined;

export interface Chooser {
  prompt: Part[];
  rows: Row[];
  marks: Marks;
  /** Nothing is chosen yet. */
  isFirst: boolean;
  /** To be drawn in place of the position: an army as it is arranged so far. */
  view?: View;
}

/** `favored`, `extras` and `roomyLines` go with the first step. The later ones have Back instead. */
export interface ChooserOptions
  extends Pick<ChoiceLayout, 'idFor' | 'favored' | 'extras' | 'room' | 'roomyLines'> {
  /** What is chosen so far. One that does not fit the position counts as `START`. */
  choice: string;
  /** Some of the favored taps are cards. */
  hasCards?: boolean;
}

export interface Step
  extends Pick<ChoiceLayout, 'groups' | 'brief' | 'more'>,
    Pick<Chooser, 'prompt' | 'marks'> {
  back?: string;
}

function deedPhrase({ kind, to, met, enPassant, battle, splits }: MoveOffer): Phrase {
  const split = splits ? 'split-' : '';
  if (kind === 'castle') return phrase('label-castle', { to });
  if (!met) return phrase(`label-${split}go`, { to });
  if (kind === 'combine') return phrase(`label-${split}combine`, { to });
  const victim = enPassant ? phrase('danger-en-passant') : pieceNoun(met.roles);
  return phrase(`label-${split}${battle ? 'attack' : 'take'}`, { victim, to });
}

/** "e4", "Take rook d8, become queen", "Split, attack pawn e5 (78%)" */
export function targetLabel(move: MoveOffer): string {
  const { kind, to, splits, promotion, chance, wounds } = move;
  const deed = kind === 'quiet' && !splits && !promotion ? to : say(deedPhrase(move));
  const label = chance === null ? deed : `${deed} (${shortWinWords(chance, wounds)})`;
  return promotion ? say('label-promote', { label, promotion: roleNoun(promotion) }) : label;
}

/** A target where its label would crowd a phone: the square, with the picture of what stands or will stand there. */
function briefFace({ turn }: Table, { kind, to, met, promotion, chance }: MoveOffer): Tap['face'] {
  if (kind === 'castle' || (promotion && met)) return undefined;
  const label = chance === null ? to : `${to} ${say(chanceNoun(chance))}`;
  const roles = promotion ? [promotion] : met?.roles;
  return roles ? { label, figure: { roles, color: kind === 'capture' ? opposite(turn) : turn } } : { label };
}

function pieceStep(table: Table, moves: MoveOffer[], hasCards = false): Step {
  const movable = table.pieces.filter(({ square }) => moves.some(({ from }) => from === square));
  const taps = movable.sort(byImportance).map((piece) => ({
    label: pieceLabel(piece),
    value: `at-${piece.square}`,
    figure: { color: piece.color, roles: rolesIn(piece) },
    square: piece.square,
  }));
  const task = checkedKing(table) ? 'choose-in-check' : hasCards ? 'choose-piece-or-card' : 'choose-piece';
  return {
    prompt: [say(moves.length > 0 ? task : 'choose-no-move')],
    ...pieceGroups(taps),
    more: say('more-pieces'),
    marks: {},
  };
}

function partStep(piece: Piece, moves: MoveOffer[]): Step {
  const tapOf = (move: MoveOffer): Tap =>
    move.splits
      ? { label: say('label-split-off', { part: pieceNoun(move.traveller) }), value: choiceBefore(move) }
      : { label: say('label-whole'), value: choiceBefore(move), style: 'main' };
  const place = ({ splits, piece: roles, traveller }: MoveOffer) =>
    splits ? roles.findIndex((role) => traveller.includes(role)) : -1;
  const ways = [...new Map(moves.map((move) => [move.travels, move])).values()].sort(
    (a, b) => place(a) - place(b),
  );
  const targets = moveTargets(moves);
  return {
    prompt: [
      say('choose-part', { label: pieceLabel(piece), parts: rolesIn(piece).map(roleNoun) }),
      spare(1, legendOf(targets)),
    ],
    groups: [ways.map(tapOf)],
    more: say('more-parts'),
    marks: { selected: [piece.square], targets },
    back: START,
  };
}

function moverWords(piece: Piece, move: MoveOffer): string {
  const { splits, traveller, piece: roles } = move;
  if (!splits)
    return say(roles.length > 1 ? 'choose-target-whole' : 'choose-target', { label: pieceLabel(piece) });
  return say('choose-target-split', {
    pair: pieceNoun(roles),
    stayer: stayerNoun(move),
    square: piece.square,
    part: pieceNoun(traveller),
  });
}

const riskLines = (table: Table, move: MoveOffer): string[] =>
  riskWords(table, move).map((risk) => `⚠️ ${labelled(`**${move.to}**`, risk)}`);

const TARGET_GROUPS: [Style, ...MoveOffer['kind'][]][] = [
  ['danger', 'capture'],
  ['main', 'quiet', 'castle'],
  ['yes', 'combine'],
];

function targetStep(table: Table, piece: Piece, first: MoveOffer, moves: MoveOffer[]): Step {
  const groupsOf = (isBrief: boolean): Tap[][] =>
    TARGET_GROUPS.map(([style, ...kinds]) =>
      moves
        .filter(({ kind }) => kinds.includes(kind))
        .sort((a, b) => bySquare(a.to, b.to))
        .map((move) => ({
          label: targetLabel(move),
          value: moveChoice(move),
          style,
          face: isBrief ? briefFace(table, move) : undefined,
        })),
    );
  const targets = moveTargets(moves);
  return {
    prompt: [
      moverWords(piece, first),
      ...new Set(moves.flatMap((move) => riskLines(table, move))),
      spare(1, legendOf(targets)),
    ],
    groups: groupsOf(false),
    brief: groupsOf(true),
    more: say('more-moves'),
    marks: { selected: [piece.square], targets },
    back: piece.parts.length > 1 ? pieceChoice(first) : START,
  };
}

function stepFor(table: Table, { choice, hasCards }: ChooserOptions): Step {
  const moves = moveOffers(table);
  const ending = moves.filter((move) => choiceBefore(move) === choice);
  const own = ending.length > 0 ? ending : moves.filter((move) => pieceChoice(move) === choice);
  const [first] = own;
  const piece = first && pieceOn(table, first.from);
  if (!piece) return pieceStep(table, moves, hasCards);
  return ending.length > 0 ? targetStep(table, piece, first, own) : partStep(piece, own);
}

export function chooserOf(
  { prompt, marks, groups, brief, more, back }: Step,
  { idFor, favored, extras, room, roomyLines }: ChooserOptions,
): Chooser {
  const after = back
    ? { extras: [[button(say('button-back'), idFor(back))]] }
    : { favored, extras, roomyLines };
  return { prompt, marks, isFirst: !back, rows: choiceRows({ groups, brief, idFor, more, room, ...after }) };
}

/** The controls for the next step of a move by the side on turn. Every board that takes a move uses these. */
export const moveChooser = (table: Table, options: ChooserOptions): Chooser =>
  chooserOf(stepFor(table, options), options);
