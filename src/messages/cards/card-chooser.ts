import type { ShownCards } from '../../engine/marks.js';
import { type CardAction, cardOffers, keysOf, targetsAfter } from '../../engine/rules/card-offers.js';
import type { View } from '../../engine/rules/view.js';
import type { Target } from '../../engine/state/action.js';
import { variantOf } from '../../engine/variants/index.js';
import { fileOf, makeSquare } from '../../engine/vocabulary.js';
import { aimMarks, aimOf } from '../../words/aiming.js';
import { cardName } from '../../words/card-faces.js';
import { say } from '../../words/say.js';
import { cardTargetLabel, offerLabel } from '../../words/targets.js';
import { MAX_ROWS, ROW_LENGTH } from '../controls.js';
import type { Figure } from '../emojis.js';
import { pieceGroups, type Tap } from '../play/choice-rows.js';
import { START, type Step } from '../play/chooser.js';

// A card is known by its place among the offers, and a target by its place in its step, so that no id names a card:
// `card-1`, `card-1-left`, `card-1-4`, and at last `play-1-4-0`.

/** What one step can show as buttons, beside Back. */
const MOST_TARGETS = MAX_ROWS * ROW_LENGTH - 1;
const HALVES = ['left', 'right'] as const;

/** The step that asks for what follows these targets. With `play`, the choice that plays the card on them. */
export function cardChoice(view: View, { type, card, targets }: CardAction, verb: 'card' | 'play'): string {
  const offers = cardOffers(view);
  const offer = offers.find((each) => each.type === type && each.card === card);
  if (!offer) return START;
  const places = targets.map((key, count) =>
    keysOf(targetsAfter(offer, targets.slice(0, count))).indexOf(key),
  );
  return [verb, offers.indexOf(offer), ...places].join('-');
}

function readChoice(view: View, verb: 'card' | 'play', choice: string) {
  const [first, index = '', ...places] = choice.split('-');
  const offer = first === verb && /^\d+$/.test(index) ? cardOffers(view)[Number(index)] : undefined;
  if (!offer || offer.plays.length === 0) return null;
  const half = HALVES.find((each) => each === places.join());
  const chosen: Target[] = [];
  for (const place of half ? [] : places) {
    const target = /^\d+$/.test(place) && targetsAfter(offer, keysOf(chosen))[Number(place)];
    if (!target) return null;
    chosen.push(target);
  }
  return { offer, chosen, half, path: [index, ...(half ? [] : places)] };
}

/** The play, once a choice has come to one. */
export function cardChosen(view: View, choice: string): CardAction | undefined {
  const read = readChoice(view, 'play', choice);
  if (!read || read.chosen.length < read.offer.prompts.length) return undefined;
  return { type: read.offer.type, card: read.offer.card, targets: keysOf(read.chosen) };
}

function filesOf(view: View, half: (typeof HALVES)[number]): [number, number] {
  const { files } = variantOf(view.variant);
  const middle = Math.ceil(files / 2);
  return half === 'left' ? [0, middle - 1] : [middle, files - 1];
}

/** One for each card that can be played. A card with more squares than buttons has one for each half of the board. */
export const cardTaps = (view: View): Tap[] =>
  cardOffers(view).flatMap((offer, index): Tap[] => {
    if (offer.plays.length === 0) return [];
    const targets = targetsAfter(offer, []);
    if (targets.length <= MOST_TARGETS || targets.some(({ kind }) => kind !== 'square'))
      return [{ label: cardName(offer.card), value: `card-${index}`, style: 'main' }];
    return HALVES.map((half) => {
      const files = filesOf(view, half).map((file) => makeSquare(file, 0).charAt(0));
      return {
        label: `${cardName(offer.card)} ${files.join('–')}`,
        value: `card-${index}-${half}`,
        style: 'main',
      };
    });
  });

/** The first of two parts that are alike needs words. */
function figureOf(target: Target): Figure | undefined {
  if (target.kind === 'piece') return target.piece;
  if (target.kind !== 'part' && target.kind !== 'equip') return undefined;
  const { piece, part } = target;
  const isFirstTwin = part === 0 && piece.roles[0] === piece.roles[1];
  return isFirstTwin ? undefined : { color: piece.color, roles: piece.roles.slice(part, part + 1) };
}

function equipFace(target: Target): Tap['face'] {
  const figure = figureOf(target);
  if (target.kind !== 'equip' || !figure) return undefined;
  return { figure, label: `${target.piece.square} ${cardName(target.card)}` };
}

/** Asks for a card's next target. A card with none is shown first, so that one tap to read it never plays it. */
export function cardStep(view: View, choice: string): Step | null {
  const read = readChoice(view, 'card', choice);
  if (!read) return null;
  const { offer, chosen, half, path } = read;
  const { face, asked, soFar, targets, isLast } = aimOf(view, offer, chosen);
  const back = chosen.length > 0 ? ['card', ...path.slice(0, -1)].join('-') : START;
  const cards: ShownCards = { why: 'chosen', ids: [offer.card] };
  if (!asked) {
    const play: Tap = { label: offerLabel(offer), value: ['play', ...path].join('-'), style: 'yes' };
    return { prompt: [face], groups: [[play]], more: cardName(offer.card), marks: { cards }, back };
  }
  const [from, to] = half ? filesOf(view, half) : [0, Number.POSITIVE_INFINITY];
  const isShown = ({ square }: Target) => !square || (fileOf(square) >= from && fileOf(square) <= to);
  const tapOf = (target: Target): Tap => ({
    label: cardTargetLabel(view, target),
    value: [isLast ? 'play' : 'card', ...path, targets.indexOf(target)].join('-'),
    style: isLast ? 'main' : 'plain',
  });
  const shown = targets.filter(isShown);
  const pieces = shown.flatMap((target) =>
    target.kind === 'piece' || target.kind === 'part'
      ? { ...tapOf(target), square: target.piece.square, figure: figureOf(target) }
      : [],
  );
  return {
    prompt: [face, ...soFar, asked],
    ...(pieces.length === shown.length
      ? pieceGroups(pieces)
      : {
          groups: [shown.map(tapOf)],
          brief: [shown.map((target) => ({ ...tapOf(target), face: equipFace(target) }))],
        }),
    more: say('more-targets'),
    marks: { cards, ...aimMarks(chosen, shown) },
    back,
  };
}
