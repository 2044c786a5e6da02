import { canView, personPermissions } from './access.js';
import {
  type Channel,
  type CommandOption,
  type Gesture,
  type Modal,
  PERMISSIONS,
  USER_SELECT,
  type User,
} from './model.js';
import {
  channelPayload,
  memberPayload,
  messagePayload,
  permissionBits,
  rolePayloads,
  userPayload,
} from './payloads.js';
import { Refusal } from './refusal.js';
import { BOT, type World } from './world.js';

// Turns what a person does into an interaction's payload, or refuses it as Discord's own client would.

export const INTERACTION_TYPES = { command: 2, component: 3, autocomplete: 4, modal: 5 };
const OPTION_TYPES = { subcommand: 1, integer: 4, boolean: 5, user: 6, channel: 7, role: 8 };

type CommandGesture = Extract<Gesture, { command: string }>;
type ComponentGesture = Extract<Gesture, { customId: string }>;
type ModalGesture = Extract<Gesture, { modalToken: string }>;

const impossible = (why: string) => new Refusal(400, 0, why);

const memberIn = (world: World, channel: Channel, user: User) => ({
  ...memberPayload(world.guildOf(channel), user),
  permissions: permissionBits(personPermissions(world, channel, user.id)),
});

function optionValues(known: CommandOption[], { options = {}, focused }: CommandGesture) {
  const missing = known.find(({ name, required }) => required && !focused && options[name] === undefined);
  if (missing) throw impossible(`The option ${missing.name} is required.`);
  return Object.entries(options).map(([name, given]) => {
    const option = known.find((each) => each.name === name);
    if (!option) throw impossible(`This command has no option ${name}.`);
    const { type, choices } = option;
    const value =
      type === OPTION_TYPES.integer
        ? Number(given)
        : type === OPTION_TYPES.boolean
          ? String(given) === 'true'
          : String(given);
    if (choices && !choices.some((choice) => choice.value === value))
      throw impossible(`That is not a choice of ${name}.`);
    if (type === OPTION_TYPES.integer && !Number.isInteger(value))
      throw impossible(`The option ${name} takes a whole number.`);
    return { name, type, value, ...(name === focused && { focused: true }) };
  });
}

function resolvedPeople(world: World, channel: Channel, users: User[]) {
  const members = users.filter(({ id }) => id === BOT.id || world.guildOf(channel).members.includes(id));
  return {
    users: Object.fromEntries(users.map((user) => [user.id, userPayload(user)])),
    members: Object.fromEntries(
      members.map((user) => [user.id, { ...memberIn(world, channel, user), user: undefined }]),
    ),
  };
}

function commandData(world: World, channel: Channel, gesture: CommandGesture) {
  const [name, subName] = gesture.command.split(' ');
  const command = world.commands.find((each) => each.name === name);
  const subcommands = command?.options?.filter(({ type }) => type === OPTION_TYPES.subcommand) ?? [];
  const leaf =
    subcommands.length > 0 || subName ? subcommands.find((each) => each.name === subName) : command;
  if (!command || !leaf) throw impossible(`There is no command /${gesture.command}.`);
  if (
    BigInt(command.default_member_permissions ?? 0) & PERMISSIONS.manageGuild &&
    !personPermissions(world, channel, gesture.userId).includes('manageGuild')
  ) {
    throw impossible(`/${name} is only for those who manage the server.`);
  }
  const values = optionValues(leaf.options ?? [], gesture);
  const picked = <T>(type: number, from: Map<string, T>) =>
    values
      .filter((each) => each.type === type)
      .map(({ value }) => {
        const found = from.get(String(value));
        if (!found) throw impossible(`There is no user, channel or role ${value}.`);
        return found;
      });
  const roles = new Map(rolePayloads(world.guildOf(channel)).map((role) => [role.id, role]));
  return {
    id: command.id,
    name,
    type: 1,
    options: subName ? [{ name: subName, type: OPTION_TYPES.subcommand, options: values }] : values,
    resolved: {
      ...resolvedPeople(world, channel, picked(OPTION_TYPES.user, world.users)),
      channels: Object.fromEntries(
        picked(OPTION_TYPES.channel, world.channels).map((each) => [each.id, channelPayload(each)]),
      ),
      roles: Object.fromEntries(picked(OPTION_TYPES.role, roles).map((role) => [role.id, role])),
    },
  };
}

