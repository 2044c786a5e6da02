import { cardFace, cardName } from '../engine/cards/index.js';
import { squareTargets } from '../engine/marks.js';
import { obstacleTo } from '../engine/rules/act.js';
import { cardOffers } from '../engine/rules/card-offers.js';
import { HAND_LIMIT } from '../engine/rules/turn.js';
import type { CardOffer, Target } from '../engine/state/action.js';
import { type Color, capitalize, counted, listed } from '../engine/vocabulary.js';
import type { Look } from '../games/look.js';
import { actionRefusalWords } from '../words/action-refusals.js';
import { cardObstacleWords, PROMPTS, targetWords } from '../words/targets.js';
import { button, buttonRows, menus, type Option } from './controls.js';
import type { Message, Row } from './message.js';
import { bySquare, ownBoard } from './position.js';
import { lines } from './text.js';

// Cards are named in menu values, which only their holder is sent, and never in a component's id.

export const offerLabel = ({ type, card }: CardOffer): string =>
  type === 'use' ? `Use ${cardName(card)} instead of moving` : `Play ${cardName(card)}`;

function handMenus({ game, view }: Look, offers: CardOffer[]): Row[] {
  const describe = (id: string) => cardFace(view, id).text;
  if (view.discardsDue > 0 && view.viewer === view.turn) {
    const options = [...new Set(view.hand.map(({ id }) => id))].map((id) => ({
      label: `Discard ${cardName(id)}`,
      value: id,
      description: describe(id),
    }));
    return menus('Discard which card?', ['discard', game.id, game.version], options);
  }
  const options = offers
    .filter(({ plays }) => plays.length > 0)
    .map((offer) => ({
      label: offerLabel(offer),
      value: `${offer.type} ${offer.card}`,
      description: describe(offer.card),
    }));
  return menus('Play a card', ['card', game.id, game.version], options);
}

export function handMessage(look: Look, color: Color, lead?: string): Message {
  const { game, view } = look;
  const offers = cardOffers(view);
  const waiting = obstacleTo(view, color, 'card');
  const mustDiscard = view.discardsDue > 0 && view.turn === color;
  const names = view.hand.map(({ id }) => `**${cardName(id)}**`);
  const different = [...new Set(view.hand.map(({ id }) => id))];
  return {
    content: lines(
      lead,
      names.length > 0
        ? `Your hand: ${listed(names)}.`
        : 'Your hand is empty. Destroying a piece in battle draws a card.',
      view.stolen.length > 0 &&
        `Your opponent took your ${listed(view.stolen.map((id) => `**${cardName(id)}**`))}.`,
      mustDiscard &&
        `You may keep ${HAND_LIMIT}. Discard ${counted(view.discardsDue, 'card')} to begin your turn.`,
      !mustDiscard &&
        waiting &&
        names.length > 0 &&
        `-# You cannot play a card now: ${actionRefusalWords(waiting)}.`,
      ...offers
        .filter(({ plays }) => plays.length === 0)
        .map(
          ({ card, obstacle }) => `-# ${cardName(card)} cannot be used now: ${cardObstacleWords(obstacle)}.`,
        ),
    ),
    rows: [...handMenus(look, offers), ...buttonRows(!waiting && button('Move', ['move', game.id], 'main'))],
    picture:
      different.length > 0
        ? {
            kind: 'cards',
            alt: 'Your cards, named in the text.',
            faces: different.map((id) => cardFace(view, id)),
            showCopies: false,
          }
        : undefined,
  };
}

/** The plays that begin with these targets. */
export const playsAfter = ({ plays }: CardOffer, keys: string[]): Target[][] =>
  plays.filter((play) => keys.every((key, index) => play[index]?.key === key));

/** Asks for a card's next target, after those in `keys`. */
export function targetStep(look: Look, offer: CardOffer, keys: string[]): Message {
  const { game, view } = look;
  const plays = playsAfter(offer, keys);
  const chosen = plays[0]?.slice(0, keys.length) ?? [];
  const next = [
    ...new Map(
      plays.flatMap((play) => play.slice(keys.length, keys.length + 1)).map((target) => [target.key, target]),
    ).values(),
  ];
  const squaresOf = (targets: Target[]) => targets.flatMap(({ square }) => square ?? []);
  const options: Option[] = next
    .sort((a, b) =>
      a.square && b.square ? bySquare(a.square, b.square) : Number(!a.square) - Number(!b.square),
    )
    .map((target) => ({
      label: target.kind === 'square' ? target.key : capitalize(targetWords(target)),
      value: [offer.type, offer.card, ...keys, target.key].join(' '),
    }));
  const prompt = PROMPTS[offer.prompts[keys.length] ?? 'square'];
  const { name, text } = cardFace(view, offer.card);
  return {
    content: lines(
      `**${name}**: ${text}`,
      chosen.length > 0 && `Chosen: ${listed(chosen.map(targetWords))}.`,
      prompt,
    ),
    rows: [
      ...menus(prompt, ['card', game.id, game.version], options),
      ...buttonRows(button('Back', ['hand', game.id])),
    ],
    picture:
      squaresOf(next).length > 0
        ? ownBoard(look, { selected: squaresOf(chosen), targets: squareTargets(squaresOf(next)) })
        : undefined,
  };
}

/** For a card with no target, whose choice would otherwise play it. `index` is its place among the offers. */
export const confirmCardStep = ({ game, view }: Look, offer: CardOffer, index: number): Message => ({
  content: `${offer.type === 'use' ? 'Use' : 'Play'} **${cardName(offer.card)}**? ${cardFace(view, offer.card).text}`,
  rows: buttonRows(
    button(offerLabel(offer), ['play-card', game.id, game.version, index], 'yes'),
    button('Back', ['hand', game.id]),
  ),
});
