import { setTimeout as sleep } from 'node:timers/promises';
import { LOADING } from '../../src/sandbox/model.js';
import { StandIn } from '../../src/sandbox/stand-in.js';
import { begins, spoken } from './labels.js';
import { departureOf } from './openapi.js';

const DEFERRALS = [5, 6];
const INVALID_FORM = 50_035;

/** Polls until `find` gives something. It never waits for game time, which the tests move themselves. */
export async function until(find, what = String(find), patience = 40_000) {
  for (const start = Date.now(); Date.now() - start < patience; ) {
    const found = await find();
    if (found) return found;
    // A long wait polls less, and leaves the processor to what it waits for.
    await sleep(Math.min(50, 3 + (Date.now() - start) / 20));
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Waits for long work, for as long as what is left of it keeps changing. */
export async function untilNone(left, what) {
  for (let last = await left(); last !== 0; )
    [last] = await until(async () => {
      const now = await left();
      return now !== last && [now];
    }, `progress in ${what}`);
}

export const controlsOf = (message) =>
  message.components.flatMap((row) =>
    row.components.map((control) => (control.label ? { ...control, label: spoken(control) } : control)),
  );
export const labelsOf = (message) => controlsOf(message).flatMap(({ label }) => label ?? []);
export const optionsOf = (message) => controlsOf(message).flatMap(({ options }) => options ?? []);

/** The stand-in, with a record of what it was sent. */
export class Discord extends StandIn {
  requests = [];
  /** Requests that Discord's description or the stand-in's limits refuse. */
  malformed = [];
  /** The message that each interaction's token last wrote. */
  written = new Map();
  /** For a test to replace, as `intercept`. */
  fault = (_request, handle) => handle();

  constructor() {
    super();
    // Drawing and uploading them would slow every test. Buttons then have letters.
    this.settings.maxEmojis = 0;
    this.intercept = (request, handle) => {
      const departure = departureOf(request);
      if (departure) this.malformed.push(departure);
      return this.fault(request, () => this.record(request, handle()));
    };
  }

  record({ method, path, body }, reply) {
    this.requests.push({ method, path, body, status: reply.status, at: performance.now() });
    if (reply.body?.code === INVALID_FORM) this.malformed.push(reply.body.message);
    if (path.startsWith('/webhooks') && reply.status === 200)
      this.written.set(path.split('/')[3], reply.body.id);
    return reply;
  }

  /** The requests that count towards the global limit. */
  get botRequests() {
    return this.requests.filter(({ path }) => !/^\/(webhooks|interactions)/.test(path));
  }

  /** A server with one channel and these people, of whom the first manages it. */
  addServer(names = ['White', 'Black', 'Watcher'], id = undefined) {
    const users = names.map((name) => this.world.addUser(`user${this.world.users.size}`, name));
    const guild = this.world.addGuild('Club', users, id);
    const channel = this.world.addChannel(guild.id, 'games');
    return { guild, channel, people: users.map((user) => new Person(this, user.id)) };
  }

  postsIn(channelId) {
    return this.world.historyOf(channelId).filter(({ visibleTo }) => !visibleTo);
  }

  edit(kind, id, changes) {
    this.world.save({ [kind]: { ...this.world[`${kind}s`].get(id), ...changes } });
  }

  /** The finished answer to an interaction. */
  async answerTo(interaction, patience = undefined) {
    if (!(await interaction.answered)) throw new Error('The interaction was not acknowledged in time');
    const id = DEFERRALS.includes(interaction.answer)
      ? await until(() => this.written.get(interaction.token), 'a deferred answer', patience)
      : interaction.original.id;
    const message = this.world.messages.get(id);
    if (message.flags & LOADING) throw new Error('The answer is still loading');
    return structuredClone(message);
  }
}

/** Someone who uses the bot. Each deed gives the answer that they got. */
export class Person {
  constructor(
    readonly discord,
    readonly id,
  ) {}

  /** `tamper` may change the payload on its way, into one that Discord's own client would never send. */
  begin(channelId, gesture, tamper = undefined) {
    const interaction = this.discord.interactions.prepare({ userId: this.id, channelId, ...gesture });
    tamper?.(interaction.payload);
    this.discord.interactions.deliver(interaction);
    return interaction;
  }

  command(channelId, command, options = {}) {
    return this.discord.answerTo(this.begin(channelId, { command, options }));
  }

  async complete(channelId, command, options) {
    const interaction = this.begin(channelId, { command, options, focused: Object.keys(options).at(-1) });
    await interaction.answered;
    return interaction.choices;
  }

  press(message, label) {
    const button = controlsOf(message).find((each) => begins(each.label, label));
    if (!button) throw new Error(`No button ${label} under "${message.content}", only ${labelsOf(message)}`);
    return this.discord.answerTo(
      this.begin(message.channelId, { messageId: message.id, customId: button.custom_id }),
    );
  }

  /** Says yes, if this answer asks whether to end a vacation. */
  comeBack(answer) {
    return labelsOf(answer).includes('End my vacation') ? this.press(answer, 'End my vacation') : answer;
  }

  /** Presses a button that opens a modal, and sends that with this text. */
  async fill(message, label, text) {
    const { custom_id: customId } = controlsOf(message).find((each) => each.label === label);
    const opener = this.begin(message.channelId, { messageId: message.id, customId });
    await opener.answered;
    const texts = { [opener.open.modal.components[0].component.custom_id]: text };
    return this.discord.answerTo(this.begin(message.channelId, { modalToken: opener.token, texts }));
  }

  /** Chooses the first option with this value, or whose label starts with this text. */
  choose(message, wanted) {
    const all = optionsOf(message);
    const option =
      all.find(({ value }) => value === wanted) ?? all.find(({ label }) => label.startsWith(wanted));
    const menu = controlsOf(message).find(({ options }) => options?.includes(option));
    if (!menu) throw new Error(`No option ${wanted} under "${message.content}"`);
    return this.discord.answerTo(
      this.begin(message.channelId, {
        messageId: message.id,
        customId: menu.custom_id,
        values: [option.value],
      }),
    );
  }
}
