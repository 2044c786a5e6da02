// Opens every screen that a club's people can reach, by every command and every form of control.
import { DEFINITIONS } from '../../src/commands/registry.js';
import { controlsOf, Person } from './discord.js';

/** How many forms of one handler's id are pressed. */
const MAX_FORMS = 8;
const USER_SELECT = 5;
const SUBCOMMAND = 1;
const TYPED = { 3: 'x9', 4: 2, 5: true };

/** A control's id without what names a game, a version or a square. */
export const formOf = (customId, values = []) =>
  [...customId.split(':'), ...values]
    .map((part, n) =>
      n === 0 ? part : part.replace(/[^-]+/g, (word) => (/^[a-z]{2,9}$/.test(word) ? word : '*')),
    )
    .join(':');

export const gesturesOn = (message) =>
  controlsOf(message).flatMap(({ custom_id: customId, options, disabled, type }) => {
    if (!customId || disabled || type === USER_SELECT) return [];
    // Choosing a language would change it for the rest of the walk.
    if (customId.startsWith('language') && options) return { customId, values: [options[0].value] };
    return options
      ? [options[0], options.at(-1)].map(({ value }) => ({ customId, values: [value] }))
      : { customId };
  });

/** Each command with only what it requires, and then with each choice or a value of each option. */
function* commandsFor(channelId, otherId) {
  const sample = (option) => option.choices?.[0].value ?? { ...TYPED, 6: otherId, 7: channelId }[option.type];
  for (const { name, options = [] } of DEFINITIONS) {
    const leaves = options[0]?.type === SUBCOMMAND ? options : [{ options }];
    for (const { name: sub, options: own = [] } of leaves) {
      const command = sub ? `${name} ${sub}` : name;
      const base = Object.fromEntries(
        own.filter(({ required }) => required).map((each) => [each.name, sample(each)]),
      );
      yield { command, options: base };
      for (const option of own) {
        const values = ['topic', 'format'].includes(option.name)
          ? option.choices.map(({ value }) => value)
          : [sample(option)];
        for (const value of values)
          if (value !== undefined) yield { command, options: { ...base, [option.name]: value } };
      }
    }
  }
}

export class Walk {
  /** Every message, form and list of suggestions that an interaction was answered with. */
  screens = [];
  forms = new Map();

  constructor(readonly knook) {}

  async send(userId, channelId, gesture) {
    const { discord } = this.knook;
    let interaction = null;
    try {
      interaction = new Person(discord, userId).begin(channelId, gesture);
    } catch {
      // The client itself would not allow it, as with a button that an earlier press took away.
      return;
    }
    await interaction.answered;
    const cause = JSON.stringify(gesture);
    if (gesture.focused)
      return void this.screens.push({ cause, visibleTo: userId, options: interaction.choices });
    const modal = interaction.open?.modal;
    if (modal) {
      this.screens.push({ cause, visibleTo: userId, ...modal });
      const texts = { [modal.components[0].component.custom_id]: 'x9' };
      return this.send(userId, channelId, { modalToken: interaction.token, texts });
    }
    const answer = await discord.answerTo(interaction);
    this.screens.push({ cause, ...answer });
    await this.pressAll(answer, userId);
  }

  async pressAll(message, userId) {
    const { world } = this.knook.discord;
    for (const gesture of gesturesOn(message)) {
      const [name] = gesture.customId.split(':');
      const [seen, form] = [this.forms.get(name) ?? new Set(), formOf(gesture.customId, gesture.values)];
      if (seen.has(form) || seen.size >= MAX_FORMS || this.spared.includes(name)) continue;
      this.forms.set(name, seen.add(form));
      if (message.visibleTo) world.save({ message: structuredClone(message) });
      await this.send(userId, message.channelId, { messageId: message.id, ...gesture });
    }
  }

  /** Handlers that would take away what the rest of the walk needs. */
  spared = ['forget'];

  async commands(userId, channelId, otherId, isWanted = (_command) => true) {
    for (const gesture of commandsFor(channelId, otherId))
      if (isWanted(gesture.command)) await this.send(userId, channelId, gesture);
  }
}
