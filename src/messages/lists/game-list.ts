import { variantOf } from '../../engine/variants/index.js';
import { capitalize, counted, opposite } from '../../engine/vocabulary.js';
import { deadlineAsOf } from '../../games/clocks/deadlines.js';
import { needsMending } from '../../games/play/edit.js';
import { clocksShown, type Look } from '../../games/play/look.js';
import type { Challenge, Obstacle } from '../../games/records.js';
import { termsWords } from '../challenges/challenge.js';
import { button, buttonRows, MAX_OPTIONS, menus } from '../controls.js';
import { MAX_CONTENT, type Message } from '../message.js';
import { statusWords } from '../play/board.js';
import { threadMarker } from '../posts/posts.js';
import { reviewButton } from '../reviews/buttons.js';
import { clockWords, lines, plain, seatName, shownName, timestamp } from '../text.js';
import { pauseWords } from '../trouble.js';
import { linked } from './game-links.js';
import { shelfTabs, shortName } from './shelves.js';

const PAGE = 10;
const INVITATIONS_NAMED = 3;
const NOTICE_LENGTH = 400;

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

const stageOf = ({ view }: Look): string =>
  view.phase === 'setup' || view.phase === 'order' ? 'starting' : `move ${view.moveNumber}`;

/** Games of one variant against one name get the mark that ends their thread's name. */
function markAmong(looks: Look[], look: Look): string {
  const title = (each: Look) => titleOf(each, shortName(opponentOf(each)));
  return looks.some((other) => other !== look && title(other) === title(look)) ? threadMarker(look.game) : '';
}

function gameLine(look: Look, mark: string, isTight: boolean): string {
  const { game, view } = look;
  const turn = view.outcome ? '**Over**' : isMine(look) ? '**Your turn**' : 'Their turn';
  const variant = linked(variantOf(view.variant).name, game);
  const title = `${variant} against ${shortName(opponentOf(look))}${mark && `${mark} · ${stageOf(look)}`}`;
  return `- ${turn} · ${isTight ? linkTo(look) : title} · ${clockState(look)}`;
}

const invitationTitle = ({ terms, challenger }: Challenge, name: (text: string) => string): string =>
  `${variantOf(terms.variant).name} from ${name(challenger.names[0] ?? '?')}`;

function invitationLines(invitations: Challenge[]): (string | false)[] {
  const more = invitations.length - INVITATIONS_NAMED;
  return [
    ...invitations
      .slice(0, INVITATIONS_NAMED)
      .map(
        (each) =>
          `- **Challenge** · ${invitationTitle(each, shortName)} · ${clockWords(each.terms.moveTime)}`,
      ),
    more > 0 && `- And ${counted(more, 'more challenge')}`,
  ];
}

export interface OwnGames {
  looks: Look[];
  unreadable: number;
  /** Those that wait for the reader's answer. */
  invitations: Challenge[];
  /** How many they have made. */
  challenges: number;
}

export function gameList(readerId: string, own: OwnGames, page: number): Message {
  const { looks, unreadable, invitations, challenges } = own;
  const start = page * PAGE < looks.length ? page * PAGE : 0;
  const shown = looks.slice(start, start + PAGE);
  const options = shown.map((look) => ({
    label: titleOf(look, shownName(opponentOf(look))) + markAmong(looks, look),
    value: look.game.id,
    description: `${capitalize(look.view.viewer)}, ${stageOf(look)}${look.game.pause ? ', paused' : isMine(look) ? ', your turn' : ''}`,
  }));
  const text = (isTight: boolean) =>
    lines(
      looks.length === 0 && 'You have no games running here. Start one with `/challenge`.',
      ...invitationLines(invitations),
      ...shown.map((look) => gameLine(look, markAmong(looks, look), isTight)),
      looks.length > PAGE && `-# Games ${start + 1} to ${start + shown.length} of ${looks.length}.`,
      unreadable > 0 &&
        `-# ${counted(unreadable, 'game')} of yours cannot be read. Please tell whoever hosts this bot.`,
    );
  const content = text(false);
  // A mention takes fewer characters than a link. A notice of a pause may be put before the list.
  const room = MAX_CONTENT - (looks.some(({ game }) => game.pause) ? NOTICE_LENGTH : 0);
  return {
    content: content.length <= room ? content : text(true),
    rows: [
      ...menus(
        'Answer a challenge',
        ['invitation'],
        invitations.slice(0, MAX_OPTIONS).map((each) => ({
          label: invitationTitle(each, shownName),
          value: each.id,
          description: termsWords(each.terms),
        })),
      ),
      ...menus(
        shown.some(({ game }) => needsMending(game)) ? 'Mend or resign a game' : 'Resign a game',
        ['game'],
        options,
      ),
      ...buttonRows(
        looks.length > PAGE && button('Next page', ['games', start / PAGE + 1]),
        challenges > 0 && button(`Cancel my ${counted(challenges, 'open challenge')}`, ['cancel-all']),
      ),
      ...buttonRows(...shelfTabs(readerId, null)),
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
      view.outcome !== null && reviewButton(game.id),
      view.outcome ? button('Dismiss', ['unlist', game.id]) : button('Resign', ['quit', game.id], 'danger'),
      button('Back', ['games', 0]),
    ),
  };
}
