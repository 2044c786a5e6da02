import { variantOf } from '../engine/variants/index.js';
import { counted, opposite } from '../engine/vocabulary.js';
import type { Look } from '../games/look.js';
import { statusWords } from './board.js';
import { button, buttonRows, menus } from './controls.js';
import type { Message } from './message.js';
import { lines, plain, seatName, tidyName, timestamp } from './text.js';
import { pauseWords } from './trouble.js';

const PAGE = 10;

const opponentOf = ({ game, view }: Look): string =>
  seatName(game, view.viewer === 'spectator' ? 'black' : opposite(view.viewer));
const titleOf = (look: Look, name: string): string => `${variantOf(look.view.variant).name} against ${name}`;
const linkTo = ({ game }: Look): string =>
  game.threadId && game.pause?.obstacle !== 'deleted' ? `<#${game.threadId}>` : 'no thread';
const isMine = ({ view }: Look): boolean => view.waitingOn.some((color) => color === view.viewer);

function gameLine(look: Look): string {
  const { game, moment } = look;
  const deadline = game.seats.white.deadline ?? game.seats.black.deadline;
  const clock = game.pause
    ? '⏸️ paused, choose it below'
    : deadline === null || game.terms.moveTime === null
      ? 'no clock'
      : `due ${timestamp(deadline, moment)}`;
  return `- ${look.view.outcome ? '**Over**' : isMine(look) ? '**Your turn**' : 'Their turn'} · ${titleOf(look, plain(opponentOf(look)))} · ${clock} · ${linkTo(look)}`;
}

export function gameList(
  { looks, unreadable }: { looks: Look[]; unreadable: number },
  challenges: number,
  page: number,
): Message {
  const start = page * PAGE < looks.length ? page * PAGE : 0;
  const shown = looks.slice(start, start + PAGE);
  const options = shown.map((look) => ({
    label: titleOf(look, tidyName(opponentOf(look))),
    value: look.game.id,
    description: `Move ${look.view.moveNumber}${look.game.pause ? ', paused' : isMine(look) ? ', your turn' : ''}`,
  }));
  return {
    content: lines(
      looks.length === 0 && 'You have no games running here. Start one with `/challenge`.',
      ...shown.map(gameLine),
      looks.length > PAGE && `-# Games ${start + 1} to ${start + shown.length} of ${looks.length}.`,
      unreadable > 0 &&
        `-# ${counted(unreadable, 'game')} of yours cannot be read. Please tell whoever hosts this bot.`,
    ),
    rows: [
      ...menus('Resign or mend a game', ['game'], options),
      ...buttonRows(
        looks.length > PAGE && button('Next page', ['games', start / PAGE + 1]),
        challenges > 0 && button(`Cancel my ${counted(challenges, 'open challenge')}`, ['cancel-all']),
      ),
    ],
  };
}

export function gameEntry(look: Look): Message {
  const { game, view } = look;
  return {
    content: lines(
      `**${titleOf(look, plain(opponentOf(look)))}** · ${linkTo(look)}`,
      statusWords(look),
      pauseWords(game),
    ),
    rows: buttonRows(
      game.pause !== null && button('New thread here', ['rethread', game.id], 'main'),
      game.pause !== null && game.pause.obstacle !== 'deleted' && button('Try again', ['retry', game.id]),
      view.outcome ? button('Dismiss', ['unlist', game.id]) : button('Resign', ['quit', game.id], 'danger'),
      button('Back', ['games', 0]),
    ),
  };
}
