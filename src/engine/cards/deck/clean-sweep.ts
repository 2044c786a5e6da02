import type { Table } from '../../state/table.js';
import type { CardDefinition } from '../card.js';
import { equipsOnPieces, fieldsIn, whenever } from '../targets.js';

const sweptFrom = (table: Table) => [...equipsOnPieces(table), ...fieldsIn(table)];

export const cleanSweep: CardDefinition = {
  id: 'clean-sweep',
  kind: 'action',
  emblem: 'M21 3l-8 8M10 8l6 6-4 8c-5-1-9-5-10-10zM6 18l3-3',
  worth: 120,
  limit: 1,
  aim: whenever(({ view }) => sweptFrom(view).length > 0, { code: 'nothing-to-sweep' }),
  play(draft) {
    for (const target of sweptFrom(draft.table)) draft.destroyCard(target);
  },
};
