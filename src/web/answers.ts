import type { Backend } from '../games/backend.js';
import { onceAs } from '../games/once.js';
import { settingsOf } from '../games/people/people.js';
import { endSession, redeemLink } from '../games/people/sign-ins.js';
import { armiesFor } from '../games/play/armies.js';
import { gameIdBehind } from '../games/play/links.js';
import type { Look } from '../games/play/look.js';
import { addTriedPremove, clearPremoves } from '../games/play/premoves.js';
import { takeAction } from '../games/play/turns.js';
import { NO_SUCH_GAME, NotShown, showingOf, viewAfter, wasTaken } from '../games/play/watching.js';
import { Refusal } from '../games/refusal.js';
import { phrase } from '../phrases/phrase.js';
import { Allowances } from './limits.js';
import type { Done, Routes } from './protocol.js';
import { busy, signedOut, WebRefusal } from './refusals.js';
import { notUnderstood, parseBody } from './requests.js';
import type { Rooms } from './rooms.js';
import type { Site } from './site.js';
import { nextGame, stateOf } from './state.js';
import { type Exchange, setSession, type Visitor, visitorOf } from './visitor.js';

const DONE: Done = { repeated: false };

/** The answers of one process. */
export class Answers {
  private readonly allowances = new Allowances();

  constructor(
    private readonly site: Site,
    private readonly rooms: Rooms,
  ) {}

  private get backend(): Backend {
    return this.site.backend;
  }

  /** Every route of the protocol. A stream has answered by itself. */
  readonly routes: {
    [Route in keyof Routes]: (exchange: Exchange) => Promise<Routes[Route]['answer'] | null>;
  } = {
    'GET state': async (exchange) => {
      const { visitor, look, deeds } = await this.arrive(exchange, true);
      return stateOf(this.site, look, visitor.userId, deeds, exchange.req.query('have') ?? '');
    },
    'GET events': async (exchange) => {
      const { req, env } = exchange;
      const { visitor, look } = await this.arrive(exchange);
      if (env.incoming.method === 'HEAD') throw notUnderstood();
      this.rooms.open(
        env.outgoing,
        visitor,
        look,
        (req.header('last-event-id') ?? req.query('have') ?? '').slice(0, 40),
      );
      return null;
    },
    'GET past': async (exchange) => {
      const { visitor, look } = await this.arrive(exchange);
      const count = exchange.req.query('deeds') ?? '';
      if (!/^\d{1,6}$/.test(count)) throw notUnderstood();
      return { view: await viewAfter(this.backend, look.game.id, visitor.userId, Number(count)) };
    },
    'GET next': async (exchange) => {
      const { visitor, look } = await this.arrive(exchange);
      return { next: visitor.userId ? await nextGame(this.site, look.game, visitor.userId) : null };
    },
    'GET armies': async (exchange) => {
      const { visitor, look } = await this.arrive(exchange);
      const { variant, viewer } = look.view;
      if (viewer === 'spectator') return { last: null, saved: [] };
      const { last = null, saved } = await armiesFor(this.backend, visitor.userId, variant, viewer);
      return { last, saved };
    },
    'POST sign-in': async (exchange) => {
      const { backend, site } = this;
      // A good link is never counted, or strangers at the same address could keep a player from signing in.
      const visitor = await visitorOf(site, exchange);
      const { token } = parseBody('sign-in', await bodyOf(exchange));
      const session = await redeemLink(backend, token, visitor.session);
      if (!session) {
        this.count(visitor);
        throw new WebRefusal('link-spent', phrase('web-link-spent'));
      }
      if (session !== visitor.session) await endSession(backend, visitor.session);
      setSession(site.url, exchange, session);
      return DONE;
    },
    'POST sign-out': async (exchange) => {
      await endSession(this.backend, (await this.admit(exchange)).session);
      setSession(this.site.url, exchange, '');
      return DONE;
    },
    'POST act': async (exchange) => {
      const look = await this.arriveSignedIn(exchange);
      const { id, version, endsVacation, action, after } = parseBody('act', await bodyOf(exchange));
      // Both players set up at once, so the other's doing so must not make this stale.
      const ref = { id: look.game.id, ...(action.type !== 'setup' && { version }) };
      return onceAs(this.backend, look, id, (actor) =>
        takeAction(this.backend, { ...actor, endsVacation }, ref, action),
      ).catch(async (error) => {
        if (
          error instanceof Refusal &&
          after !== undefined &&
          (await wasTaken(this.backend, look, action, after))
        )
          return { repeated: true };
        throw error;
      });
    },
    'POST premove': async (exchange) => {
      const look = await this.arriveSignedIn(exchange);
      const { id, version, moves, isSure } = parseBody('premove', await bodyOf(exchange));
      const ref = { id: look.game.id, version };
      return onceAs(this.backend, look, id, (actor) =>
        addTriedPremove(this.backend, actor, ref, moves, isSure),
      );
    },
    'POST clear-premoves': async (exchange) => {
      const look = await this.arriveSignedIn(exchange);
      const { id } = parseBody('clear-premoves', await bodyOf(exchange));
      return onceAs(this.backend, look, id, (actor) => clearPremoves(this.backend, actor, look.game.id));
    },
  };

  private async admit(exchange: Exchange): Promise<Visitor> {
    const visitor = await visitorOf(this.site, exchange);
    this.count(visitor);
    return visitor;
  }

  async arrive(exchange: Exchange, withDeeds = false) {
    const arrival = await this.find(exchange, withDeeds);
    await this.site.gate.letWatch(arrival.look.game, arrival.visitor.userId);
    return arrival;
  }

  private async find(exchange: Exchange, withDeeds = false) {
    const visitor = await this.admit(exchange);
    const [showing, settings] = await Promise.all([
      this.gameId(exchange).then((id) => showingOf(this.backend, id, () => withDeeds)),
      settingsOf(this.backend, visitor.userId),
    ]);
    return { visitor, look: showing.lookOf(visitor.userId, settings), deeds: showing.deeds };
  }

  private async arriveSignedIn(exchange: Exchange): Promise<Look> {
    const { visitor, look } = await this.find(exchange);
    if (!visitor.userId) throw signedOut();
    await this.site.gate.letAct(look.game, visitor.userId);
    return look;
  }

  private count({ userId, address }: Visitor): void {
    if (!this.allowances.admits(userId, address)) throw busy('requests');
  }

  private async gameId({ req }: Exchange): Promise<string> {
    const id = await gameIdBehind(this.backend, req.param('id') ?? '');
    if (!id) throw new NotShown(NO_SUCH_GAME);
    return id;
  }
}

/** A body that is cut off is the sender's trouble, and no fault of ours. */
const bodyOf = ({ req }: Exchange): Promise<string> =>
  req.text().catch(() => Promise.reject(notUnderstood()));
