import { ApplicationCommandOptionType } from 'discord.js';
import { folded } from '../../engine/notation/glossary.js';
import { cardOffers, keysOf } from '../../engine/rules/card-offers.js';
import type { CardOffer, Target } from '../../engine/state/action.js';
import type { Look } from '../../games/play/look.js';
import { advice, type Choice } from '../../messages/play/suggestions.js';
import { differentCards, mustDiscard } from '../../messages/play/turn-chooser.js';
import { clip } from '../../messages/text.js';
import { cardNoun } from '../../phrases/nouns.js';
import { cardFace } from '../../words/card-faces.js';
import { labelled, listOf, say } from '../../words/say.js';
import { offerLabel, targetNoun, targetWords } from '../../words/targets.js';
import type { SlashCommand } from '../command.js';
import { takeOther } from '../play/acting.js';
import { requireTurn, turnHere } from '../play/find-game.js';
import { aimAgain, aimCard, requireCards, requirePlayable, showHand } from './card-play.js';
import { cardNamed, cardsNamed, isDiscard, offerNamed, targetsNamed } from './typed-cards.js';

const choiceValue = ({ type, card }: CardOffer): string => (type === 'use' ? `use ${card}` : card);

function cardChoices(look: Look): Choice[] {
  const { view } = look;
  if (mustDiscard(view))
    return differentCards(view).map((id) => ({
      name: say('label-discard', { card: cardNoun(id) }),
      value: `discard ${id}`,
    }));
  return cardOffers(view)
    .filter(({ plays }) => plays.length > 0)
    .map((offer) => ({
      name: clip(labelled(offerLabel(offer), cardFace(view, offer.card).text), 100),
      value: choiceValue(offer),
    }));
}

function playWords(play: Target[]): string {
  const [what, where] = play;
  return what && where?.kind === 'square'
    ? say('suggest-target-to', { what: targetNoun(what), square: where.key })
    : listOf(play.map(targetWords));
}

const targetChoices = (offer: CardOffer | undefined): Choice[] =>
  (offer?.plays ?? [])
    .filter((play) => play.length > 0)
    .map((play) => ({
      name: clip(playWords(play), 100),
      value: keysOf(play).join(' '),
    }));

export const card: SlashCommand = {
  name: 'card',
  description: 'command-card',
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'card',
      description: 'command-card-card',
      required: true,
      autocomplete: true,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'target',
      description: 'command-card-target',
      autocomplete: true,
    },
  ],
  async run(call, options) {
    const look = await turnHere(call);
    requireCards(look);
    const typed = options.getString('card', true);
    if (isDiscard(typed)) {
      const held = cardNamed(typed, differentCards(look.view));
      return takeOther(call, look, { type: 'discard', card: held ?? '' }, 'typed');
    }
    if (mustDiscard(look.view)) return showHand(look);
    const offer = requirePlayable(look, offerNamed(look.view, typed));
    const [targets, other] = targetsNamed(offer, options.getString('target') ?? '', look.view.turn);
    if (other) return aimAgain(look, offer, say('aim-ambiguous'));
    return targets ? aimCard(call, look, { ...offer, targets }, 'typed') : aimAgain(look, offer);
  },
  async complete(call, options) {
    const look = await turnHere(call);
    requireCards(look);
    if (!mustDiscard(look.view)) requireTurn(look, 'card');
    const { name, value } = options.getFocused(true);
    const typed = name === 'card' ? value : (options.getString('card') ?? '');
    const isOpen =
      cardsNamed(
        typed,
        cardOffers(look.view).map(({ card }) => card),
      ).length > 1;
    const offer = isOpen ? undefined : offerNamed(look.view, typed);
    const meant =
      offer &&
      (name === 'card'
        ? [choiceValue(offer)]
        : targetsNamed(offer, value, look.view.turn).map((keys) => keys.join(' ')));
    const fitting = (name === 'card' ? cardChoices(look) : targetChoices(offer)).filter(
      (choice) =>
        folded(choice.name).includes(folded(value.trim())) ||
        meant?.some((start) => `${choice.value} `.startsWith(`${start} `)),
    );
    return fitting.length > 0
      ? fitting
      : advice(say(name === 'card' ? 'suggest-no-card' : 'suggest-no-target'), value);
  },
};
