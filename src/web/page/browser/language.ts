// Takes the place of src/words/language.ts in the bundle. The page loads only its reader's language.

const answer = await fetch(new URL('words.ftl', import.meta.url));
const text = await answer.text();
const language = answer.headers.get('content-language') ?? 'en';
document.documentElement.lang = language;

export const catalogText = (): string => text;
export const currentLanguage = (): string => language;
