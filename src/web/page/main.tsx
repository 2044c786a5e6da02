import { render } from 'preact';
import { App } from './app.js';
import { Session } from './link/session.js';
import './style/frame.css';
import './style/board.css';
import './style/side.css';

render(<App session={new Session()} />, document.body);
