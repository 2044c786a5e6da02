import type { APIActionRowComponent, APIComponentInMessageActionRow } from 'discord.js';
import {
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from 'discord.js';
import { say } from '../words/say.js';
import { clip } from './text.js';

export interface Button extends APIButtonComponentWithCustomId {
  /** What it shows instead, if the application has this emoji. */
  pictured?: { emoji: string; label: string };
}
export type Option = APISelectMenuOption;
export type Id = (string | number)[];

export type Row = APIActionRowComponent<APIComponentInMessageActionRow | Button>;

export const MAX_ROWS = 5;
export const ROW_LENGTH = 5;
export const MAX_OPTIONS = 25;
const STYLES = {
  main: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  yes: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;
export type Style = keyof typeof STYLES;

/** An id is a handler's name and its arguments. Posted buttons stay for years, so a form is never changed. */
export const makeId = (id: Id): string => id.join(':');

export function parseId(text: string): { name: string; args: string[] } | null {
  const [name = '', ...args] = text.split(':');
  return text.length <= 100 && /^[a-z-]+(:[\w+#=&-]+)*$/.test(text) ? { name, args } : null;
}

export const button = (label: string, id: Id, style: Style = 'plain'): Button => ({
  type: ComponentType.Button,
  style: STYLES[style],
  label: clip(label, 80),
  custom_id: makeId(id),
});

export const linkButton = (label: string, url: string): APIButtonComponentWithURL => ({
  type: ComponentType.Button,
  style: ButtonStyle.Link,
  label: clip(label, 80),
  url,
});

export const chunks = <T>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** As many rows as the buttons need. */
export const buttonRows = (...buttons: (Button | APIButtonComponentWithURL | false)[]): Row[] =>
  chunks(
    buttons.filter((each) => each !== false),
    ROW_LENGTH,
  ).map((components) => ({ type: ComponentType.ActionRow, components }));

/** As many menus as the options need. Each one's number ends its id. */
export function menus(placeholder: string, id: Id, options: Option[]): Row[] {
  return chunks(options, MAX_OPTIONS).map((some, index, all) => ({
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: makeId([...id, index]),
        placeholder: clip(
          all.length > 1
            ? say('reply-menu-part', {
                menu: placeholder,
                first: some[0]?.label ?? '',
                last: some.at(-1)?.label ?? '',
              })
            : placeholder,
          150,
        ),
        options: some.map(({ label, description, ...rest }) => ({
          ...rest,
          label: clip(label, 100),
          ...(description && { description: clip(description, 100) }),
        })),
      },
    ],
  }));
}

/** A menu of the server's people, which Discord fills. */
export const personMenu = (placeholder: string, id: Id): Row => ({
  type: ComponentType.ActionRow,
  components: [
    { type: ComponentType.UserSelect, custom_id: makeId(id), placeholder: clip(placeholder, 150) },
  ],
});
