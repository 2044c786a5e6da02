import { setTimeout as sleep } from 'node:timers/promises';
import { viewFor } from '../../src/engine/rules/view.js';
import { MIN_RATED_TURNS } from '../../src/games/ratings.js';
import { personalIndex } from '../../src/store/indexes.js';
import { controlsOf } from '../../test/support/discord.js';
import { commandFor } from '../../test/support/knook.js';
import { randomAction } from '../../test/support/random-play.js';

const CONFIRMED = /You (played|used|discarded|go|passed)|army is placed\./;
/** Of the games, those whose result is then ruled on. */
const RULED_SHARE = 0.4;

export interface Table {
  discord;
  store;
  random: () => number;
  pause: number;
  tally(fault: string): void;
}

/** Two people who play one game through whatever happens, and remember what they were told. */
export class Players {
  readonly server;
  gameId: string | undefined;
  /** Each action that they asked for, and whether Knook said that it was done. */
  readonly attempts: { color: string; action: object; confirmed: boolean }[] = [];
  /** The armies that Knook said it had saved. */
  readonly armies: { userId: string; formation: string }[] = [];

  constructor(
    private readonly table: Table,
    private readonly variant: string,
  ) {
    this.server = table.discord.addServer();
  }

  /** Plays until it may resign and the game is long enough to be rated. */
  async play(mayResign: () => boolean, isCalledOff: () => boolean): Promise<void> {
    const { random, pause } = this.table;
    for (let over = false; !over && !isCalledOff(); ) {
      await sleep(random() * 2 * pause);
      // Redis may be down just now.
      over = await this.step(mayResign()).catch(() => false);
    }
    for (let ruled = random() > RULED_SHARE; !ruled && !isCalledOff(); ) {
      await sleep(random() * 2 * pause);
      ruled = await this.ruleDraw().catch(() => false);
    }
  }

  /** White manages the server, and makes a win a draw, confirming twice. Returns whether nothing is left to do. */
  private async ruleDraw(): Promise<boolean> {
    const { state, threadId } = await this.table.store.get('game', this.gameId);
    if (!state.table.outcome.winner) return true;
    const [manager] = this.server.people;
    await this.send(manager, threadId, { command: 'admin rule', options: { reason: 'A draw' } });
    await this.press(manager, threadId, 'Draw');
    await Promise.all([0, 1].map(() => this.press(manager, threadId, 'Confirm')));
    return false;
  }

  /** Does the next thing that the game needs, or only what it needs of `awake`. Returns whether it is over. */
  async step(mayResign: boolean, awake?: string): Promise<boolean> {
    const { store, random } = this.table;
    const { guild, channel, people } = this.server;
    [this.gameId] = await personalIndex('games', guild.id, people[0].id).ids(store);
    if (!this.gameId) {
      const options = { variant: this.variant, color: 'white' };
      const accepted = await this.press(people[1], channel.id, 'Accept');
      if (accepted === undefined) await this.send(people[0], channel.id, { command: 'challenge', options });
      return false;
    }
    const { state, threadId } = await store.get('game', this.gameId);
    const [color] = state.table.waitingOn;
    if (!color || !threadId || (awake ?? color) !== color) return !color;
    const person = people[color === 'white' ? 0 : 1];
    if (mayResign && Math.min(...Object.values<number>(state.table.turns)) >= MIN_RATED_TURNS) {
      await this.send(person, threadId, { command: 'resign' });
      await this.press(person, threadId, 'Resign');
      return false;
    }
    const action = randomAction(viewFor(state, color), random);
    if (action.type === 'setup') await this.saveArmy(person, threadId, action.formation);
    const attempt = { color, action, confirmed: false };
    this.attempts.push(attempt);
    const [command, options] = action.type === 'order' ? [] : commandFor(action);
    const answer = command
      ? await this.send(person, threadId, { command, options })
      : await this.press(person, threadId, action.first ? 'Go first' : 'Go second');
    const isAsked = /^(Play|Use) .*\?.*⚠️/ms.test(answer ?? '');
    const last = isAsked ? await this.press(person, threadId, 'Play anyway') : answer;
    attempt.confirmed = CONFIRMED.test(last ?? '');
    return false;
  }

  private async saveArmy(person, threadId: string, formation: string): Promise<void> {
    const options = { formation, name: `Army ${this.attempts.length}` };
    const answer = await this.send(person, threadId, { command: 'setup', options });
    if (answer.includes('Saved for later games')) this.armies.push({ userId: person.id, formation });
  }

  /** Presses the latest such button that this person can see. Undefined if there is none. */
  private press(person, channelId: string, label: string) {
    const find = (message) => controlsOf(message).find((each) => each.label === label);
    const message = this.table.discord.world
      .historyOf(channelId)
      .findLast((each) => (each.visibleTo ?? person.id) === person.id && find(each));
    return (
      message && this.send(person, channelId, { messageId: message.id, customId: find(message).custom_id })
    );
  }

  /** The answer's text, which is empty if none came. */
  private async send(person, channelId: string, gesture: object): Promise<string> {
    const { discord, random, tally } = this.table;
    const interaction = person.begin(channelId, gesture);
    const luck = random();
    if (luck < 0.03) {
      tally('interaction that expired before its answer');
      interaction.sentAt -= 4000;
    } else if (luck < 0.1) {
      tally('repeated interaction');
      for (const delay of [0, 500, 8000])
        setTimeout(() => discord.interactions.deliver(interaction), delay).unref();
    }
    return discord.answerTo(interaction, 3000).then(
      ({ content }) => content,
      () => '',
    );
  }
}
