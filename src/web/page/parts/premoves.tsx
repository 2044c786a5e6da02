import { premoveWords } from '../../../words/moves.js';
import { say } from '../../../words/say.js';
import { Rich } from './rich.js';

export function Premoves({ lines, onClear }: { lines: string[][]; onClear(): void }) {
  if (lines.length === 0) return null;
  return (
    <section class="premoves" aria-label={say('page-premoves')}>
      <p class="note">{say('page-premoves-private')}</p>
      <ul>
        {lines.map((line) => (
          <li key={line.join()}>
            <Rich text={premoveWords(line)} />
          </li>
        ))}
      </ul>
      <button type="button" onClick={onClear}>
        {say('page-premoves-clear')}
      </button>
    </section>
  );
}
