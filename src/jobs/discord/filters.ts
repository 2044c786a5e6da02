import { ButtonStyle } from 'discord.js';
import { type Message, withoutFiles } from '../../messages/message.js';
import { codeOf } from './discord.js';
import type { Upload } from './pictures.js';

/** What is left out of a message, because Discord has refused it. */
export type Omissions = Partial<Record<'names' | 'links' | 'files', true>>;

/** What to leave out after each refusal, in order, and what the host is told. */
const REMEDIES: Record<number, [omission: keyof Omissions, advice?: string][]> = {
  50035: [['links', 'Discord refused a link to the touch board: check KNOOK_PUBLIC_URL']],
  200000: [['names']],
  240000: [
    [
      'links',
      "Discord's filter for harmful links blocks the touch board, so Knook leaves its link out: try another address in KNOOK_PUBLIC_URL",
    ],
    ['names', "Discord's filter for harmful links blocks a name, so Knook leaves names out"],
  ],
  400001: [
    [
      'files',
      "Discord has limited uploads in a server, so Knook posts there without pictures: that server's owner can ask Discord's support to lift the limit",
    ],
  ],
};

const isLink = (control: object): boolean => 'style' in control && control.style === ButtonStyle.Link;

const withoutLinks = ({ rows, ...message }: Message): Message => ({
  ...message,
  rows: rows
    ?.map((row) => ({ ...row, components: row.components.filter((control) => !isLink(control)) }))
    .filter(({ components }) => components.length > 0),
});

interface Sending<T> {
  /** Null if there is no longer anything to tell. */
  write(without: Omissions): Message | null | Promise<Message | null>;
  uploads?: Upload[];
  send(message: Message, uploads: Upload[]): Promise<T>;
  report(error: unknown, what: string): void;
  /** For the host's log. */
  guildId?: string;
}

/** Sends a message, and again without whatever Discord objects to: the game matters more. */
export async function pastFilters<T>(sending: Sending<T>, without: Omissions = {}): Promise<T | null> {
  const { write, uploads = [], send, report, guildId } = sending;
  const written = await write(without);
  if (!written) return null;
  const message = without.links ? withoutLinks(written) : written;
  try {
    return await (without.files ? send(withoutFiles(message), []) : send(message, uploads));
  } catch (error) {
    const hasLink = message.rows?.some(({ components }) => components.some(isLink));
    const remedy = REMEDIES[codeOf(error) ?? 0]?.find(([part]) =>
      part === 'links' ? hasLink : !without[part],
    );
    if (!remedy) throw error;
    const [part, advice] = remedy;
    if (advice) report(error, guildId ? `${advice} (server ${guildId})` : advice);
    return pastFilters(sending, { ...without, [part]: true });
  }
}
