import { chooseAction } from '../../src/computer/choose.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { COLORS } from '../../src/engine/vocabulary.js';
import { personalIndex, runningVotesIndex, votesIndex } from '../../src/store/indexes.js';
import { labelsOf } from '../../test/support/discord.js';
import { Game } from '../../test/support/knook.js';

/** Of the voters who find a proposal, those who back one. */
const BACKS = 0.7;

export interface Place {
  knook;
  server;
  /** Nobody resigns before this many turns, and most who do so within as many again. */
  turns: number;
  random(): number;
  tally(deed: string): void;
}

const has = (message, label: string): boolean => labelsOf(message).some((each) => each.startsWith(label));

const choose = ({ random }: Place, state, color) =>
  chooseAction(viewFor(state, color), { level: 1, random, now: () => 0 });

/** The game as this person reaches it, on either side. */
const gameFor = ({ knook, server }: Place, person, { id, threadId }) =>
  new Game(knook, id, { ...server, people: [person, person] }, threadId);

export async function runningGamesOf({ knook, server }: Place, { id }) {
  const ids = await personalIndex('running', server.guild.id, id).ids(knook.store);
  const games = await Promise.all(ids.map((gameId) => knook.store.get('game', gameId)));
  return games.sort((a, b) => a.wallStartedAt - b.wallStartedAt);
}

async function takeTurn(place: Place, person, record): Promise<void> {
  const game = gameFor(place, person, record);
  const color = COLORS.find((each) => record.seats[each].userId === person.id);
  for (let { state, version } = record; state.table.waitingOn.includes(color); ) {
    if (state.table.turns[color] >= place.turns && place.random() < 1.2 / place.turns)
      return game.press(person, await game.as(person, 'resign'), 'Resign');
    const { content } = await game.act(color, choose(place, state, color));
    const after = await game.record();
    if (after.version === version && state.table.phase !== 'setup') throw new Error(`Refused: ${content}`);
    ({ state, version } = after);
    place.tally('Actions by players');
  }
}

/** A keen member plays where it is their turn. With no game, they look at `/seek` and tap what it suggests. */
export async function visitAsPlayer(place: Place, person): Promise<void> {
  const games = await runningGamesOf(place, person);
  for (const record of games) await takeTurn(place, person, record);
  if (games.length > 0) return;
  const panel = await person.command(place.server.channel.id, 'seek');
  const way = ['I am back', 'Seek '].find((label) => has(panel, label));
  if (!way) return;
  await person.press(panel, way);
  place.tally('Taps in /seek after the first day');
}

export async function runningVote({ knook, server }: Place) {
  const [id] = await runningVotesIndex(server.guild.id).ids(knook.store);
  return id && knook.store.get('game', id);
}

async function playAgain(place: Place, person): Promise<void> {
  const { knook, server } = place;
  const ids = await votesIndex(server.guild.id).ids(knook.store);
  const games = await Promise.all(ids.map((id) => knook.store.get('game', id)));
  const game = gameFor(place, person, games.sort((a, b) => a.wallStartedAt - b.wallStartedAt).at(-1));
  await game.press(person, game.last, 'Play again');
}

/** A voter backs a proposal or makes one. If the game is over, they press Play again. */
export async function visitAsVoter(place: Place, person): Promise<void> {
  const record = await runningVote(place);
  if (!record) return playAgain(place, person);
  const color = record.state.table.waitingOn.find((each) => record.seats[each].crowd);
  if (!color) return;
  const game = gameFor(place, person, record);
  const poll = await game.press(person, game.last, 'Votes');
  if (has(poll, '✓')) return;
  if (has(poll, 'Vote: ') && place.random() < BACKS) await game.press(person, poll, 'Vote: ');
  else await game.act(color, choose(place, record.state, color));
  place.tally('Votes');
}
