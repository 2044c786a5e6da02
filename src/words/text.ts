const [ISOLATE, END_ISOLATE] = ['\u2068', '\u2069'];
/** The blocks that Unicode keeps for right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps right-to-left text from reordering what stands beside it, which would make 1–0 read 0–1. */
export const isolated = (text: string): string =>
  RIGHT_TO_LEFT.test(text) ? ISOLATE + text + END_ISOLATE : text;

const endsIsolated = (text: string): boolean => text.lastIndexOf(ISOLATE) > text.lastIndexOf(END_ISOLATE);

/** Never cuts a character in half, or leaves an isolate open. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  const room = max - (endsIsolated(text.slice(0, max - 1)) ? 2 : 1);
  const kept = text.slice(0, room).replace(/[\ud800-\udbff]$/, '');
  return `${kept}…${endsIsolated(kept) ? END_ISOLATE : ''}`;
}

/** Someone's name without the characters that could break or reverse the line around it. */
export const tidyName = (name: string): string =>
  name.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '').trim();

/** A name that someone chose, for a place with no formatting, such as a title or a label. It is never stored so. */
export const shownName = (name: string, max = Number.POSITIVE_INFINITY): string =>
  isolated(clip(tidyName(name), max));

/** Joins the lines that there are. */
export const lines = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join('\n');
