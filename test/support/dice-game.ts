import { inWords } from '../../src/cli/offline/coded.js';
import { makeFen } from '../../src/engine/board/fen.js';
import { act } from '../../src/engine/rules/act.js';
import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { layOut } from '../../src/engine/rules/layout.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { pieceOn } from '../../src/engine/state/table.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { must, stateOf } from './board.js';
import { actionRefusalWords } from './words.js';

/** A FEN from pieces like `Ra1 (RN)b2 pc3`, with kings on j1 and j10 unless they are given. */
function fenOf(pieces, { files, ranks }) {
  const all = [!/K/.test(pieces) && 'Kj1', !/k/.test(pieces) && 'kj10', ...pieces.split(' ')].filter(Boolean);
  const rows = Array.from({ length: ranks }, () => Array(files).fill('.'));
  for (const [, piece, file, rank] of all.map((text) => /^(.+)([a-j])(\d+)$/.exec(text)))
    rows[ranks - rank][file.charCodeAt(0) - 97] = piece;
  return `${rows.map((row) => row.join('').replace(/\.+/g, (run) => run.length)).join('/')} w - - 0 1`;
}

/** A position of a dice variant in which a test deals the cards and calls the dice. White is on turn. */
export class DiceGame {
  events = [];

  constructor(
    pieces,
    { variant = pieces.includes('(') ? 'fusion' : 'chess2', fatigue = false, lives = 1 } = {},
  ) {
    this.state = structuredClone(stateOf(variant, fenOf(pieces, variantOf(variant))));
    Object.assign(this.table.house, { fatigue }, lives === 2 && { lives });
  }

  get table() {
    return this.state.table;
  }

  get view() {
    return viewFor(this.state, this.table.turn);
  }

  get moves() {
    return moveOffers(this.table).map(({ san }) => san);
  }

  get battle() {
    return this.events.find(({ type }) => type === 'battle');
  }

  get enPassant() {
    return makeFen(layOut(this.table).position).split(' ')[3];
  }

  /** "white rook+knight", or undefined for an empty square. */
  on(square) {
    const piece = pieceOn(this.table, square);
    return piece && `${piece.color} ${piece.parts.map(({ role }) => role).join('+')}`;
  }

  equipsOn(square) {
    return pieceOn(this.table, square).parts.map(({ equips = [] }) => equips.map(({ id }) => id));
  }

  hand(color) {
    return this.state.secrets.hands[color].map(({ id }) => id);
  }

  chanceOf(san) {
    return moveOffers(this.table).find((move) => move.san === san).chance;
  }

  deal(color, ...ids) {
    this.state.secrets.hands[color].push(...ids.map((id) => ({ id, owner: color })));
    return this;
  }

  /** Puts an equip of the piece's own side on one of its parts. */
  wear(square, id, part = 0) {
    const { color, parts } = pieceOn(this.table, square);
    parts[part].equips = [...(parts[part].equips ?? []), { id, owner: color }];
    return this;
  }

  field(color, id) {
    this.table.fields[color].push({ id, owner: color });
    return this;
  }

  bury(color, ...roles) {
    this.table.graveyards[color].push(...roles);
    return this;
  }

  /** The legal targets that the side on turn would have for this card. */
  targetsOf(card) {
    const [offer] = cardOffers({ ...this.view, hand: [{ id: card, owner: this.table.turn }] });
    return offer.plays.map((play) => play.map(({ key }) => key).join(' ')).sort();
  }

  /** Every one of `faces` must be rolled, and no more. */
  act(action, faces = []) {
    const left = [...faces];
    const roll = (sides) => {
      if (!(left[0] <= sides)) throw new Error(`A d${sides} cannot show ${left[0]}`);
      return left.shift();
    };
    ({ state: this.state, events: this.events } = must(
      inWords(act(this.state, this.table.turn, action, { roll, pick: () => 0 }), actionRefusalWords),
    ));
    if (left.length > 0) throw new Error(`${left} were never rolled`);
    return this;
  }

  move(move, ...faces) {
    return this.act({ type: 'move', move }, faces);
  }

  /** Deals the card to the side on turn, and plays it. */
  play(card, ...targets) {
    return this.deal(this.table.turn, card).act({ type: 'card', card, targets });
  }

  /** Spends the turn on a step of the king. */
  wait() {
    return this.move(this.moves.find((san) => /^K[a-j]\d+$/.test(san)));
  }
}
