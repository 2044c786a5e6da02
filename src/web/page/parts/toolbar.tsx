import { useEffect } from 'preact/hooks';
import { say } from '../../../words/say.js';

const ICONS = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-8 7 8 7',
  on: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  flip: 'M8 19V5L4 9M16 5v14l4-4',
};

export interface Tool {
  label: string;
  icon?: keyof typeof ICONS;
  /** Null while there is nothing for it to do. */
  use: (() => void) | null;
}

const KEYS: Record<string, Tool['icon']> = { ArrowLeft: 'back', ArrowRight: 'on' };

export function Toolbar({ tools }: { tools: Tool[] }) {
  useEffect(() => {
    const onKey = ({ key, defaultPrevented, altKey, metaKey }: KeyboardEvent) => {
      if (key in KEYS && !defaultPrevented && !altKey && !metaKey)
        tools.find(({ icon }) => icon === KEYS[key])?.use?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [tools]);
  return (
    <nav class="toolbar" aria-label={say('page-toolbar')}>
      {tools.map(({ label, icon, use }) => (
        // A disabled button would drop the keyboard's focus at either end of the game.
        <button
          type="button"
          key={icon ?? 'mode'}
          class={icon ? 'icon' : ''}
          title={icon && label}
          aria-label={icon && label}
          aria-disabled={!use}
          onClick={() => use?.()}
        >
          {icon ? (
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={ICONS[icon]} />
            </svg>
          ) : (
            label
          )}
        </button>
      ))}
    </nav>
  );
}
