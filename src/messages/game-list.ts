import { variantOf } from '../engine/variants/index.js';
import { counted, opposite } from '../engine/vocabulary.js';
import { deadlineAsOf } from '../games/deadlines.js';
import { needsMending } from '../games/edit.js';
import { clocksShown, type Look } from '../games/look.js';
import type { Obstacle } from '../games/records.js';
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

function clockState({ game, view, moment }: Look): string {
  if (needsMending(game)) return '⏸️ paused, choose it below';
  if (game.pause) return `⏸️ ${view.outcome ? 'waiting' : 'clock stopped'} until Discord works again`;
  const [seat] = clocksShown(view).map((color) => game.seats[color]);
  const deadline = seat ? deadlineAsOf(game, seat, moment.now) : null;
  if (game.terms.moveTime === null) return 'no clock';
  if (!seat || deadline === null) return 'Knook is thinking';
  if (seat.awayUntil > moment.now)
    return `⏸️ clock stopped for a vacation, which ends ${timestamp(seat.awayUntil, moment)}`;
  if (game.unshownSince !== undefined) return '⏸️ clock stopped until my next post is made';
  return `due ${timestamp(deadline, moment)}`;
}

function gameLine(look: Look): string {
  return `- ${look.view.outcome ? '**Over**' : isMine(look) ? '**Your turn**' : 'Their turn'} · ${titleOf(look, plain(opponentOf(look)))} · ${clockState(look)} · ${linkTo(look)}`;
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
      ...menus(
        shown.some(({ game }) => needsMending(game)) ? 'Mend or resign a game' : 'Resign a game',
        ['game'],
        options,
      ),
      ...buttonRows(
        looks.length > PAGE && button('Next page', ['games', start / PAGE + 1]),
        challenges > 0 && button(`Cancel my ${counted(challenges, 'open challenge')}`, ['cancel-all']),
      ),
    ],
  };
}

/** The obstacles that belong to one thread or channel, so that a game can move away from them. */
const LOCAL: Obstacle[] = ['deleted', 'locked', 'permission', 'automod', 'refused'];

export function gameEntry(look: Look): Message {
  const { game, view } = look;
  return {
    content: lines(
      `**${titleOf(look, plain(opponentOf(look)))}** · ${linkTo(look)}`,
      statusWords(look),
      pauseWords(game),
    ),
    rows: buttonRows(
      game.pause !== null &&
        LOCAL.includes(game.pause.obstacle) &&
        button('New thread here', ['rethread', game.id], 'main'),
      needsMending(game) && game.pause?.obstacle !== 'deleted' && button('Try again', ['retry', game.id]),
      view.outcome ? button('Dismiss', ['unlist', game.id]) : button('Resign', ['quit', game.id], 'danger'),
      button('Back', ['games', 0]),
    ),
  };
}
