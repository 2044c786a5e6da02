import { render } from 'preact';
import { App } from './app.js';
import { Session } from './link/session.js';
import { guardAgainstDoubleTaps } from './parts/double-taps.js';
import './style/frame.css';
import './style/board.css';
import './style/side.css';

guardAgainstDoubleTaps();
document.body.replaceChildren();
render(<App session={new Session()} />, document.body);
