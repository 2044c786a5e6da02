import { Locale } from 'discord.js';
import { z } from 'zod';
import { USER_SELECT } from './model.js';
import { invalid } from './refusal.js';

// The limits that Discord enforces, some of which its own OpenAPI description misses.

const text = (max: number) => z.string().min(1).max(max);
const isUnique = (items: unknown[]) => new Set(items).size === items.length;

const LINK_STYLE = 5;
const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(80),
    emoji: z.object({ id: z.string(), name: text(32) }).optional(),
    custom_id: text(100).optional(),
    url: text(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine(
    ({ style, url, custom_id }) => (style === LINK_STYLE ? url && !custom_id : custom_id && !url),
    'needs a custom_id or a url',
  );

const select = z.object({
  type: z.literal(3),
  custom_id: text(100),
  placeholder: text(150).optional(),
  disabled: z.boolean().optional(),
  options: z
    .array(
      z.object({
        label: text(100),
        value: text(100),
        description: text(100).optional(),
        default: z.boolean().optional(),
      }),
    )
    .min(1)
    .max(25)
    .refine((options) => isUnique(options.map(({ value }) => value)), 'repeats a value'),
});

const userSelect = select.omit({ options: true }).extend({ type: z.literal(USER_SELECT) });

const rows = z
  .array(
    z.object({
      type: z.literal(1),
      id: z.int32().min(0).optional(),
      components: z.union([z.array(button).min(1).max(5), z.array(select.or(userSelect)).length(1)]),
    }),
  )
  .max(5)
  .refine(
    (all) => isUnique(all.flatMap((row) => row.components.flatMap((each) => each.custom_id ?? []))),
    'repeats a custom_id',
  );

const stringsIn = (value: unknown): string =>
  typeof value === 'string'
    ? value
    : typeof value === 'object' && value
      ? Object.values(value).map(stringsIn).join('')
      : '';

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  components: rows.nullish(),
  embeds: z
    .array(z.unknown())
    .max(10)
    .refine((embeds) => stringsIn(embeds).length <= 6000, 'holds more than 6000 characters')
    .nullish(),
  attachments: z
    .array(
      z.object({
        id: z.coerce.string(),
        filename: z.string().optional(),
        description: z.string().max(1024).optional(),
      }),
    )
    .max(10)
    .nullish(),
  allowed_mentions: z
    .object({ parse: z.array(z.string()).optional(), users: z.array(z.string()).max(100).optional() })
    .nullish(),
  flags: z.int().nullish(),
  nonce: z.coerce.string().max(25).optional(),
  enforce_nonce: z.boolean().optional(),
});
export type MessageBody = z.infer<typeof messageBody>;

export const threadBody = z.object({
  name: text(100),
  type: z.int().optional(),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).optional(),
  applied_tags: z.array(z.string()).max(5).optional(),
  message: messageBody.optional(),
});

const textInput = z.object({
  type: z.literal(4),
  custom_id: text(100),
  style: z.literal([1, 2]),
  required: z.boolean().default(true),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
});

/** Of the inputs that a modal can have, the stand-in knows only text. */
export const modalBody = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.object({ type: z.literal(18), label: text(45), component: textInput }))
    .min(1)
    .max(5)
    .refine((all) => isUnique(all.map(({ component }) => component.custom_id)), 'repeats a custom_id'),
});

const localized = z.partialRecord(z.enum(Locale), text(100)).nullish();

export const choiceList = z
  .array(
    z.object({ name: text(100), name_localizations: localized, value: z.union([text(100), z.number()]) }),
  )
  .max(25);

const named = {
  name: z.string().regex(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u),
  description: text(100),
  description_localizations: localized,
};
const inOrder = (options: { name: string; required?: boolean }[]) =>
  isUnique(options.map(({ name }) => name)) &&
  options.every(({ required }, n) => !required || n === 0 || options[n - 1]?.required);
const optionList = <Option extends z.ZodType<{ name: string; required?: boolean }>>(option: Option) =>
  z.array(option).max(25).refine(inOrder, 'needs different names, and required options first').optional();
const option = z.looseObject({
  ...named,
  type: z.int(),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choiceList.optional(),
});

const MAX_COMMAND_TEXT = 8000;

/** Of all its names, descriptions and values, each in its longest language. */
function textLength(part: Record<string, unknown>): number {
  const longest = (field: string) =>
    Math.max(
      ...[part[field] ?? '', ...Object.values(part[`${field}_localizations`] ?? {})].map(
        (each) => `${each}`.length,
      ),
    );
  const inside = [part.options ?? [], part.choices ?? []].flat() as Record<string, unknown>[];
  return [...['name', 'description', 'value'].map(longest), ...inside.map(textLength)].reduce(
    (a, b) => a + b,
  );
}

export const commandList = z
  .array(z.looseObject({ ...named, options: optionList(option.extend({ options: optionList(option) })) }))
  .max(100)
  .refine((commands) => commands.every((each) => textLength(each) <= MAX_COMMAND_TEXT), 'has too much text')
  .refine((commands) => isUnique(commands.map(({ name }) => name)), 'repeats a name');

export function checked<Schema extends z.ZodType>(schema: Schema, body: unknown): z.infer<Schema> {
  const result = schema.safeParse(body);
  if (!result.success) throw invalid(z.prettifyError(result.error));
  return result.data;
}
