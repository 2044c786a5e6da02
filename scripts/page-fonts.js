// Cuts the pictures' typeface down for the touch board: whole, one weight would outweigh the page.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const WEIGHTS = { 400: '400Regular', 600: '600SemiBold' };
/** A browser fetches only the sets that it has a use for. Any other letter comes from the device's own fonts. */
const SETS = {
  latin: ['20-7e', 'a0-ff', '152-153', '2013-2014', '2018-201e', '2022-2022', '2026-2026', '2212-2212'],
  european: ['100-151', '154-17f'],
  cyrillic: ['400-45f', '490-491'],
};

const charactersIn = (range) => {
  const [first, last] = range.split('-').map((hex) => Number.parseInt(hex, 16));
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
};

/** Writes the files that are not yet in `folder`, and gives the style sheet that names them. */
export async function writeFonts(folder) {
  mkdirSync(folder, { recursive: true });
  const faces = [];
  for (const [weight, style] of Object.entries(WEIGHTS)) {
    const source = createRequire(import.meta.url).resolve(
      `@expo-google-fonts/inter/${style}/Inter_${style}.ttf`,
    );
    const whole = readFileSync(source);
    for (const [set, ranges] of Object.entries(SETS)) {
      const mark = createHash('sha256').update(whole).update(ranges.join()).digest('hex').slice(0, 8);
      const name = `inter-${weight}-${set}-${mark}.woff2`;
      if (!existsSync(join(folder, name))) {
        const { default: subset } = await import('subset-font');
        const options = { targetFormat: 'woff2', keepFeatures: ['kern', 'tnum'] };
        writeFileSync(join(folder, name), await subset(whole, ranges.map(charactersIn).join(''), options));
      }
      const range = ranges.map((each) => `U+${each}`).join();
      faces.push(
        `@font-face{font-family:Inter;font-weight:${weight};font-display:swap;src:url(${name});unicode-range:${range}}`,
      );
    }
  }
  return faces.join('');
}