function componentDetails(
  world: World,
  channel: Channel,
  { messageId, customId, values, userId }: ComponentGesture,
) {
  const message = world.messages.get(messageId);
  const component = message?.components
    .flatMap((row) => row.components ?? [])
    .find((each) => each.custom_id === customId);
  if (
    !message ||
    message.deleted ||
    (message.visibleTo ?? userId) !== userId ||
    !component ||
    component.disabled
  ) {
    throw impossible('That button or menu is no longer there.');
  }
  if (
    component.options &&
    !component.options.some(({ value }) => values?.length === 1 && value === values[0])
  ) {
    throw impossible('That is not in the menu.');
  }
  const chosen = component.type === USER_SELECT && world.users.get(values?.join() ?? '');
  if (chosen === undefined) throw impossible('There is no such person.');
  const data = {
    custom_id: customId,
    component_type: component.type,
    ...(component.options && { values }),
    ...(chosen && { values, resolved: resolvedPeople(world, channel, [chosen]) }),
  };
  return { type: INTERACTION_TYPES.component, message: messagePayload(world, message), data };
}

/** A modal that is on someone's screen. */
export interface OpenModal {
  modal: Modal;
  userId: string;
  /** The message whose button opened it. */
  messageId: string | null;
}

function modalDetails(world: World, { userId, texts }: ModalGesture, open: OpenModal | null) {
  if (open?.userId !== userId) throw impossible('That form is not open.');
  const components = open.modal.components.map(({ label, component }, index) => {
    const { custom_id, required, min_length, max_length } = component;
    const value = texts[custom_id] ?? '';
    const least = required || value ? Math.max(1, min_length) : 0;
    if (value.length < least || value.length > max_length)
      throw impossible(`${label} takes ${least} to ${max_length} characters.`);
    return { type: 18, id: 2 * index + 1, component: { type: 4, id: 2 * index + 2, custom_id, value } };
  });
  const message = world.messages.get(open.messageId ?? '');
  return {
    type: INTERACTION_TYPES.modal,
    data: { custom_id: open.modal.custom_id, components },
    ...(message && { message: messagePayload(world, message) }),
  };
}

export function interactionPayload(
  world: World,
  gesture: Gesture,
  id: string,
  token: string,
  open: OpenModal | null,
) {
  const channel = world.channels.get(gesture.channelId);
  const user = world.users.get(gesture.userId);
  if (!channel || world.isGone(channel) || !user) throw impossible('There is no such channel or person.');
  const guild = world.guildOf(channel);
  if (!guild.members.includes(user.id) || !(guild.hasBot || guild.hasCommands))
    throw impossible('That person or the bot is not in this server.');
  if (guild.unavailable) throw impossible('This server is in an outage.');
  if (!canView(world, channel, user.id)) throw impossible('That person cannot see this channel.');
  if (channel.locked) throw impossible('This thread is locked.');
  const details =
    'command' in gesture
      ? {
          type: gesture.focused ? INTERACTION_TYPES.autocomplete : INTERACTION_TYPES.command,
          data: commandData(world, channel, gesture),
        }
      : 'texts' in gesture
        ? modalDetails(world, gesture, open)
        : componentDetails(world, channel, gesture);
  return {
    ...details,
    id,
    token,
    version: 1,
    application_id: BOT.id,
    guild_id: guild.id,
    channel_id: channel.id,
    channel: channelPayload(channel),
    member: memberIn(world, channel, user),
    app_permissions: permissionBits(world.botPermissions(channel)),
    attachment_size_limit: 10 * 2 ** 20,
    locale: user.locale ?? 'en-GB',
    guild_locale: guild.locale ?? 'en-US',
    context: 0,
    entitlements: [],
    authorizing_integration_owners: { 0: guild.id },
  };
}
