import type { Deed } from '../../../engine/record/deeds.js';
import type { View } from '../../../engine/rules/view.js';
import { say } from '../../../words/say.js';
import type { Armies, NextGame, Refused, State } from '../../protocol.js';
import { Feed } from './feed.js';
import { isSettingUp, lossBetween, type Notice } from './losses.js';
import { tabMemory } from './memory.js';
import { pauseAfter } from './pause.js';
import { isPassing, request } from './requests.js';
import { bodyOf, refusedWords, type Sending, sentWords } from './sending.js';

/** How long the stream has to bring what an action did, before it is asked for. */
const ECHO = 1500;

const unanswered = tabMemory<Sending>('sending');
const arranged = tabMemory<string>('army');

const isInSight = (): boolean => !document.hidden && !('prerendering' in document && document.prerendering);

/** All that the page knows from the server, and all that it asks of it. */
export class Session {
  state: State | null = null;
  /** When the state came, for its clocks. */
  stateAt = 0;
  deeds: Deed[] = [];
  next: NextGame | null = null;
  /** The player's own, to start a set-up from. */
  armies: Armies['saved'] = [];
  /** The army as it is arranged here so far. */
  formation = arranged.kept();
  /** Why the state does not come, while that may pass. */
  lost: string | null = null;
  /** Why there is no board to show. */
  gone: string | null = null;
  sending: Sending | null = null;
  /** What waits for the player to agree that it ends their vacation. */
  asking: Sending | null = null;
  notice: Notice | null = null;
  onChange = (): void => {};

  private readonly past = new Map<number, View>();
  private token = '';
  private isSigningIn = false;
  private onState = (): void => {};
  private readonly feed = new Feed({
    cursor: () => this.state?.cursor,
    state: (state) => this.take(state),
    next: (next) => this.set({ next }),
    lost: ({ message }) => this.set({ lost: message }),
    gone: ({ message }) => this.set({ gone: message }),
  });

  start(): void {
    for (const event of ['hashchange', 'online']) addEventListener(event, () => this.connect());
    for (const event of ['visibilitychange', 'prerenderingchange'])
      document.addEventListener(event, () => this.connect());
    addEventListener('offline', () => this.feed.poll());
    const sending = unanswered.kept();
    void this.connect().then(() => sending && this.send({ ...sending, isInDoubt: true }));
  }

  set(changes: Partial<Session>): void {
    Object.assign(this, changes);
    this.onChange();
  }

  arrange(formation: string | null): void {
    arranged.keep(formation);
    this.set({ formation });
  }

  /** A personal link is used only once a person is looking at the page. */
  private async connect(): Promise<void> {
    if (location.hash.length > 1 && isInSight()) {
      this.token = location.hash.slice(1);
      history.replaceState(null, '', location.pathname);
    }
    if (this.isSigningIn) return;
    this.isSigningIn = true;
    for (let failures = 0; this.token; failures++) {
      const answer = await request('POST sign-in', { token: this.token });
      if (answer.ok || !isPassing(answer.reason)) {
        this.token = '';
        this.set({ notice: answer.ok ? null : await this.spentLink(answer.reason.message) });
      } else {
        this.set({ lost: answer.reason.message });
        await pauseAfter(failures);
      }
    }
    this.isSigningIn = false;
    this.feed.open();
  }

  /** It is no news to a player whose browser is signed in already. */
  private async spentLink(text: string): Promise<Notice | null> {
    const answer = await request('GET state', {});
    return answer.ok && answer.value.view.viewer !== 'spectator' ? null : { text, isBad: true };
  }

  private take(state: State): void {
    const { state: before, deeds } = this;
    const { from, added } = state.deeds;
    const isSameViewer = before?.view.viewer === state.view.viewer;
    if (from < deeds.length || !isSameViewer) this.past.clear();
    const hasMoved = before?.version !== state.version;
    if (before && hasMoved && !this.sending && !this.notice?.isBad) this.notice = null;
    const hasUnsentArmy = this.formation !== null && !this.sending;
    this.notice = (before && lossBetween(before, state, hasUnsentArmy)) ?? this.notice;
    if (from < deeds.length || added.length > 0) this.deeds = [...deeds.slice(0, from), ...added];
    this.set({ state, stateAt: Date.now(), lost: null, gone: null });
    this.onState();
    if (!isSettingUp(state.view)) this.arrange(null);
    else if (!isSameViewer) void this.findArmies();
    if (!state.signedIn) this.set({ next: null });
  }

  private async findArmies(): Promise<void> {
    const answer = await request('GET armies', {});
    if (!answer.ok) return;
    const { last, saved } = answer.value;
    this.set({ armies: [...(last ? [{ name: say('page-army-last'), formation: last }] : []), ...saved] });
  }

  /** Tries until Knook answers, and then says what came of it. Returns whether it was applied. */
  async send(wanted: Sending): Promise<boolean> {
    if (this.sending) return false;
    let sending = wanted;
    unanswered.keep(sending);
    this.set({ sending, asking: null, notice: null });
    for (let failures = 0; ; failures++) {
      const answer = await request(sending.route, bodyOf(sending));
      if (answer.ok || !isPassing(answer.reason))
        return this.settle(sending, answer.ok ? null : answer.reason);
      sending = { ...sending, isInDoubt: true };
      this.set({ sending, ...(answer.reason.code === 'unchecked' && { lost: answer.reason.message }) });
      await pauseAfter(failures);
    }
  }

  private async settle(sending: Sending, refused: Refused | null): Promise<boolean> {
    if (!refused && sending.route === 'POST act') {
      unanswered.keep(null);
      this.set({ sending: { ...sending, isInDoubt: false, isApplied: true } });
      await this.stateAfter(sending.body.version);
    } else if (refused || this.lost) await this.feed.poll();
    unanswered.keep(null);
    if (refused?.code === 'on-vacation') {
      this.set({ sending: null, asking: { ...sending, isInDoubt: false } });
      return false;
    }
    const text = refused ? refusedWords(sending, refused) : sentWords(sending, 'done');
    this.set({ sending: null, notice: { text, isBad: refused !== null } });
    return !refused;
  }

  /** Until the new position is here, however long that takes, the old one must not come back. */
  private stateAfter(version: number): Promise<void> {
    // The opponent's set-up raises the version too.
    const hasCome = () => !!this.state && this.state.version !== version && !isSettingUp(this.state.view);
    return new Promise((resolve) => {
      if (hasCome()) return resolve();
      const asking = setTimeout(
        () => {
          this.onState = resolve;
          void this.feed.poll();
        },
        this.lost ? 0 : ECHO,
      );
      this.onState = () => {
        if (!hasCome()) return;
        clearTimeout(asking);
        resolve();
      };
    });
  }

  /** What this viewer saw after so many deeds. Null, with a notice, if it cannot be had. */
  async viewAfter(count: number): Promise<View | null> {
    const known = this.past.get(count);
    if (known) return known;
    const answer = await request('GET past', { deeds: String(count) });
    if (answer.ok) this.past.set(count, answer.value.view);
    else this.set({ notice: { text: `${say('page-past-missing')} ${answer.reason.message}`, isBad: true } });
    return answer.ok ? answer.value.view : null;
  }

  async signOut(): Promise<void> {
    const answer = await request('POST sign-out', {});
    if (answer.ok) this.feed.open();
    else
      this.set({ notice: { text: `${say('page-still-signed-in')} ${answer.reason.message}`, isBad: true } });
  }
}
