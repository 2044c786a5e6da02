import { type APIMessage, type REST, Routes, SnowflakeUtil } from 'discord.js';

export const PAGE = 100;

/** An id holds its time. The same time must give the same id, as that names the search's bookmark. */
export const idBefore = (wall: number): string =>
  String((BigInt(Math.floor(wall) - 1) - SnowflakeUtil.epoch) << 22n);

/** How far a search has got. It is stored, as a rate limit ends the job after a few pages. */
export interface Bookmark {
  place: string | undefined;
  keep(place: string): Promise<void>;
}

export interface Search {
  channelId: string;
  /** Only later messages count. */
  after: string;
  isWanted(message: APIMessage): boolean;
  bookmark: Bookmark;
}

const isLater = (id: string, than: string): boolean => BigInt(id) > BigInt(than);

/** The earliest wanted message of a bot's, and the newest id that was seen, which is null in an empty channel. */
export async function lookBack(
  rest: REST,
  { channelId, after, isWanted, bookmark }: Search,
): Promise<{ found: APIMessage | null; newest: string | null }> {
  for (let { place } = bookmark; ; ) {
    const query = new URLSearchParams({ limit: String(PAGE), ...(place && { after: place }) });
    const page = (await rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    const fresh = page.filter(({ id }) => isLater(id, after)).reverse();
    const found = fresh.find((message) => message.author.bot && isWanted(message)) ?? null;
    const newest = page[0]?.id ?? place ?? null;
    // The latest page is nearly always enough. If it is not, the rest are read from the oldest on.
    if (fresh.length < PAGE || (place && found)) return { found, newest };
    place = place && newest ? newest : after;
    await bookmark.keep(place);
  }
}
