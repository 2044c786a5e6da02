import type { PremoveLine } from '../../../games/premove-list.js';
import { premoveWords } from '../../../words/premoves.js';
import { say } from '../../../words/say.js';
import { Rich } from './rich.js';

export function Premoves({ lines, onClear }: { lines: PremoveLine[]; onClear(): void }) {
  if (lines.length === 0) return null;
  return (
    <section class="premoves" aria-label={say('page-premoves')}>
      <p class="note">{say('page-premoves-private')}</p>
      <ul>
        {lines.map((line) => (
          <li key={JSON.stringify(line)}>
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
