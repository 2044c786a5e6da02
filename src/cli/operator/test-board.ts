import type { APIMessage } from 'discord.js';
import { startGame } from '../../engine/rules/start.js';
import { viewFor } from '../../engine/rules/view.js';
import { DEFAULT_VARIANT } from '../../engine/variants/index.js';
import { requestFor } from '../../jobs/pictures.js';
import { button, buttonRows } from '../../messages/controls.js';
import { orFail } from '../../service/host-error.js';
import { inWords } from '../../words/coded.js';
import { fenRefusalWords } from '../../words/fen-refusals.js';

/** The id of a button that does nothing. */
const TEST_BUTTON = 'dismiss';

export const isTestBoard = ({ components }: APIMessage): boolean =>
  JSON.stringify(components ?? []).includes(`"${TEST_BUTTON}"`);

/** A post like a game's, drawn the same way. */
export function testBoard(): ReturnType<typeof requestFor> {
  const { state } = orFail(inWords(startGame({ variant: DEFAULT_VARIANT, seed: '' }), fenRefusalWords));
  return requestFor({
    content: 'This is a test, and no game.',
    rows: buttonRows(button('Board', [TEST_BUTTON])),
    picture: {
      kind: 'board',
      alt: 'The opening position',
      view: viewFor(state, 'spectator'),
      names: { white: [], black: [] },
      orientation: 'white',
      theme: 'classic',
    },
  });
}
