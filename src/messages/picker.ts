import { percent } from '../engine/dice/odds.js';
import { moveTargets } from '../engine/marks.js';
import { pieceName } from '../engine/pairs.js';
import { moveOffers } from '../engine/rules/moves.js';
import { checkedKing } from '../engine/rules/view.js';
import type { MoveOffer } from '../engine/state/action.js';
import { type Piece, pieceOn, rolesIn } from '../engine/state/table.js';
import { variantOf } from '../engine/variants/index.js';
import { capitalize, counted, roleOfLetter, type Square } from '../engine/vocabulary.js';
import type { Look } from '../games/look.js';
import { moveWords } from '../words/moves.js';
import { type Button, button, buttonRows, menus, type Option } from './controls.js';
import { legendOf } from './legend.js';
import type { Message } from './message.js';
import { byImportance, bySquare, ownBoard, pieceLabel, positionWords } from './position.js';
import { clip, lines } from './text.js';

const MAX_CHOICE_BUTTONS = 20;

/** A move's words, led by its odds so that shortening never loses them. */
export const offerWords = (move: MoveOffer): string =>
  move.chance === null ? moveWords(move) : `${percent(move.chance)} to win, ${moveWords(move)}`;
export const offerLine = (move: MoveOffer): string => clip(`${move.san}: ${offerWords(move)}`, 100);

export const mayHint = ({ game, view }: Look): boolean =>
  !game.terms.rated && view.phase === 'play' && Object.values(game.seats).some(({ level }) => level !== null);

const back = ({ game }: Look): Button => button('Back', ['move', game.id]);
const targetsOf = (moves: MoveOffer[]): Square[] => moves.map(({ to }) => to);

function pieceOption(piece: Piece, moves: MoveOffer[]): Option {
  const attacks = new Set(targetsOf(moves.filter(({ kind }) => kind === 'capture')));
  const parts = piece.parts.length > 1 && `${rolesIn(piece).join(' and ')}`;
  const reach = counted(new Set(targetsOf(moves)).size, 'square');
  const description = [parts, reach, attacks.size > 0 && `can attack ${[...attacks].join(', ')}`]
    .filter(Boolean)
    .join(' · ');
  return { label: pieceLabel(piece), value: piece.square, description };
}

/** The first step: which piece. */
export function pieceStep(look: Look): Message {
  const { game, view, settings } = look;
  const moves = moveOffers(view);
  const options = view.pieces.toSorted(byImportance).flatMap((piece) => {
    const own = moves.filter(({ from }) => from === piece.square);
    return own.length > 0 ? pieceOption(piece, own) : [];
  });
  const { cards } = variantOf(view.variant);
  const task = checkedKing(view)
    ? 'You are **in check**. Choose a piece that can end it.'
    : 'Choose a piece to move.';
  return {
    content: lines(
      moves.length > 0 ? task : 'You have no legal move. Play a card, or pass.',
      view.hand.length > 0 &&
        `-# You hold ${counted(view.hand.length, 'card')}. Play any before you move, as moving ends your turn.`,
      settings.describe && `-# ${positionWords(view)}`,
    ),
    rows: [
      ...menus('Which piece?', ['pick', game.id, game.version], options),
      ...buttonRows(
        moves.length === 0 && button('Pass', ['pass', game.id, game.version], 'main'),
        cards && button('Hand', ['hand', game.id]),
        mayHint(look) && button('Hint', ['hint', game.id]),
      ),
    ],
    picture: ownBoard(look),
  };
}

function partStep(look: Look, piece: Piece, moves: MoveOffer[]): Message {
  const { game } = look;
  const options = [...new Set(moves.map(({ travels }) => travels))].map((travels) => {
    const squares = [...new Set(targetsOf(moves.filter((move) => move.travels === travels)))].sort(bySquare);
    const label =
      travels.length > 1
        ? `The whole ${pieceName(rolesIn(piece))}`
        : `Split off the ${roleOfLetter(travels)}`;
    return { label, value: `${piece.square} ${travels}`, description: `to ${squares.join(', ')}` };
  });
  return {
    content: lines(
      `**${pieceLabel(piece)}**: move it whole, or split off one part?`,
      legendOf(moveTargets(moves)),
    ),
    rows: [...menus('Whole or part?', ['pick', game.id, game.version], options), ...buttonRows(back(look))],
    picture: ownBoard(look, { selected: [piece.square], targets: moveTargets(moves) }),
  };
}

export function targetOption(move: MoveOffer): Option {
  const kinds = {
    quiet: '',
    capture: move.chance === null ? 'take' : `attack, ${percent(move.chance)} to win`,
    combine: 'combine',
    castle: 'castle',
  };
  const label = [move.to, kinds[move.kind], move.enPassant && 'en passant', move.promotion]
    .filter(Boolean)
    .join(' · ');
  return { label, value: move.san, description: `${move.san}: ${moveWords(move)}` };
}

/** The step after a piece is chosen, and for a pair the letters of what travels. Null if nothing there can move. */
export function stepAfter(look: Look, square: Square, travels?: string): Message | null {
  const { game, view } = look;
  const piece = pieceOn(view, square);
  const moves = moveOffers(view).filter(
    (move) => move.from === square && (travels ?? move.travels) === move.travels,
  );
  const [first] = moves;
  if (!piece || !first) return null;
  if (moves.some((move) => move.travels !== first.travels)) return partStep(look, piece, moves);
  const mover = first.splits
    ? `The ${roleOfLetter(first.travels)} from the **${pieceLabel(piece)}**`
    : `**${pieceLabel(piece)}**`;
  return {
    content: lines(`${mover}: where to?`, legendOf(moveTargets(moves))),
    rows: [
      ...menus(
        'Where to?',
        ['go', game.id, game.version],
        moves.toSorted((a, b) => bySquare(a.to, b.to)).map(targetOption),
      ),
      ...buttonRows(back(look)),
    ],
    picture: ownBoard(look, { selected: [square], targets: moveTargets(moves) }),
  };
}

export const confirmStep = (look: Look, move: MoveOffer): Message => ({
  content: `Play **${move.san}**? ${capitalize(offerWords(move))}.`,
  rows: buttonRows(
    button(`Play ${move.san}`, ['play', look.game.id, look.game.version, move.san], 'yes'),
    back(look),
  ),
  picture: ownBoard(look, {
    selected: [move.from],
    targets: moveTargets([move]),
    arrows: [{ from: move.from, to: move.to, kind: 'played' }],
  }),
});

/** For typed text that fits several moves. */
export function choiceStep({ game }: Look, choices: MoveOffer[]): Message {
  const asButtons = choices.length <= MAX_CHOICE_BUTTONS;
  return {
    content: lines(
      'That could be more than one move. Which do you mean?',
      ...choices.slice(0, MAX_CHOICE_BUTTONS).map((move) => `- **${move.san}**: ${offerWords(move)}`),
    ),
    rows: asButtons
      ? buttonRows(...choices.map(({ san }) => button(san, ['choose', game.id, game.version, san], 'main')))
      : menus('Which move?', ['go', game.id, game.version], choices.map(targetOption)),
  };
}
