import { save } from '../../src/club/tournaments/edit.js';
import { isUnderWay } from '../../src/club/tournaments/fixtures.js';
import { standingsOf } from '../../src/club/tournaments/standings.js';
import { change } from '../../src/games/change.js';
import { personalIndex } from '../../src/store/indexes.js';
import { controlsOf, until } from './discord.js';
import { Game } from './knook.js';

const FOOLS_MATE = { white: 'e4 f6 d4 g5 Qh5#', black: 'f3 e5 g4 Qh4#' };

/** A tournament in a server of its own, whose first person organises it and does not play. */
export class Event {
  static async create(knook, players, options) {
    const names = Array.isArray(players)
      ? players
      : Array.from({ length: players }, (_, n) => `Player ${n + 1}`);
    const event = new Event(knook, knook.discord.addServer(['Organiser', ...names]));
    await event.organiser.command(event.server.channel.id, 'tournament create', {
      variant: 'chess',
      ...options,
    });
    // On a busy machine the answer is deferred, and the message follows it.
    event.id = controlsOf(await until(() => event.message))[0].custom_id.split(':')[1];
    await until(async () => (await event.record()).post.messageId);
    return event;
  }

  /** With all but the last `latecomers` of its people in it. */
  static async start(knook, players, options, latecomers = 0) {
    const event = await Event.create(knook, players, options);
    await Promise.all(
      event.players
        .slice(0, event.players.length - latecomers)
        .map((each) => each.press(event.message, 'Join')),
    );
    await event.press(event.organiser, 'Start');
    return event;
  }

  constructor(
    readonly knook,
    readonly server,
  ) {
    [this.organiser, ...this.players] = server.people;
  }

  get posts() {
    return this.knook.discord.postsIn(this.server.channel.id);
  }

  get message() {
    return this.messageId ? this.knook.discord.world.messages.get(this.messageId) : this.posts[0];
  }

  /** Another tournament of this server, whose message a worker posts. */
  async follow(id) {
    const event = Object.assign(new Event(this.knook, this.server), { id });
    event.messageId = await until(async () => (await event.record())?.post.messageId);
    await this.knook.sweep();
    return event;
  }

  async next() {
    return this.follow(await until(async () => (await this.record()).nextId));
  }

  record() {
    return this.knook.store.get('tournament', this.id);
  }

  /** Presses these in turn, from the tournament's message on, and waits for all that follows. */
  async press(person, ...labels) {
    let answer = this.message;
    for (const label of labels) answer = await person.press(answer, label);
    await this.knook.sweep();
    return answer;
  }

  show(person, channelId = this.server.channel.id) {
    return person.command(channelId, 'tournament show');
  }

  async gameOf({ gameId }) {
    const { threadId, seats } = await this.knook.store.get('game', gameId);
    const people = [seats.white, seats.black].map(({ userId }) =>
      this.server.people.find(({ id }) => id === userId),
    );
    return new Game(this.knook, gameId, { ...this.server, people: [...people, this.organiser] }, threadId);
  }

  async games() {
    return Promise.all(
      (await this.record()).fixtures.filter(isUnderWay).map((fixture) => this.gameOf(fixture)),
    );
  }

  /** Ends a game by mate, by agreement if there is no `winner`, or with `isForfeit` before it begins. */
  async decide(game, winner, isForfeit = false) {
    if (!winner) for (const person of [game.white, game.black]) await game.as(person, 'draw');
    else if (!isForfeit) await game.play(FOOLS_MATE[winner]);
    else {
      const loser = winner === 'white' ? game.black : game.white;
      await game.press(loser, await game.as(loser, 'resign'), 'Resign');
    }
  }

  /** Ends it with these winners, as if its games had been played. Those under way are left running. */
  async settle(winnerOf, howOf = () => 'play') {
    await change(this.knook.backend, null, async (current) => {
      const tournament = await current.tx.get('tournament', this.id);
      for (const fixture of tournament.fixtures)
        fixture.result = { winner: winnerOf(fixture), by: howOf(fixture) };
      save(current, tournament);
    });
    await this.knook.sweep();
  }

  /** Decides all the games that are under way. Gives how many there were. */
  async playRound(random) {
    const games = await this.games();
    const decide = (game) =>
      this.decide(
        game,
        ['white', 'black', 'white', 'black', null][Math.floor(5 * random())],
        random() < 0.75,
      );
    // The bot shares this process, and on a busy machine would answer many more too late.
    for (let n = 0; n < games.length; n += 4) await Promise.all(games.slice(n, n + 4).map(decide));
    await this.knook.sweep();
    return games.length;
  }
}

/** Holds a finished tournament against its games, its threads and its channel. Each figure counts faults. */
export async function auditTournament(store, discord, { guild, channel, people }, id) {
  const tournament = await store.get('tournament', id);
  const { entrants, fixtures, system, rounds, post } = tournament;
  const ids = new Set(
    (await Promise.all(people.map((each) => personalIndex('games', guild.id, each.id).ids(store)))).flat(),
  );
  const games = await Promise.all([...ids].map((gameId) => store.get('game', gameId)));
  const threads = discord.world.channelsOf(guild.id).filter(({ parentId }) => parentId);
  const meetings = games.map(({ seats, origin }) => {
    const pair = [seats.white.userId, seats.black.userId];
    return system === 'knockout' ? `${pair} ${origin.round}` : `${tournament.double ? pair : pair.sort()}`;
  });
  const pointsOf = (player) =>
    fixtures.filter(({ white, black }) => white === player && black === null).length +
    games.reduce((total, { seats, state }) => {
      const color = ['white', 'black'].find((each) => seats[each].userId === entrants[player].userId);
      const winner = state.table.outcome?.winner;
      return (
        total +
        (!color
          ? 0
          : winner
            ? Number(winner === color)
            : system === 'knockout'
              ? Number(isThrough(color, seats))
              : 0.5)
      );
    }, 0);
  const isThrough = (color, seats) => games.find((game) => game.seats === seats).origin.drawGoesTo === color;
  const announcements = discord.postsIn(channel.id).filter(({ content }) => /\*\* is over:/.test(content));
  return {
    unfinished: Number(tournament.phase !== 'finished'),
    madeTwice:
      meetings.length -
      new Set(meetings).size +
      Math.abs(games.length - fixtures.filter(({ gameId }) => gameId).length),
    threadless: games.filter(({ threadId }) => !threadId).length,
    secondThreads: threads.filter(({ id }) => !games.some(({ threadId }) => threadId === id)).length,
    roundsSkipped: rounds - new Set(games.map(({ origin }) => origin.round)).size,
    miscounted: standingsOf(tournament).filter(({ player, points }) => points !== pointsOf(player)).length,
    misannounced:
      Math.abs(announcements.length - 1) +
      Number(!discord.world.messages.get(post.messageId)?.content.includes('It is over')),
  };
}

/** Runs a tournament to its end, with a restart in the middle that finds results waiting to be counted. */
export async function runToEnd(knook, format, players, random) {
  const event = await Event.start(knook, players, { format });
  await event.playRound(random);
  await knook.restart(['bot']);
  for (const game of await event.games())
    await game.black.press(await game.black.command(game.thread, 'resign'), 'Resign');
  await knook.restart();
  await knook.sweep();
  while ((await event.playRound(random)) > 0);
  return { event, faults: await auditTournament(knook.store, knook.discord, event.server, event.id) };
}
