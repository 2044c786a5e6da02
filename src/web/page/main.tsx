import { render } from 'preact';
import { App } from './app.js';
import { font } from './browser/fonts.js';
import { Session } from './link/session.js';
import { guardAgainstDoubleTaps } from './parts/double-taps.js';
import './style/frame.css';
import './style/board.css';
import './style/side.css';

/** A canvas keeps the typeface that it was drawn with, so that is worth a short wait. */
const FONT_PATIENCE = 1000;
await Promise.race([
  document.fonts.load(font(16)).catch(() => null),
  new Promise((resolve) => setTimeout(resolve, FONT_PATIENCE)),
]);

guardAgainstDoubleTaps();
document.body.replaceChildren();
render(<App session={new Session()} />, document.body);
