import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { getMimeType } from 'hono/utils/mime';
import type { Exchange } from './visitor.js';

const FOLDER = new URL('../../dist/web/page/', import.meta.url);
const WORTH_COMPRESSING = 1000;

interface PageFile {
  type: string;
  tag: string;
  plain: Buffer;
  gzipped: Buffer;
}

let files: Map<string, PageFile> | undefined;

function load(name: string): PageFile {
  const plain = readFileSync(new URL(name, FOLDER));
  const tag = `W/"${createHash('sha256').update(plain).digest('base64url').slice(0, 22)}"`;
  return {
    type: getMimeType(name) ?? 'application/octet-stream',
    tag,
    plain,
    gzipped: gzipSync(plain, { level: 9 }),
  };
}

/** A file of the bundle. All are read at once and kept, so no request names a path on the disk. */
export function pageFile(name: string): PageFile | undefined {
  files ??= new Map(
    readdirSync(FOLDER, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => [entry.name, load(entry.name)]),
  );
  return files.get(name);
}

export function send(
  exchange: Exchange,
  status: number,
  { type, plain, gzipped }: Pick<PageFile, 'type' | 'plain'> & Partial<PageFile>,
): Response {
  const compresses =
    plain.length > WORTH_COMPRESSING && /\bgzip\b/.test(exchange.req.header('accept-encoding') ?? '');
  const bytes = compresses ? (gzipped ?? gzipSync(plain)) : plain;
  const headers = {
    'content-type': type,
    'content-length': String(bytes.length),
    vary: 'accept-encoding',
    ...(compresses && { 'content-encoding': 'gzip' }),
  };
  return exchange.body(bytes as Uint8Array<ArrayBuffer>, status as 200, headers);
}

export const sendJson = (exchange: Exchange, value: object, status = 200): Response =>
  send(exchange, status, { type: 'application/json', plain: Buffer.from(JSON.stringify(value)) });
