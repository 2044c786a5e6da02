import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { controlsOf, until } from './discord.js';
import { freePort } from './redis.js';

/** The settings that turn the touch board on, for `Knook.open`. */
export async function webVariables(path = '') {
  const port = await freePort();
  return { KNOOK_WEB_PORT: String(port), KNOOK_PUBLIC_URL: `http://127.0.0.1:${port}${path}` };
}

export const linkIn = (message) => controlsOf(message).find(({ url }) => url)?.url;
export const publicLink = (game) => game.posts.map(linkIn).findLast(Boolean);
export const personalLink = async (game, person) => linkIn(await person.command(game.thread, 'board'));

/** A client of the page's routes, with a cookie and a record of every byte that it is sent. */
export class Visitor {
  cookie = '';
  received = '';
  headers = {};

  /** With a `port`, requests go there, as a proxy would send them. */
  constructor(
    public link,
    public port = undefined,
  ) {}

  static async signedIn(game, person, port = undefined) {
    const [link, token] = (await personalLink(game, person)).split('#');
    const visitor = new Visitor(link, port);
    const { status, text } = await visitor.post('sign-in', { token });
    if (status !== 200) throw new Error(`Not signed in: ${text}`);
    return visitor;
  }

  /** Gives the response once its headers have come. */
  begin(method, route, body = undefined, headers = {}) {
    const url = new URL(this.link);
    const options = {
      host: '127.0.0.1',
      port: this.port ?? url.port,
      path: route ? `${url.pathname}/${route}` : url.pathname,
      method,
      agent: false,
      headers: {
        cookie: this.cookie,
        ...(method === 'POST' && { origin: url.origin }),
        ...this.headers,
        ...headers,
      },
    };
    return new Promise((resolve, reject) => {
      const sent = request(options, (response) => {
        this.received += `${response.rawHeaders.join('\n')}\n`;
        this.cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? this.cookie;
        resolve(response.setEncoding('utf8'));
      });
      sent.on('error', reject).end(typeof body === 'object' ? JSON.stringify(body) : body);
    });
  }

  async send(method, route, body = undefined, headers = {}) {
    const response = await this.begin(method, route, body, headers);
    const text = (await response.toArray()).join('');
    this.received += `${text}\n`;
    const isJson = text && response.headers['content-type'] === 'application/json';
    return {
      status: response.statusCode,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : null,
    };
  }

  get(route = '') {
    return this.send('GET', route);
  }

  post(route, body = {}, headers = {}) {
    return this.send('POST', route, body, headers);
  }

  async state() {
    return (await this.get('state')).body;
  }

  async act(action, once = {}) {
    const version = once.version ?? (await this.state()).version;
    return this.post('act', { id: randomUUID(), version, action, ...once });
  }

  move(move, once = {}) {
    return this.act({ type: 'move', move }, once);
  }

  /** Opens the stream. `onEvent` is told of each event as it comes. */
  async listen(query = '', onEvent = (_name, _data) => {}) {
    const response = await this.begin('GET', `events${query}`);
    const stream = {
      status: response.statusCode,
      states: [],
      end: null,
      isClosed: false,
      close: () => response.destroy(),
      /** Waits until the latest state fits. */
      shows: (fits = (_state) => true) =>
        until(
          () => stream.states.length > 0 && fits(stream.states.at(-1)) && stream.states.at(-1),
          `a state ${fits}`,
        ),
      ended: () => until(() => stream.isClosed, 'the end of a stream').then(() => stream.end),
    };
    let rest = '';
    response.on('data', (chunk) => {
      this.received += chunk;
      const events = (rest + chunk).split('\n\n');
      rest = events.pop();
      for (const event of events) {
        const [, name, text = 'null'] = /^event: (\w+)\ndata: (.*)$/ms.exec(event) ?? [];
        const data = JSON.parse(text);
        if (name === 'state') stream.states.push(data);
        if (name === 'end') stream.end = data;
        onEvent(name, data);
      }
    });
    response.on('error', () => {}).on('close', () => Object.assign(stream, { isClosed: true }));
    return stream;
  }
}
