import { premoveWords } from '../../../words/moves.js';
import { Rich } from './rich.js';

export function Premoves({ lines, onClear }: { lines: string[][]; onClear(): void }) {
  if (lines.length === 0) return null;
  return (
    <section class="premoves" aria-label="Your premoves">
      <p class="note">Your premoves, which only you can see:</p>
      <ul>
        {lines.map((line) => (
          <li key={line.join()}>
            <Rich text={premoveWords(line)} />
          </li>
        ))}
      </ul>
      <button type="button" onClick={onClear}>
        Clear premoves
      </button>
    </section>
  );
}
