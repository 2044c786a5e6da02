import { isKnownCard } from '../engine/cards/index.js';
import type { CardId } from '../engine/state/action.js';
import type { Change } from '../engine/state/changes.js';
import type { CardEvent } from '../engine/state/events.js';
import { cardNoun, colorNoun, pieceNoun, roleNoun, standingNoun } from '../phrases/nouns.js';
import { type Phrase, phraseById } from '../phrases/phrase.js';
import { clauses, hasWords, listOf, say } from './say.js';
import { equipNoun, fieldNoun, partNoun } from './targets.js';

/** For a card that has no shorter words. */
function printedOn(card: CardId, power: number): string {
  const text = isKnownCard(card) ? say(phraseById(`card-${card}-text`, { power })) : '';
  return say('change-printed', { text: text.replace(/\.$/, '') });
}

function destroyedCard(change: Change): Phrase | null {
  if (change.type === 'equip-destroyed') return equipNoun(change);
  return change.type === 'field-destroyed' ? fieldNoun(change) : null;
}

/** Empty for a change that goes without saying. */
function changeWords(change: Change, power: number): string {
  switch (change.type) {
    case 'placed':
    case 'revived':
      return say(`change-${change.type}`, {
        piece: pieceNoun(change.piece.roles),
        square: change.piece.square,
      });
    case 'destroyed':
      return say('change-destroyed', { thing: standingNoun(change.piece) });
    case 'equip-destroyed':
      return say('change-destroyed', { thing: equipNoun(change) });
    case 'field-destroyed':
      return say('change-destroyed', { thing: fieldNoun(change) });
    case 'changed-sides':
      return say('change-sides', { piece: standingNoun(change.piece) });
    case 'joined':
      return say('change-joined', { role: roleNoun(change.role), piece: standingNoun(change.piece) });
    case 'sent':
      return say('change-sent', {
        piece: standingNoun({ ...change.piece, square: change.from }),
        square: change.piece.square,
      });
    case 'swapped':
      return say('change-swapped', { pieces: change.pieces.map(standingNoun) });
    case 'equipped': {
      const [worn, bearer] = [`card-${change.card}-worn`, partNoun(change)];
      return hasWords(worn)
        ? say(phraseById(worn, { bearer, power }))
        : say('change-equipped', { bearer, text: printedOn(change.card, power) });
    }
    case 'equip-taken':
      return say('change-equip-taken', { card: cardNoun(change.card), bearer: partNoun(change) });
    case 'stole':
      return say('change-stole', { color: colorNoun(change.from) });
    case 'recovered':
      return say('change-recovered', { card: cardNoun(change.card) });
    case 'spent':
    case 'fielded':
      return '';
  }
}

/** Several losses to one card are told together, and by side, as they may be both players'. */
function lossesWords(changes: Change[]): string[] {
  const pieces = changes.flatMap((change) => (change.type === 'destroyed' ? change.piece : []));
  return [...new Set(pieces.map(({ color }) => color))].map((side) =>
    say('change-loses', {
      color: colorNoun(side),
      pieces: pieces.filter(({ color }) => color === side).map(standingNoun),
    }),
  );
}

function changesWords(changes: Change[], power: number): string {
  if (changes.length > 1 && changes.every(({ type }) => type === 'destroyed'))
    return clauses(lossesWords(changes));
  const things = changes.flatMap((change) => destroyedCard(change) ?? []);
  const each = (some: Change[]) =>
    listOf([...new Set(some.map((change) => changeWords(change, power)))].filter(Boolean));
  if (things.length < 2) return each(changes);
  const others = each(changes.filter((change) => !destroyedCard(change)));
  return clauses([say('change-several-destroyed', { things }), others].filter(Boolean));
}

/** What a card did: "the knight on b1 gets +2 ATK". */
export function cardEventWords({ type, card, power, changes }: CardEvent): string {
  const gist = `card-${card}-${type}`;
  return (
    changesWords(changes, power) ||
    (hasWords(gist) ? say(phraseById(gist, { power })) : printedOn(card, power))
  );
}
