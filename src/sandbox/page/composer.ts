import type { CommandOption } from '../model.js';
import { byId, element } from './dom.js';
import { type Choice, notify, send, session } from './session.js';
import { nameOf } from './state.js';

type Leaf = Pick<CommandOption, 'name' | 'description' | 'options'>;

const TYPES = { subcommand: 1, boolean: 5, user: 6, channel: 7, role: 8 };

const line = byId('line') as HTMLInputElement;
const fields = byId('fields');
let chosen: Leaf | null = null;
/** Counts changes of the suggestions, so that a slow autocomplete cannot replace a newer one. */
let turn = 0;

const leaves = (): Leaf[] =>
  session.state.commands.flatMap((command): Leaf[] => {
    const subcommands = command.options?.filter(({ type }) => type === TYPES.subcommand) ?? [];
    return subcommands.length > 0
      ? subcommands.map((sub) => ({ ...sub, name: `${command.name} ${sub.name}` }))
      : [command];
  });

function suggest(items: { text: string; pick(): void }[]): void {
  turn++;
  byId('suggestions').replaceChildren(
    ...items.map(({ text, pick }) => element('button', { type: 'button', onclick: pick }, text)),
  );
}

function choicesOf({ type, choices }: CommandOption): Choice[] | undefined {
  const { users, channels, roles } = session.state;
  if (type === TYPES.boolean) return ['True', 'False'].map((name) => ({ name, value: name.toLowerCase() }));
  if (type === TYPES.user) return users.map((user) => ({ name: nameOf(user), value: user.id }));
  if (type === TYPES.channel) return channels.map(({ id, name }) => ({ name, value: id }));
  if (type === TYPES.role) return roles.map(({ id, name }) => ({ name, value: id }));
  return choices;
}

const filledOptions = (): Record<string, string> =>
  Object.fromEntries(
    [...fields.querySelectorAll<HTMLInputElement>('[name]')]
      .filter(({ value }) => value)
      .map(({ name, value }) => [name, value]),
  );

async function autocomplete(input: HTMLInputElement): Promise<void> {
  const asked = ++turn;
  const choices = await send({
    command: chosen?.name,
    options: { ...filledOptions(), [input.name]: input.value },
    focused: input.name,
  });
  if (asked !== turn) return;
  const pick = (value: string | number) => () => {
    input.value = String(value);
    suggest([]);
  };
  suggest((choices ?? []).map(({ name, value }) => ({ text: name, pick: pick(value) })));
}

function field(option: CommandOption): Node {
  const { name, description } = option;
  const choices = choicesOf(option)?.map((choice) =>
    element('option', { value: String(choice.value) }, choice.name),
  );
  if (choices)
    return element(
      'label',
      {},
      name,
      element('select', { name, title: description }, element('option'), ...choices),
    );
  const input = element('input', {
    name,
    placeholder: description,
    autocomplete: 'off',
    autocapitalize: 'off',
  });
  if (option.autocomplete) input.oninput = input.onfocus = () => autocomplete(input);
  return element('label', {}, name, input);
}

function choose(leaf: Leaf | null): void {
  chosen = leaf;
  line.value = leaf ? `/${leaf.name}` : '';
  suggest([]);
  fields.replaceChildren(...(leaf?.options ?? []).map(field));
  if (leaf) (leaf.options?.[0]?.autocomplete ? fields.querySelector('input') : line)?.focus();
}

function listCommands(): void {
  chosen = null;
  fields.replaceChildren();
  const matching = leaves().filter(({ name }) => name.startsWith(line.value.replace(/^\//, '')));
  suggest(
    matching.map((leaf) => ({ text: `/${leaf.name} – ${leaf.description}`, pick: () => choose(leaf) })),
  );
}

/** Reads a whole typed line: `/move e4`, or `/challenge variant:chess opponent:@Player Two`. */
function typedGesture(): object | null {
  const text = `${line.value.trim().replace(/^\//, '')} `;
  const leaf = leaves().find(({ name }) => text.startsWith(`${name} `));
  if (!leaf) return null;
  const options: Record<string, string> = {};
  const known = leaf.options ?? [];
  for (const piece of text
    .slice(leaf.name.length)
    .split(new RegExp(` (?=(?:${known.map(({ name }) => name).join('|')}):)`))) {
    const named = known.find(({ name }) => piece.startsWith(`${name}:`));
    const option = named ?? known[0];
    const value = piece.slice(named ? named.name.length + 1 : 0).trim();
    if (!option || !value) continue;
    const choice = choicesOf(option)?.find(
      ({ name }) => name.toLowerCase() === value.replace(/^[@#]/, '').toLowerCase(),
    );
    options[option.name] = String(choice?.value ?? value);
  }
  return { command: leaf.name, options };
}

async function submit(): Promise<void> {
  const gesture = chosen ? { command: chosen.name, options: filledOptions() } : typedGesture();
  if (!gesture) return notify('That is not a command. Press / to list them.');
  suggest([]);
  if (await send(gesture)) choose(null);
}

export function startComposer(): void {
  line.oninput = listCommands;
  byId('slash').onclick = () => {
    const open = chosen !== null || byId('suggestions').childElementCount > 0;
    choose(null);
    if (!open) listCommands();
  };
  byId('composer').onsubmit = (event) => {
    event.preventDefault();
    void submit();
  };
  addEventListener('keydown', ({ key, target }) => {
    if (key === '/' && !(target instanceof HTMLInputElement)) line.focus();
  });
  addEventListener('hashchange', () => choose(null));
}
