const SILENT = 4096;

/** Whether a message notifies anyone whom it mentions. */
export const notifies = ({ pinged, flags }): boolean => pinged.length > 0 && !(flags & SILENT);

/** The words that a reader sees: a time is three, as in "in 3 days", and a sign alone is none. */
export const wordCount = ({ content }): number =>
  content
    .replace(/<t:\d+:R>/g, 'in 3 days')
    .split(/\s+/)
    .filter((word: string) => /[\p{L}\d]/u.test(word)).length;
