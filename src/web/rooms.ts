import type { ServerResponse } from 'node:http';
import type { Look } from '../games/play/look.js';
import { followChanges, playersOf } from '../games/play/watching.js';
import { LIMITS } from './limits.js';
import { busy } from './refusals.js';
import { Room, Stream } from './room.js';
import type { Site } from './site.js';
import type { Visitor } from './visitor.js';

/** A move is several writes, and one reading a little later does for them all. */
const SETTLING = 500;

/** Every open page of this process, kept current by one subscription. */
export class Rooms {
  private readonly rooms = new Map<string, Room>();
  /** By person, or for strangers by address. Oldest first. */
  private readonly held = new Map<string, Map<Stream, Room>>();
  private readonly counts = { all: 0, spectators: 0 };
  private readonly settling = new Set<string>();
  readonly close: () => void;

  constructor(private readonly site: Site) {
    const { backend, gate, report } = site;
    this.close = followChanges(backend, {
      changed: (kind, id) => {
        if (kind === 'game') this.gameChanged(id);
        else if (kind === 'user')
          for (const room of this.held.get(`person ${id}`)?.values() ?? []) void room.refresh();
        else {
          gate.forgetDoors(id);
          for (const room of this.rooms.values()) if (room.guildId === id) room.refreshNext();
        }
      },
      resumed: () => {
        gate.forgetDoors();
        for (const room of this.rooms.values()) room.refreshNext();
      },
      failed: (error) =>
        report(error, 'Redis refuses SUBSCRIBE, so open pages follow their games only once a minute'),
    });
  }

  /** Makes a response into a stream of the game's states. */
  open(response: ServerResponse, { userId, session, address }: Visitor, look: Look, cursor: string): void {
    const { game } = look;
    const { pages } = LIMITS;
    const holder = userId ? `person ${userId}` : `address ${address}`;
    const held = this.held.get(holder) ?? new Map<Stream, Room>();
    const watches = Number(look.view.viewer === 'spectator');
    const isFull = this.counts.all >= pages.all || (watches && this.counts.spectators >= pages.spectators);
    if (isFull || (!userId && held.size >= pages.address)) throw busy('boards');
    // It has closed, or waits behind another on its connection. No event would tell of its end.
    if (!response.socket || response.socket.destroyed) throw busy('connection');

    // A phone that changes networks leaves dead connections behind, so it is the oldest that must go.
    if (userId) for (const old of [...held.keys()].slice(0, 1 - pages.person)) old.end(busy('own-boards'));
    const stream = new Stream(response, session, { cursor });
    const room = this.rooms.get(game.id) ?? new Room(this.site, game.id, game.guildId);
    this.rooms.set(game.id, room);
    this.held.set(holder, held.set(stream, room));
    room.streams.add(stream);
    this.count(1, watches);
    response.once('close', () => {
      this.count(-1, -watches);
      held.delete(stream);
      if (held.size === 0) this.held.delete(holder);
      room.streams.delete(stream);
      if (room.streams.size === 0 && this.rooms.delete(game.id)) room.close();
    });
    // The second header keeps nginx from holding events back.
    response.writeHead(200, { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' });
    stream.write('retry: 2000\n\n');
    void room.refresh();
  }

  private gameChanged(id: string): void {
    void this.rooms.get(id)?.refresh();
    if (this.counts.all === 0 || this.settling.has(id)) return;
    this.settling.add(id);
    // Each page looks again within a minute, so a failure loses nothing.
    setTimeout(() => this.tellPlayersElsewhere(id).catch(() => {}), SETTLING).unref();
  }

  /** The game may now be the next one for pages that its players have open. */
  private async tellPlayersElsewhere(id: string): Promise<void> {
    this.settling.delete(id);
    for (const userId of await playersOf(this.site.backend, id))
      for (const [stream, room] of this.held.get(`person ${userId}`) ?? [])
        if (room !== this.rooms.get(id)) room.refreshNext([stream]);
  }

  private count(all: number, spectators: number): void {
    this.counts.all += all;
    this.counts.spectators += spectators;
  }
}
