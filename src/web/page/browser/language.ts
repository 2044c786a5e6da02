import { pauseAfter } from '../link/pause.js';

// Takes the place of src/words/language.ts in the bundle. The page loads only its reader's language.

/** Tries until the catalog comes, and meanwhile shows the shell's line about the connection. */
async function load(): Promise<{ language: string; text: string }> {
  for (let failures = 0; ; failures++) {
    try {
      // A slow network gets longer each time.
      const signal = AbortSignal.timeout(10_000 * (failures + 1));
      const answer = await fetch(new URL('words.ftl', import.meta.url), { signal });
      const language = answer.headers.get('content-language');
      if (answer.ok && language) return { language, text: await answer.text() };
    } catch {}
    document.querySelector('[role=status]')?.removeAttribute('hidden');
    await pauseAfter(failures);
  }
}

const { language, text } = await load();

export const catalogText = (): string => text;
export const currentLanguage = (): string => language;
