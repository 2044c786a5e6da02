import type { Deed } from '../engine/record/deeds.js';
import type { View } from '../engine/rules/view.js';
import type { Action } from '../engine/state/action.js';
import type { ThemeId } from '../engine/themes.js';
import type { ByColor, Color } from '../engine/vocabulary.js';
import type { Premove, PremoveLine } from '../games/premove-list.js';

// All that passes between the server and the page. A game's page is at `PUBLIC_URL/g/ID`, with the bundle's other
// files at `../assets/NAME`. A personal link adds `#TOKEN`. Bodies are JSON, and a route's refusal is a `Refused`.

/** By method and path below the game's page. */
export interface Routes {
  /** Takes `?have=CURSOR`. */
  'GET state': { answer: State };
  /**
   * Server-sent events, as in `StreamEvents`. Takes `?have=CURSOR`, and a state's event id is its cursor. The
   * first event is always the present state. If the stream is refused, `GET state` says why or can stand in.
   */
  'GET events': { answer: never };
  /** `past?deeds=N`: what this viewer saw after the first N deeds. */
  'GET past': { answer: { view: View } };
  /** Another game in this server that waits on whoever is signed in. */
  'GET next': { answer: { next: NextGame | null } };
  /** For a set-up: the viewer's last army in this variant, and those that they have saved and that fit. */
  'GET armies': { answer: Armies };
  /** Uses up a personal link, and sets the cookie. A stream that was open before must be opened again. */
  'POST sign-in': { body: { token: string }; answer: Done };
  'POST sign-out': { body: Record<string, never>; answer: Done };
  /**
   * Both players set up at once, so a `setup` is never stale. A repeat may say `after` how many deeds it belongs, and
   * is then known for one even when its id has been forgotten.
   */
  'POST act': { body: Once & { action: Action; endsVacation?: boolean; after?: number }; answer: Done };
  /** Saves one line: the opponent's move, the reply and so on, as SAN. */
  /** `isSure` accepts what the line risks. */
  'POST premove': { body: Once & { moves: Premove[]; isSure?: boolean }; answer: Done };
  'POST clear-premoves': { body: Pick<Once, 'id'>; answer: Done };
}

export interface StreamEvents {
  state: State;
  /** For whoever is signed in: after the first state, and whenever it changes. */
  next: Routes['GET next']['answer'];
  /** Comes every 20 seconds, so a longer silence is a dead connection. */
  beat: Record<string, never>;
  /** The last event. After `signed-out`, a new stream is a spectator's. */
  end: Refused;
}

/** Sent again with the same `id` until there is an answer, it is applied once. */
export interface Once {
  /** 16 to 64 random characters from `A-Z a-z 0-9 _ -`. */
  id: string;
  /** Of the state that the player was looking at. */
  version: number;
}

export interface Done {
  /** An earlier try was applied, and this one changed nothing. */
  repeated: boolean;
}

export interface Player {
  name: string;
  /** Milliseconds left when the state was made. Null if they have no bank and no clock that runs. */
  timeLeft: number | null;
}

/** A game as one viewer may know it. `view.outcome` says whether it is over, and why. */
export interface State {
  /** Rises with the position. Offers, clocks, premoves and settings change without it. */
  version: number;
  view: View;
  /** One deed for each action. They follow the first `from` that the page has, and replace any after those. */
  deeds: { from: number; added: Deed[] };
  /** Names the deeds that the page has once it has taken this state in. */
  cursor: string;
  players: ByColor<Player>;
  rated: boolean;
  /** For a player, while there is a thread. */
  threadUrl: string | null;
  /** False while the clocks stand: in a pause, and until the thread shows the position. */
  clocksRun: boolean;
  /** With this many milliseconds left, time is short. */
  shortAt: number;
  /** `outage` passes by itself, and `/games` in Discord tells how to fix a `thread`. */
  pause: 'outage' | 'thread' | null;
  /** Open ones, which are answered in the thread. */
  offers: { kind: 'draw' | 'takeback'; by: Color }[];
  /** The viewer's own. */
  premoves: PremoveLine[];
  /** Someone who is signed in may still be a spectator of this game. */
  signedIn: boolean;
  settings: {
    theme: ThemeId;
    orientation: 'own' | Color;
    confirm: boolean;
    /** Ask before a move that leaves one's own king open. */
    warn: boolean;
  };
}

export interface Armies {
  last: string | null;
  saved: { name: string; formation: string }[];
}

export interface NextGame {
  /** Its page is `./ID`, seen from this one. */
  id: string;
  variant: string;
  opponent: string;
  /** How many others wait too. */
  more: number;
}

export type RefusalCode =
  /** 404: no such game, or its server has turned the touch board off. */
  | 'gone'
  /** 401: the personal link is used or expired. The board is still to be shown. */
  | 'link-spent'
  /** 401 */
  | 'signed-out'
  /** 403: the game's channel is hidden from this visitor, or they have left its server. */
  | 'barred'
  /** 409: the game has gone on, and nothing was applied. */
  | 'stale'
  /** 409: the player must first agree that this ends their vacation, and nothing was applied. */
  | 'on-vacation'
  /** 422: the rules or the game say no, and nothing was applied. */
  | 'refused'
  /** 400, 403 or 413 */
  | 'bad-request'
  /** 429: try again in a few seconds. */
  | 'busy'
  /** 503: Discord did not say who may see the game, so nothing was shown or applied. Try again. */
  | 'unchecked'
  /** 503 or 500: it is not known whether it was applied. Send it again with the same id. */
  | 'trouble';

export interface Refused {
  code: RefusalCode;
  /** Plain sentences, with the cause and the way out. */
  message: string;
}
