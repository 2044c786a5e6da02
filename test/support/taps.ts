// Finds its way through the Move panel as a player does: by what the controls say, never by their ids.
import assert from 'node:assert/strict';
import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { fileOf } from '../../src/engine/vocabulary.js';
import { moveChosen } from '../../src/messages/play/chooser.js';
import { movePanel } from '../../src/messages/play/picker.js';
import { questionOfMove, questionOfUse } from '../../src/messages/play/question.js';
import { actionChosen } from '../../src/messages/play/turn-chooser.js';
import { oddsText } from '../../src/render/board/marks.js';
import { cardName } from '../../src/words/card-faces.js';
import { controlsOf } from './discord.js';
import { pieceName } from './words.js';

const whole = (source) => new RegExp(`^${source}$`, 'i');

/** In a crowded panel, a pawn is only its square. */
const standing = (roles, square) => `(${pieceName(roles)} )${roles.join() === 'pawn' ? '?' : ''}${square}`;

function moveLabels({ from, to, piece, traveller, splits, kind, met, enPassant, chance, promotion, wounds }) {
  const victim = enPassant ? 'en passant' : met && pieceName(met.roles);
  const deed = {
    quiet: splits || promotion ? 'to ' : '',
    castle: 'castle ',
    combine: 'combine ',
    capture: `${chance === null ? 'take' : 'attack'} ${victim} `,
  }[kind];
  const odds = chance === null ? '' : ` \\(${oddsText(chance)}${wounds ? ' to wound' : ''}\\)`;
  const pictured = promotion ? `${promotion} ` : met ? `${pieceName(met.roles)} ` : '';
  const isBrief = kind !== 'castle' && !(promotion && met);
  const brief = isBrief ? `|${pictured}${to}${chance === null ? '' : ' \\S+%'}` : '';
  return [
    standing(piece, from),
    ...(piece.length > 1 ? [splits ? `split off the ${traveller[0]}` : 'move it whole'] : []),
    `(${splits ? 'split,? ' : ''}${deed}${to}${odds}${promotion ? `, become ${promotion}` : ''}${brief})`,
  ];
}

function bearerLabel({ piece: { roles, square }, part }) {
  const first = part === 0 && roles[0] === roles[1] ? 'first ' : '';
  const within = part !== undefined && roles.length > 1 ? `${first}${roles[part]} in ` : '';
  return `${within}${pieceName(roles)} ${square}`;
}

/** A part shows its own picture, but for the first of two that are alike. */
function pieceLabel(target) {
  const { roles, square } = target.piece;
  if (target.part === undefined) return standing(roles, square);
  const isFirstTwin = target.part === 0 && roles[0] === roles[1];
  return isFirstTwin
    ? bearerLabel(target)
    : `(${bearerLabel(target)}|${standing([roles[target.part]], square)})`;
}

function equipLabel(target) {
  const { card, piece, part } = target;
  const full = `${cardName(card)} on (your )?${bearerLabel(target)}`;
  const isFirstTwin = part === 0 && piece.roles[0] === piece.roles[1];
  return isFirstTwin ? full : `(${full}|${piece.roles[part]} ${piece.square} ${cardName(card)})`;
}

const TARGET_LABELS = {
  square: ({ square }) => square,
  piece: pieceLabel,
  part: pieceLabel,
  equip: equipLabel,
  field: ({ color, card }, { turn }) => `${color === turn ? 'your' : `${color}'s`} ${cardName(card)}`,
  discarded: ({ card }) => cardName(card),
  buried: ({ role }) => role,
};

/** What the control of each step must say, for this action. */
export function labelsFor(view, action) {
  if (action.type === 'pass') return [whole('pass')];
  if (action.type === 'discard') return [whole(`discard ${cardName(action.card)}`)];
  if (action.type === 'move')
    return moveLabels(moveOffers(view).find(({ san }) => san === action.move)).map(whole);
  const { plays } = cardOffers(view).find(({ type, card }) => type === action.type && card === action.card);
  const targets = plays.find((play) => play.map(({ key }) => key).join() === action.targets.join());
  const name = cardName(action.card);
  if (targets.length === 0) return [whole(name), whole(`play ${name}`)];
  const isLeft = fileOf(targets[0].square ?? 'a1') < variantOf(view.variant).files / 2;
  const card = `${name}( ${isLeft ? 'a' : '[^a]'}–.)?`;
  return [card, ...targets.map((target) => TARGET_LABELS[target.kind](target, view))].map(whole);
}

/** The one control that says this: a button, or a menu and its option. */
function controlFor(controls, pattern) {
  const fitting = controls.flatMap((control) =>
    (control.options ?? [control])
      .filter(({ label }) => pattern.test(label))
      .map(({ value }) => ({ control, value })),
  );
  assert.equal(fitting.length, 1, `${pattern} in ${JSON.stringify(controls)}`);
  return fitting[0];
}

/** Takes an action in a Move panel of the running bot. Gives the last answer, which may be a question. */
export async function tapOut(person, panel, view, action) {
  let message = panel;
  for (const pattern of labelsFor(view, action)) {
    const { control, value } = controlFor(controlsOf(message), pattern);
    const gesture = { messageId: message.id, customId: control.custom_id, ...(value && { values: [value] }) };
    message = await person.discord.answerTo(person.begin(message.channelId, gesture));
  }
  return message;
}

/** A newcomer's look at a game against the computer, whose Hint button leaves the least room. */
export const lookOf = (view) => ({
  view,
  settings: { theme: 'classic', orientation: 'own', confirm: false, describe: false, warn: true },
  game: {
    id: 'abcdefghij',
    version: 1000,
    terms: { rated: false },
    seats: { white: { names: [], level: null }, black: { names: [], level: 1 } },
  },
});

export function isQuestioned(view, action) {
  if (action.type === 'move')
    return questionOfMove(lookOf(view), moveChosen(view, `go-${action.move}`)) !== null;
  return action.type === 'use' && questionOfUse(lookOf(view), action) !== null;
}

/** Follows an action's labels through the panel, with no bot. Gives what is played, and the taps after Move. */
export function walk(view, action, panelFor = (choice) => movePanel(lookOf(view), choice)) {
  let choice = 'start';
  let taps = 0;
  for (const pattern of labelsFor(view, action)) {
    assert.equal(actionChosen(view, choice), undefined);
    const { control, value } = controlFor(controlsOf({ components: panelFor(choice).rows }), pattern);
    choice = value ?? control.custom_id.split(':')[3];
    taps += value ? 2 : 1;
  }
  return { played: actionChosen(view, choice), taps };
}
