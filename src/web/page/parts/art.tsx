import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Color, Role } from '../../../engine/vocabulary.js';
import { paintGlyph } from '../../../render/art/glyph.js';
import type { Brush, Sprite } from '../../../render/picture.js';
import { type Theme, themeOf } from '../../../render/theme.js';

export const ThemeContext = createContext(themeOf());

/** The size at which a square is drawn, before it is scaled to the screen. It sets the share of badges and text. */
export const SQUARE = 72;

export function paint(canvas: HTMLCanvasElement, sprite: Sprite, theme: Theme, pixels: number): void {
  canvas.width = Math.max(1, Math.round(pixels));
  canvas.height = Math.max(1, Math.round((pixels * sprite.height) / sprite.width));
  const brush = canvas.getContext('2d');
  brush?.scale(canvas.width / sprite.width, canvas.height / sprite.height);
  // The pictures' canvas follows the browser's in all that a sprite uses.
  if (brush) sprite.paint(brush as unknown as Brush, theme);
}

const repaints = new WeakMap<Element, (width: number) => void>();
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) repaints.get(target)?.(contentRect.width);
});

/** A sprite of the thread's pictures, as sharp as the screen allows. The style sheet gives its width. */
export function Art({ sprite, class: name }: { sprite: Sprite; class?: string }) {
  const theme = useContext(ThemeContext);
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    repaints.set(canvas, (width) => paint(canvas, sprite, theme, width * devicePixelRatio));
    // Observing reports the size at once, before the browser draws.
    sizes.observe(canvas);
    return () => sizes.unobserve(canvas);
  }, [sprite.key, theme]);

  return <canvas ref={ref} class={name} style={{ aspectRatio: `${sprite.width} / ${sprite.height}` }} />;
}

/** A piece with nothing behind it. */
export const glyphSprite = (roles: Role[], color: Color): Sprite => ({
  key: `glyph ${color} ${roles}`,
  width: SQUARE,
  height: SQUARE,
  paint: (brush, theme) => paintGlyph(brush, theme, roles, color, SQUARE),
});
