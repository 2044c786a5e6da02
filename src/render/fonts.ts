import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const FAMILY = 'Knook Inter';
const file = readFileSync(
  createRequire(import.meta.url).resolve('@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf'),
);
GlobalFonts.register(file, FAMILY);

export const font = (size: number): string => `${size}px "${FAMILY}"`;

/** The code point ranges of a TrueType font's format 12 character map. */
function rangesOf(ttf: Buffer): [number, number][] {
  const cmap = ttf.readUInt32BE(ttf.indexOf('cmap') + 8);
  const subtables = Array.from(
    { length: ttf.readUInt16BE(cmap + 2) },
    (_, n) => cmap + ttf.readUInt32BE(cmap + 8 + 8 * n),
  );
  const groups = subtables.find((at) => ttf.readUInt16BE(at) === 12);
  if (groups === undefined) throw new Error('The font has no format 12 character map');
  return Array.from({ length: ttf.readUInt32BE(groups + 12) }, (_, n) => [
    ttf.readUInt32BE(groups + 16 + 12 * n),
    ttf.readUInt32BE(groups + 20 + 12 * n),
  ]);
}

const RANGES = rangesOf(file);

function isDrawable(character: string): boolean {
  const point = character.codePointAt(0) ?? 0;
  return !/[\p{C}\p{M}]/u.test(character) && RANGES.some(([first, last]) => point >= first && point <= last);
}

/** The first of these names that keeps most of its letters in our font, without the characters that it lacks. */
export function drawableName(names: readonly string[]): string {
  const letters = (text: string) => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  for (const name of names) {
    const whole = name.slice(0, 100).normalize('NFKC');
    const kept = [...whole].filter(isDrawable).join('').replace(/\s+/g, ' ').trim();
    if (letters(kept) > letters(whole) / 2) return kept;
  }
  return '';
}
