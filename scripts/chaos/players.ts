import { setTimeout as sleep } from 'node:timers/promises';
import { viewFor } from '../../src/engine/rules/view.js';
import { MIN_RATED_TURNS } from '../../src/games/ratings/ratings.js';
import { personalIndex } from '../../src/store/indexes.js';
import { commandFor } from '../../test/support/knook.js';
import { randomAction } from '../../test/support/random-play.js';
import { press, send, type Table } from './gestures.js';
import { hasSaved } from './house-terms.js';
import { PagePlayer } from './pages.js';

const CONFIRMED = /You (played|used|discarded|go|passed)|army is placed\./;
/** Of the games, those whose result is then ruled on. */
const RULED_SHARE = 0.4;
/** Of Black's actions, those taken on the touch board. */
const PAGE_SHARE = 0.5;

/** Two people, or with a `level` one and the computer, who play one game through whatever happens, and remember what they were told. */
export class Players {
  readonly server;
  gameId: string | undefined;
  /** Each action that they asked for, and whether Knook said that it was done. */
  readonly attempts: { color: string; action: object; confirmed: boolean }[] = [];
  /** The armies that Knook said it had saved. */
  readonly armies: { userId: string; formation: string }[] = [];
  /** Black's, where the table has a touch board. */
  readonly page: PagePlayer | undefined;
  /** Which `someDeck` White and Black bring, with own decks. */
  readonly deckSeeds: number[];

  constructor(
    private readonly table: Table,
    readonly terms: {
      variant: string;
      clock?: string;
      decks?: string;
      lives?: number;
      opponent?: string;
      level?: number;
    },
  ) {
    this.server = table.discord.addServer();
    this.deckSeeds = [0, 1].map(() => Math.floor(1e6 * table.random()));
    this.page = table.webPorts && new PagePlayer(table, this.server.people[1]);
  }

  /** Plays until it may resign and the game is long enough to be rated. */
  async play(mayResign: () => boolean, isCalledOff: () => boolean): Promise<void> {
    const { random, pause } = this.table;
    for (let over = false; !over && !isCalledOff(); ) {
      await sleep(random() * 2 * pause);
      // Redis may be down just now.
      over = await this.step(mayResign()).catch(() => false);
    }
    for (let ruled = random() > RULED_SHARE || !!this.terms.level; !ruled && !isCalledOff(); ) {
      await sleep(random() * 2 * pause);
      ruled = await this.ruleDraw().catch(() => false);
    }
  }

  /** White manages the server, and makes a win a draw, confirming twice. Returns whether nothing is left to do. */
  private async ruleDraw(): Promise<boolean> {
    const { state, threadId } = await this.table.store.get('game', this.gameId);
    if (!state.table.outcome.winner) return true;
    const [manager] = this.server.people;
    await send(this.table, manager, threadId, { command: 'admin rule', options: { reason: 'A draw' } });
    await press(this.table, manager, threadId, 'Draw');
    await Promise.all([0, 1].map(() => press(this.table, manager, threadId, 'Confirm')));
    return false;
  }

  /** Does the next thing that the game needs, or only what it needs of `awake`. Returns whether it is over. */
  async step(mayResign: boolean, awake?: string): Promise<boolean> {
    const { store, random } = this.table;
    const { guild, channel, people } = this.server;
    [this.gameId] = await personalIndex('games', guild.id, people[0].id).ids(store);
    if (!this.gameId) {
      if (this.terms.decks && !(await this.haveChosen(this.deckSeeds))) return false;
      const options = { ...this.terms, color: 'white' };
      const accepted = await press(this.table, people[1], channel.id, 'Accept');
      if (accepted === undefined)
        await send(this.table, people[0], channel.id, { command: 'challenge', options });
      return false;
    }
    const { state, threadId, version } = await store.get('game', this.gameId);
    const [color] = state.table.waitingOn;
    if (!color || !threadId || (awake ?? color) !== color) return !color;
    if (this.terms.level && color === 'black') return false;
    // Both choose another deck at once, which must not change this game.
    if (this.terms.decks && !(await this.haveChosen(this.deckSeeds.map((seed) => seed + 1)))) return false;
    const person = people[color === 'white' ? 0 : 1];
    if (mayResign && Math.min(...Object.values<number>(state.table.turns)) >= MIN_RATED_TURNS) {
      await send(this.table, person, threadId, { command: 'resign' });
      await press(this.table, person, threadId, 'Resign');
      return false;
    }
    const action = randomAction(viewFor(state, color), random);
    if (action.type === 'setup') await this.saveArmy(person, threadId, action.formation);
    const attempt = { color, action, confirmed: false };
    this.attempts.push(attempt);
    if (this.page && color === 'black' && random() < PAGE_SHARE) {
      attempt.confirmed = await this.page.act(threadId, version, action);
      return false;
    }
    const [command, options] = action.type === 'order' ? [] : commandFor(action);
    const answer = command
      ? await send(this.table, person, threadId, { command, options })
      : await press(this.table, person, threadId, action.first ? 'Go first' : 'Go second');
    const isAsked = /^(Play|Use) .*\?.*⚠️/ms.test(answer ?? '');
    const last = isAsked ? await press(this.table, person, threadId, 'Play anyway') : answer;
    attempt.confirmed = CONFIRMED.test(last ?? '');
    return false;
  }

  private async haveChosen(seeds: number[]): Promise<boolean> {
    const { channel, people } = this.server;
    const saved = await Promise.all(
      seeds.map((n, index) => hasSaved(this.table, people[index], channel.id, n)),
    );
    return saved.every(Boolean);
  }

  private async saveArmy(person, threadId: string, formation: string): Promise<void> {
    const options = { formation, name: `Army ${this.attempts.length}` };
    const answer = await send(this.table, person, threadId, { command: 'setup', options });
    if (answer.includes('Saved for later games')) this.armies.push({ userId: person.id, formation });
  }
}
