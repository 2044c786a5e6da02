import { createHash } from 'node:crypto';
import { seededRandom } from '../../src/computer/levels.js';
import { act } from '../../src/engine/rules/act.js';
import { cardOffers } from '../../src/engine/rules/card-offers.js';
import { moveOffers } from '../../src/engine/rules/moves.js';
import { viewFor } from '../../src/engine/rules/view.js';
import { editGame } from '../../src/games/play/edit.js';
import { applyAction } from '../../src/games/play/turns.js';
import { personalIndex } from '../../src/store/indexes.js';
import { must } from '../../test/support/board.js';
import { tapThrough } from '../../test/support/lessons.js';
import { randomAction } from '../../test/support/random-play.js';

/** The server in which the scenes are played. */
export class Club {
  games = new Map();
  playedCards = new Set();
  /** What is to be done once the worker has stopped. */
  lastDeeds = [];

  constructor(readonly knook) {
    this.server = knook.discord.addServer(['Manager', 'White', 'Black', 'Learner', 'Away', 'Leaver']);
    [this.manager, this.white, this.black, this.learner, this.away, this.leaver] = this.server.people;
  }

  async command(person, name, options = {}) {
    return person.command(this.server.channel.id, name, options);
  }

  async game(name, options, players = [this.white, this.black]) {
    this.knook.seed = createHash('sha256').update(name).digest('hex');
    this.games.set(
      name,
      await this.knook.game(options, { ...this.server, people: [...players, this.manager] }),
    );
    return this.games.get(name);
  }

  async againstComputer(name, person, options) {
    const ids = () => personalIndex('games', this.server.guild.id, person.id).ids(this.knook.store);
    const before = await ids();
    await this.command(person, 'challenge', { level: 1, color: 'white', ...options });
    const id = (await ids()).find((each) => !before.includes(each));
    this.games.set(name, await this.knook.follow(id, { ...this.server, people: [person] }));
    return this.games.get(name);
  }

  async rule(game, label) {
    const choices = await this.manager.command(game.thread, 'admin rule', { reason: 'As *agreed*' });
    const asked = await (label.startsWith('Add')
      ? this.manager.choose(choices, label)
      : this.manager.press(choices, label));
    await this.manager.press(asked, 'Confirm');
  }

  async resign(game, person = game.black) {
    await tapThrough(person, await person.command(game.thread, 'resign'), 'Resign');
  }

  /** Takes random actions that do not end the game, and each card that no game has seen as soon as it can. */
  rush({ id }, isDone) {
    const random = seededRandom(1);
    return editGame(this.knook.backend, id, async (edit) => {
      for (let tries = 0; tries < 2000 && !isDone(edit.game.state.table); tries++) {
        const { state } = edit.game;
        const [color] = state.table.waitingOn;
        const view = viewFor(state, color);
        const fresh = cardOffers(view).find(
          ({ card, plays }) => plays.length > 0 && !this.playedCards.has(card),
        );
        // Attacks bring cards.
        const attack =
          view.discardsDue === 0 && random() < 0.8 && moveOffers(view).find(({ san }) => san.includes('x'));
        const action = fresh
          ? { type: fresh.type, card: fresh.card, targets: fresh.plays[0].map(({ key }) => key) }
          : attack
            ? { type: 'move', move: attack.san }
            : randomAction(view, random);
        if (must(act(state, color, action)).state.table.outcome) continue;
        if (action.type === 'card') this.playedCards.add(action.card);
        await applyAction(edit, color, action);
      }
    });
  }
}
