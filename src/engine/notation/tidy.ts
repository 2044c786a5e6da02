const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

// Cyrillic and Greek letters that look like ours. К is left out: in Russian it is the knight.
const LOOK_ALIKES: Record<string, string> = Object.fromEntries(
  'аa сc еe іi јj оo хx АA ВB СC ЕE НH ІI ЈJ ОO ХX οo χx ΑA ΒB ΕE ΟO ΧX'.split(' ').map((pair) => [...pair]),
);

/** The text in plain letters, without the quotes, Markdown and move number that people put around a move. */
export const tidy = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'.charAt(FIGURINES.indexOf(figurine) % 6))
    // Before a square, С is the Russian bishop.
    .replace(/(?!С[\p{L}:×])[\u0391-\u0458]/gu, (letter) => LOOK_ALIKES[letter] ?? letter)
    .replace(/[\p{Cf}`"'“”„‘’«»*_\\]|\ufe0e|\ufe0f/gu, '')
    .replace(/[\p{Pd}−]?[>→]|[\p{Pd}−]/gu, '-')
    .replace(/[×✕]/g, 'x')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(\/move:? (move: ?)?|[-•] )/i, '')
    .replace(/^(\d+ ?[.)](?!\d+%)[. ]*|\.+ ?|[1-9]\d* (?=[a-z0]))/i, '');

// A colon before a square is a capture, as in "f3: e5".
const LABEL = /^(?:try |play )?((?:O-|\S*\d)[^\s,]*)(?:, from [a-z]\d+)?[:?] (?![a-z]\d)(.+)$/i;

/** Splits "Nf3: knight moves to f3", also as a hint or a confirmation puts it. `words` is empty if they were cut short. */
export function splitLabel(text: string): { san: string; words: string } | null {
  const [, san, words = ''] = LABEL.exec(text) ?? [];
  return san ? { san, words: words.endsWith('...') ? '' : words } : null;
}
