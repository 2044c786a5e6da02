import type { IncomingMessage } from 'node:http';
import { BlockList, isIPv6 } from 'node:net';
import { LRUCache } from 'lru-cache';

/** Each holds for one process. docs/touch-board.md lists them. */
export const LIMITS = {
  bodyBytes: 4096,
  /** For a request to arrive whole. */
  requestTime: 10_000,
  connections: 8000,
  /** Requests a second. Ten seconds' worth may come at once. */
  rate: { person: 10, address: 20, strangers: 200 },
  /** How many of a person's actions a second are each checked with Discord. */
  checks: 1,
  pages: { person: 20, address: 200, spectators: 3000, all: 6000 },
  /** What a page may leave unread before it is dropped. */
  unreadBytes: 256 * 1024,
};
const BURST_SECONDS = 10;

const NEARBY = new BlockList();
for (const range of ['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '::1/128', 'fc00::/7']) {
  const [start = '', bits] = range.split('/');
  NEARBY.addSubnet(start, Number(bits), isIPv6(start) ? 'ipv6' : 'ipv4');
}

/** A peer on a private network is taken for a proxy, which names its own client last. */
export function addressOf({ socket, headers }: IncomingMessage): string {
  const peer = socket.remoteAddress ?? '';
  const isProxy = NEARBY.check(peer, isIPv6(peer) ? 'ipv6' : 'ipv4');
  const forwarded =
    isProxy &&
    String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .at(-1);
  return (forwarded || peer).trim().slice(0, 45);
}

/** Whoever is signed in has an allowance of their own, which no stranger can use up, even from the same address. */
export class Allowances {
  private readonly buckets = new LRUCache<string, { left: number; at: number }>({ max: 10_000 });

  admits(userId: string | null, address: string): boolean {
    const { rate } = LIMITS;
    if (userId) return this.take(`person ${userId}`, rate.person);
    return this.take(`address ${address}`, rate.address) && this.take('strangers', rate.strangers);
  }

  take(key: string, rate: number): boolean {
    const [at, full] = [performance.now(), rate * BURST_SECONDS];
    const bucket = this.buckets.get(key);
    const left = bucket ? Math.min(full, bucket.left + ((at - bucket.at) / 1000) * rate) : full;
    this.buckets.set(key, { left: left >= 1 ? left - 1 : left, at });
    return left >= 1;
  }
}
