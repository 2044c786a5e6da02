import { time } from 'discord.js';
import { LARGEST_DIVISION, mayDivide, movesOf } from '../../club/seasons/divisions.js';
import { owesNextSeason } from '../../club/seasons/next-season.js';
import { isLive } from '../../club/tournaments/edit.js';
import type { Titles, Tournament } from '../../club/tournaments/records.js';
import { winnersOf } from '../../club/tournaments/standings.js';
import { say } from '../../words/say.js';
import { type Button, button } from '../controls.js';
import type { Message } from '../message.js';
import { lines, plain } from '../text.js';
import { type Naming, nameOf, namingOf, winnerNames } from '../tournaments/words.js';

const TITLES_SHOWN = 5;

export const againButton = (tournament: Tournament): Button | false =>
  !isLive(tournament) &&
  !tournament.nextId &&
  !owesNextSeason(tournament) &&
  button(say('season-button-again'), ['tournament-again', tournament.id], 'yes');

export const openedMessage = (next: Tournament): Message => ({
  content: say('season-opened', { title: namingOf(next).title, channel: `<#${next.post.channelId}>` }),
});

export const repeatWords = (tournament: Tournament): string | false =>
  tournament.repeat &&
  (mayDivide(tournament) ? say('season-repeats-league', { most: LARGEST_DIVISION }) : say('season-repeats'));

export function divisionWords({ division, phase }: Tournament): string | false {
  if (!division || phase !== 'running') return false;
  const { number, ids, movers } = division;
  const place = number === 1 ? 'top' : number === ids.length ? 'bottom' : 'middle';
  return `-# ${say(`season-division-${place}`, { movers })}`;
}

export function movesWords(tournament: Tournament, naming: Naming): string {
  const { up, down } = movesOf(tournament);
  const number = tournament.division?.number ?? 0;
  return lines(
    up.length > 0 && say('season-going-up', { division: number - 1, names: up.map(naming.player) }),
    down.length > 0 && say('season-going-down', { division: number + 1, names: down.map(naming.player) }),
  );
}

export const pastWinnersWords = (past: Tournament[], anonymous: boolean): string =>
  lines(
    ...past.map(
      (each) =>
        `-# ${say('season-past-winner', {
          season: each.season,
          count: winnersOf(each).length,
          names: winnerNames(each, namingOf(each, anonymous), 2),
        })}`,
    ),
  );

/** The name that an organiser gave is shown only to those who may see its channel. */
export const titlesWords = (titles: Titles | undefined, sees: (channelId: string) => boolean): string =>
  titles?.count
    ? lines(
        say('season-titles', { count: titles.count }),
        ...titles.latest.slice(0, TITLES_SHOWN).map((title) => {
          const name = nameOf(sees(title.channelId) ? title : { ...title, name: '' });
          return `- ${plain(name)} · ${time(new Date(title.wallAt), 'D')}`;
        }),
      )
    : '';
