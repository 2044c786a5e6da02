import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { COLORS } from '../../../engine/vocabulary.js';
import type { Names } from '../../../words/narration.js';

/** They stand for the players' names while a sentence is made, so that no name is ever read as mark-up. */
export const NAME_MARKS: Names = { white: '\ue000', black: '\ue001' };

export const NamesContext = createContext<Names>(NAME_MARKS);

/** Knook's own words, with their `**bold**` and their code. */
export function Rich({ text }: { text: string }) {
  const names = useContext(NamesContext);
  const inline = (run: string) =>
    run.split(/([\ue000\ue001]|`[^`]+`)/).map((part) => {
      const color = COLORS.find((each) => NAME_MARKS[each] === part);
      if (color) return <bdi>{names[color]}</bdi>;
      return /^`.+`$/.test(part) ? <code>{part.slice(1, -1)}</code> : part;
    });
  return <>{text.split('**').map((run, index) => (index % 2 ? <b>{inline(run)}</b> : inline(run)))}</>;
}
