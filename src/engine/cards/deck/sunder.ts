import type { Target } from '../../state/action.js';
import { COLORS, capitalize } from '../../vocabulary.js';
import type { CardDefinition, Sight } from '../card.js';
import { partTarget } from '../targets.js';

const equipsInPlay = ({ view, nameOf }: Sight): Target[] =>
  view.pieces.flatMap((piece) =>
    piece.parts.flatMap(({ equips = [] }, part) => {
      const bearer = partTarget(piece, part);
      return equips.map(({ id }) => ({
        ...bearer,
        key: `${bearer.key}.${id}`,
        label: `${nameOf(id)} on ${bearer.label}`,
        card: id,
      }));
    }),
  );

const fieldsInPlay = ({ view, nameOf }: Sight): Target[] =>
  COLORS.flatMap((color) =>
    view.fields[color].map(({ id }) => ({
      key: `${color}.${id}`,
      label: `${capitalize(color)}'s ${nameOf(id)}`,
      square: null,
      card: id,
      color,
    })),
  );

export const sunder: CardDefinition = {
  id: 'sunder',
  name: 'Sunder',
  kind: 'action',
  copies: 2,
  text: 'Destroy an equip or field card.',
  emblem: 'M10 3H4v18h5l2-6-4-3zM15 3h5v18h-6l2-7-4-3z',
  worth: 70,
  aim: {
    prompts: ['Which card?'],
    obstacle: 'no equip or field card is in play',
    plays: (sight) => [...equipsInPlay(sight), ...fieldsInPlay(sight)].map((target) => [target]),
  },
  play(draft, [target]) {
    if (target) draft.destroyCard(target);
    return `${target?.label} is destroyed`;
  },
};
