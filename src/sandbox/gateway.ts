import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { type Guild, isThread } from './model.js';
import { gatewayChannelPayload, guildPayload, rolePayloads, userPayload } from './payloads.js';
import { BOT, type World } from './world.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, ack: 11 };
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAYABLE = 500;

interface Session {
  id: string;
  shard: [number, number];
  socket: WebSocket;
  sequence: number;
  /** The latest events, for a client that resumes. */
  recent: { s: number; text: string }[];
}

interface Frame {
  op: number;
  d?: { token?: string; intents?: number; shard?: [number, number]; session_id?: string; seq?: number };
}

const serves = ({ shard: [index, count] }: Session, guildId: string): boolean =>
  Number((BigInt(guildId) >> 22n) % BigInt(count)) === index;

const presenceIn = ({ hasBot, unavailable }: Guild) =>
  !hasBot ? 'absent' : unavailable ? 'outage' : 'present';

/** Discord's WebSocket side: logins, heartbeats, resuming, and each server's events to its shard. */
export class Gateway {
  logins = 0;
  private sessions: Session[] = [];
  private readonly presences = new Map<string, ReturnType<typeof presenceIn>>();

  constructor(
    private readonly world: World,
    private readonly token: string,
    private readonly url: () => string,
  ) {
    for (const guild of world.guilds.values()) this.presences.set(guild.id, presenceIn(guild));
    const known = new Set(world.channels.keys());
    world.on('saved', (entry) => {
      if ('channel' in entry) {
        const { channel } = entry;
        const change = channel.deleted ? 'DELETE' : known.has(channel.id) ? 'UPDATE' : 'CREATE';
        const event = `${isThread(channel) ? 'THREAD' : 'CHANNEL'}_${change}`;
        known.add(channel.id);
        if (world.guildOf(channel).hasBot)
          this.dispatch(channel.guildId, event, gatewayChannelPayload(world, channel));
      } else if ('guild' in entry && presenceIn(entry.guild) !== this.presences.get(entry.guild.id)) {
        const { guild } = entry;
        const presence = presenceIn(guild);
        this.presences.set(guild.id, presence);
        if (presence === 'present') this.dispatch(guild.id, 'GUILD_CREATE', guildPayload(world, guild));
        else
          this.dispatch(guild.id, 'GUILD_DELETE', {
            id: guild.id,
            ...(guild.hasBot && { unavailable: true }),
          });
      } else if ('guild' in entry && presenceIn(entry.guild) === 'present') {
        const { id } = entry.guild;
        for (const role of rolePayloads(entry.guild)) {
          const isNew = role.id !== id && !known.has(role.id);
          known.add(role.id);
          this.dispatch(id, isNew ? 'GUILD_ROLE_CREATE' : 'GUILD_ROLE_UPDATE', { guild_id: id, role });
        }
      }
    });
  }

  isOnline(guildId: string): boolean {
    return this.sessions.some(
      (session) => serves(session, guildId) && session.socket.readyState === session.socket.OPEN,
    );
  }

  dispatch(guildId: string, event: string, data: unknown): void {
    for (const session of this.sessions) if (serves(session, guildId)) this.send(session, event, data);
  }

  /** Cuts every connection. Their sessions can be resumed. */
  drop(): void {
    for (const { socket } of this.sessions) socket.terminate();
  }

  /** Cuts every connection for good, so that what happens before the next login is never told. */
  endSessions(): void {
    this.drop();
    this.sessions = [];
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      try {
        this.receive(socket, JSON.parse(String(data)) as Frame);
      } catch {
        socket.close(4002, 'Decode error');
      }
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  private receive(socket: WebSocket, { op, d }: Frame): void {
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.ack }));
    if (op !== OP.identify && op !== OP.resume) return;
    if (d?.token?.replace(/^Bot /, '') !== this.token) socket.close(4004, 'Authentication failed');
    else if (op === OP.resume) this.resume(socket, d.session_id, d.seq ?? 0);
    else if ((d.intents ?? 0) & PRIVILEGED_INTENTS) socket.close(4014, 'Disallowed intents');
    else this.identify(socket, d.shard ?? [0, 1]);
  }

  private identify(socket: WebSocket, shard: [number, number]): void {
    this.logins++;
    const session: Session = { id: randomUUID(), shard, socket, sequence: 0, recent: [] };
    this.sessions = [
      ...this.sessions.filter((old) => old.socket.readyState === socket.OPEN || old.shard[0] !== shard[0]),
      session,
    ];
    const guilds = [...this.world.guilds.values()].filter(({ id, hasBot }) => hasBot && serves(session, id));
    this.send(session, 'READY', {
      v: 10,
      user: userPayload(BOT),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url(),
      shard,
      application: { id: BOT.id, flags: 0 },
    });
    for (const guild of guilds)
      if (!guild.unavailable) this.send(session, 'GUILD_CREATE', guildPayload(this.world, guild));
  }

  private resume(socket: WebSocket, id: string | undefined, sequence: number): void {
    const session = this.sessions.find((known) => known.id === id);
    if (!session) {
      socket.send(JSON.stringify({ op: OP.invalidSession, d: false }));
      return;
    }
    session.socket = socket;
    for (const { s, text } of session.recent) if (s > sequence) socket.send(text);
    this.send(session, 'RESUMED', {});
  }

  private send(session: Session, event: string, data: unknown): void {
    const s = ++session.sequence;
    const text = JSON.stringify({ op: OP.dispatch, t: event, s, d: data });
    if (session.recent.push({ s, text }) > REPLAYABLE) session.recent.shift();
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(text);
  }
}
