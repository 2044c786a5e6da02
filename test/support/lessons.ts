import assert from 'node:assert/strict';
import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { standardFormation } from '../../src/engine/rules/formation.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { variantOf } from '../../src/engine/variants/index.js';
import { fromCode, liftTaps, placeStep } from '../../src/messages/play/army-chooser.js';
import { boardOf } from '../../src/study/boards/boards.js';
import { startOf } from '../../src/study/lessons/lesson.js';
import { controlsOf, labelsOf } from './discord.js';
import { begins } from './labels.js';
import { labelsFor } from './taps.js';

/** Every right way through each lesson, worked out apart from the judge. The actions of one are joined by commas. */
export const ANSWERS = {
  chessplus: {
    combine: ['R&d3'],
    whole: ['RNxb3'],
    split: ['Nxg5'],
    'take-pair': ['Bxf4'],
    promote: ['RPa8=Q'],
    mate: ['RNf8#'],
    'see-split': ['Ra8+', 'R&a4', 'Rb5', 'Rd5', 'Rf5', 'Rh5'],
  },
  chess: { move: ['Nxc6'], threat: ['Nb3', 'Nb5', 'Nc2', 'Nc6', 'Ne2', 'Nf3', 'Nf5'], mate: ['Rd8#'] },
  chess2: {
    pikeman: ['Mxe6'],
    odds: ['Nxf7'],
    hold: ['exd6'],
    action: ['volley f6'],
    equip: ['whetstone e5, Nxd7'],
    field: ['war-drums, exe6'],
    'set-up': ['.NMBQKBMNR/.....R....'],
    guard: ['Nf2', 'Ke1', 'Ke2', 'Kg1', 'Kg2'],
  },
  skirmish: {
    pikeman: ['Mxc5'],
    odds: ['Nxd6'],
    hold: ['cxb5'],
    action: ['volley d5'],
    equip: ['whetstone c4, Nxb6'],
    field: ['war-drums, cxc5'],
    guard: ['Nd2', 'Kc1', 'Kc2', 'Ke1', 'Ke2'],
  },
  fusion: {
    'pikeman-pair': ['M&e6'],
    'pair-dice': ['NPxd6'],
    'part-equip': ['whetstone e5.N, Nxd7'],
    shield: ['Nxe5'],
  },
};

export const nameOf = ({ move, formation, card, targets }) =>
  move ?? formation ?? [card, ...targets].join(' ');

/** Every move and card play. Armies are too many, so those are the standard one and all that are one step from it. */
export function legalActions(view) {
  if (view.phase === 'setup') {
    const arranging = { view, color: 'white', formation: standardFormation(variantOf(view.variant)) };
    const stepped = liftTaps(arranging).flatMap(({ value }) => placeStep(arranging, value).groups.flat());
    const formations = new Set([arranging.formation, ...stepped.map(({ value }) => fromCode(value))]);
    return [...formations].map((formation) => ({ type: 'setup', formation }));
  }
  return [
    ...moveOffers(view).map(({ san }) => ({ type: 'move', move: san })),
    ...cardOffers(view).flatMap(({ type, card, plays }) =>
      plays.map((play) => ({ type, card, targets: play.map(({ key }) => key) })),
    ),
  ];
}

export const boardAfter = (course, lesson, actions) =>
  boardOf({
    kind: 'lesson',
    subject: course.variant.id,
    start: startOf(course, lesson),
    line: actions.map((action) => ({ color: 'white', action, ending: lesson.ending ?? 'win' })),
    side: 'white',
    done: false,
    notes: { lesson: lesson.id },
  });

/** The lesson's first answer. */
export function answerActions(course, lesson) {
  const actions = [];
  for (const name of ANSWERS[course.variant.id][lesson.id][0].split(', '))
    actions.push(
      legalActions(boardAfter(course, lesson, actions).mover).find((action) => nameOf(action) === name),
    );
  return actions;
}

/** The first move that is no answer. */
export const wrongAction = (course, lesson) =>
  legalActions(boardAfter(course, lesson, []).mover).find(
    ({ move }) => move && !ANSWERS[course.variant.id][lesson.id].includes(move),
  );

const tapsOf = (course, lesson, actions) =>
  actions.flatMap((action, count) =>
    labelsFor(boardAfter(course, lesson, actions.slice(0, count)).mover, action),
  );

/** What the controls say, for each tap of the lesson's first answer. */
export const answerTaps = (course, lesson) =>
  lesson.army
    ? [/^Rook a1$/, /^f2$/, /^Use this army$/]
    : tapsOf(course, lesson, answerActions(course, lesson));

/** The same for a try that is wrong. */
export const wrongTaps = (course, lesson) =>
  lesson.army ? [/^Use this army$/] : tapsOf(course, lesson, [wrongAction(course, lesson)]);

/** Presses in turn the buttons that begin with these texts, or fit these patterns. */
export async function tapThrough(person, message, ...labels) {
  for (const wanted of labels) {
    const fits = ({ label }) => (typeof wanted === 'string' ? begins(label, wanted) : wanted.test(label));
    const button = controlsOf(message).find(fits);
    assert.ok(button, `${wanted} in ${labelsOf(message)} under ${message.content}`);
    const gesture = { messageId: message.id, customId: button.custom_id };
    message = await person.discord.answerTo(person.begin(message.channelId, gesture));
  }
  return message;
}
