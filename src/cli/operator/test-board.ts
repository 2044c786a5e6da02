import type { APIMessage } from 'discord.js';
import { startGame } from '../../engine/rules/start.js';
import { viewFor } from '../../engine/rules/view.js';
import { DEFAULT_VARIANT } from '../../engine/variants/index.js';
import { requestFor } from '../../jobs/discord/pictures.js';
import { marked } from '../../jobs/posts/marks.js';
import { button, buttonRows, linkButton } from '../../messages/controls.js';
import type { Message } from '../../messages/message.js';
import { orFail } from '../../service/host-error.js';
import { fenRefusal } from '../../words/fen-refusals.js';
import { clause, inWords } from '../offline/coded.js';

/** The id of a button that does nothing. */
const TEST_BUTTON = 'dismiss';
export const TEST_MARK = 2 ** 31 - 1;

export type TestBoard = ReturnType<typeof requestFor>;

export const isTestBoard = ({ components }: APIMessage): boolean =>
  JSON.stringify(components ?? []).includes(`"${TEST_BUTTON}"`);

/** A post like a game's, drawn the same way. */
export function testBoard(link: string): TestBoard {
  const { state } = orFail(
    inWords(startGame({ variant: DEFAULT_VARIANT, seed: '' }), (why) => clause(fenRefusal(why))),
  );
  const message: Message = {
    content: 'This is a test, and no game.',
    rows: buttonRows(button('Board', [TEST_BUTTON]), linkButton('Link', link)),
    picture: {
      kind: 'board',
      alt: 'The opening position',
      view: viewFor(state, 'spectator'),
      names: { white: [], black: [] },
      orientation: 'white',
      theme: 'classic',
    },
  };
  return requestFor(marked(message, TEST_MARK, true));
}
