import { ApplicationCommandOptionType } from 'discord.js';
import { cardFace, cardName } from '../../engine/cards/index.js';
import { cardOffers } from '../../engine/rules/card-offers.js';
import type { CardOffer, Target } from '../../engine/state/action.js';
import { listed } from '../../engine/vocabulary.js';
import type { Look } from '../../games/look.js';
import { offerLabel } from '../../messages/hand.js';
import { advice, type Choice } from '../../messages/suggestions.js';
import { clip } from '../../messages/text.js';
import { targetWords } from '../../words/targets.js';
import { aimCard, discard, requireCards, showHand } from '../card-play.js';
import type { SlashCommand } from '../command.js';
import { gameHere, requireTurn } from '../find-game.js';

const squeezed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
const keysOf = (play: Target[]): string[] => play.map(({ key }) => key);
const mustDiscard = ({ view }: Look): boolean => view.discardsDue > 0 && view.viewer === view.turn;
const choiceValue = ({ type, card }: CardOffer): string => (type === 'use' ? `use ${card}` : card);

/** Takes a card's id or name, after the verb of any of its menu labels. */
const isNamed = (card: string, typed: string): boolean =>
  [card, cardName(card)].some(
    (name) =>
      squeezed(name) === squeezed(typed.replace(/^\s*(play|use|discard)\s|instead of moving|:.*/gi, '')),
  );

function offerNamed({ view }: Look, typed: string): CardOffer | undefined {
  const offers = cardOffers(view).filter(({ card }) => isNamed(card, typed));
  return offers.find(({ type }) => type === (/^\s*use\s/i.test(typed) ? 'use' : 'card')) ?? offers[0];
}

function targetsNamed({ plays }: CardOffer, typed: string): string[] {
  const play = plays.find((each) => squeezed(keysOf(each).join('')) === squeezed(typed));
  return play
    ? keysOf(play)
    : typed
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean);
}

function cardChoices(look: Look): Choice[] {
  const { view } = look;
  if (mustDiscard(look))
    return [...new Set(view.hand.map(({ id }) => id))].map((id) => ({
      name: `Discard ${cardName(id)}`,
      value: `discard ${id}`,
    }));
  return cardOffers(view)
    .filter(({ plays }) => plays.length > 0)
    .map((offer) => ({
      name: clip(`${offerLabel(offer)}: ${cardFace(view, offer.card).text}`, 100),
      value: choiceValue(offer),
    }));
}

const targetChoices = (offer: CardOffer | undefined): Choice[] =>
  (offer?.plays ?? [])
    .filter((play) => play.length > 0)
    .map((play) => ({
      name: clip(listed(play.map(targetWords)), 100),
      value: keysOf(play).join(' '),
    }));

export const card: SlashCommand = {
  name: 'card',
  description: 'Play or discard a card',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'card',
      description: 'Which card',
      required: true,
      autocomplete: true,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'target',
      description: 'Its target. Leave empty to choose on the board',
      autocomplete: true,
    },
  ],
  async run(call, options) {
    const look = await gameHere(call);
    requireCards(look);
    const typed = options.getString('card', true);
    if (/^\s*discard\s/i.test(typed)) {
      const held = look.view.hand.find(({ id }) => isNamed(id, typed));
      return discard(call, look, held?.id ?? '');
    }
    if (mustDiscard(look)) return showHand(look);
    const offer = offerNamed(look, typed);
    return aimCard(
      call,
      look,
      offer?.type ?? '',
      offer?.card ?? '',
      offer ? targetsNamed(offer, options.getString('target') ?? '') : [],
    );
  },
  async complete(call, options) {
    const look = await gameHere(call);
    requireCards(look);
    if (!mustDiscard(look)) requireTurn(look, 'card');
    const { name, value } = options.getFocused(true);
    const all =
      name === 'card' ? cardChoices(look) : targetChoices(offerNamed(look, options.getString('card') ?? ''));
    const fitting = all.filter((choice) => choice.name.toLowerCase().includes(value.trim().toLowerCase()));
    return fitting.length > 0
      ? fitting
      : advice(
          name === 'card' ? 'You have no such card to play now' : 'No such target: leave this empty',
          value,
        );
  },
};
