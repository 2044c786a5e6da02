import type { Target } from '../../state/action.js';
import { COLORS } from '../../vocabulary.js';
import type { CardDefinition, Sight } from '../card.js';
import { partTarget } from '../targets.js';

const equipsInPlay = ({ view }: Sight): Target[] =>
  view.pieces.flatMap((piece) =>
    piece.parts.flatMap(({ equips = [] }, part) => {
      const bearer = partTarget(piece, part);
      return equips.map(({ id }) => ({
        ...bearer,
        kind: 'equip' as const,
        key: `${bearer.key}.${id}`,
        card: id,
      }));
    }),
  );

const fieldsInPlay = ({ view }: Sight): Target[] =>
  COLORS.flatMap((color) =>
    view.fields[color].map(({ id }) => ({
      kind: 'field' as const,
      key: `${color}.${id}`,
      square: null,
      card: id,
      color,
    })),
  );

export const sunder: CardDefinition = {
  id: 'sunder',
  name: 'Sunder',
  kind: 'action',
  text: 'Destroy an equip or field card.',
  emblem: 'M10 3H4v18h5l2-6-4-3zM15 3h5v18h-6l2-7-4-3z',
  worth: 70,
  limit: 3,
  aim: {
    prompts: ['card'],
    obstacle: { code: 'no-card-in-play' },
    plays: (sight) => [...equipsInPlay(sight), ...fieldsInPlay(sight)].map((target) => [target]),
  },
  play: (draft, [target]) => draft.destroyCard(target),
};
