import { opposite } from '../../engine/vocabulary.js';
import { deadlineAsOf } from '../../games/clocks/deadlines.js';
import { needsMending } from '../../games/play/edit.js';
import { clocksShown, type Look } from '../../games/play/look.js';
import type { Challenge, Obstacle } from '../../games/records.js';
import { colorNoun, variantNoun } from '../../phrases/nouns.js';
import { say } from '../../words/say.js';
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
const titleOf = (look: Look, name: string, variant = say(variantNoun(look.view.variant))): string =>
  say('games-against', { variant, name });
const linkTo = ({ game }: Look): string =>
  game.threadId && game.pause?.obstacle !== 'deleted' ? `<#${game.threadId}>` : say('games-no-thread');
const isMine = ({ view }: Look): boolean => view.waitingOn.some((color) => color === view.viewer);

function clockState({ game, view, moment }: Look): string {
  if (needsMending(game)) return say('games-needs-fix');
  if (game.pause) return say('games-outage', { isOver: view.outcome !== null });
  const [seat] = clocksShown(view).map((color) => game.seats[color]);
  const deadline = seat ? deadlineAsOf(game, seat, moment.now) : null;
  if (game.terms.moveTime === null) return clockWords(game.terms);
  if (!seat || deadline === null) return say('games-thinking');
  if (seat.awayUntil > moment.now) return say('games-vacation', { when: timestamp(seat.awayUntil, moment) });
  if (game.unshownSince !== undefined) return say('games-unshown');
  return say('games-due', { when: timestamp(deadline, moment) });
}

const stageOf = ({ view }: Look): string =>
  view.phase === 'setup' || view.phase === 'order'
    ? say('games-starting')
    : say('games-move', { move: view.moveNumber });

/** Games of one variant against one name get the mark that ends their thread's name. */
function markAmong(looks: Look[], look: Look): string {
  const title = (each: Look) => titleOf(each, shortName(opponentOf(each)));
  return looks.some((other) => other !== look && title(other) === title(look)) ? threadMarker(look.game) : '';
}

function gameLine(look: Look, mark: string, isTight: boolean): string {
  const { game, view } = look;
  const turn = view.outcome
    ? say('games-over')
    : isMine(look)
      ? say('games-your-turn')
      : say('games-their-turn');
  const variant = linked(say(variantNoun(view.variant)), game);
  const title = `${titleOf(look, shortName(opponentOf(look)), variant)}${mark && `${mark} · ${stageOf(look)}`}`;
  return `- ${turn} · ${isTight ? linkTo(look) : title} · ${clockState(look)}`;
}

const invitationTitle = ({ terms, challenger }: Challenge, name: (text: string) => string): string =>
  say('games-invitation', { variant: variantNoun(terms.variant), name: name(challenger.names[0] ?? '?') });

function invitationLines(invitations: Challenge[]): (string | false)[] {
  const more = invitations.length - INVITATIONS_NAMED;
  return [
    ...invitations
      .slice(0, INVITATIONS_NAMED)
      .map(
        (each) =>
          `- ${say('games-challenge')} · ${invitationTitle(each, shortName)} · ${clockWords(each.terms)}`,
      ),
    more > 0 && say('games-more-challenges', { count: more }),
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
    description: say(`games-option-${look.game.pause ? 'paused' : isMine(look) ? 'mine' : 'theirs'}`, {
      color: colorNoun(look.view.viewer === 'black' ? 'black' : 'white'),
      stage: stageOf(look),
    }),
  }));
  const text = (isTight: boolean) =>
    lines(
      looks.length === 0 && say('games-none'),
      ...invitationLines(invitations),
      ...shown.map((look) => gameLine(look, markAmong(looks, look), isTight)),
      looks.length > PAGE &&
        say('games-page', { first: start + 1, last: start + shown.length, total: looks.length }),
      unreadable > 0 && say('games-unreadable', { count: unreadable }),
    );
  const content = text(false);
  // A mention takes fewer characters than a link. A notice of a pause may be put before the list.
  const room = MAX_CONTENT - (looks.some(({ game }) => game.pause) ? NOTICE_LENGTH : 0);
  return {
    content: content.length <= room ? content : text(true),
    rows: [
      ...menus(
        say('games-menu-answer'),
        ['invitation'],
        invitations.slice(0, MAX_OPTIONS).map((each) => ({
          label: invitationTitle(each, shownName),
          value: each.id,
          description: termsWords(each.terms),
        })),
      ),
      ...menus(
        shown.some(({ game }) => needsMending(game)) ? say('games-menu-fix') : say('games-menu-resign'),
        ['game'],
        options,
      ),
      ...buttonRows(
        looks.length > PAGE && button(say('games-button-next'), ['games', start / PAGE + 1]),
        challenges > 0 && button(say('games-button-cancel', { count: challenges }), ['cancel-all']),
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
        button(say('games-button-new-thread'), ['rethread', game.id], 'main'),
      needsMending(game) &&
        game.pause?.obstacle !== 'deleted' &&
        button(say('games-button-retry'), ['retry', game.id]),
      view.outcome !== null && reviewButton(game.id),
      view.outcome
        ? button(say('games-button-dismiss'), ['unlist', game.id])
        : button(say('games-button-resign'), ['quit', game.id], 'danger'),
      button(say('games-button-back'), ['games', 0]),
    ),
  };
}
