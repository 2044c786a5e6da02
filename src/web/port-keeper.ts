import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { BEAT, type FromKeeper, MAX_SILENT_BEATS, type ToKeeper } from './port.js';

// A program of its own: see port.ts. It reads nothing from a connection, and only hands it on.

const [host, port, maxConnections] = process.argv.slice(2);
const tell = (message: FromKeeper, socket?: Socket) =>
  process.send?.(message, socket, { keepOpen: true }, () => {});

const sockets = new Map<number, Socket>();
let count = 0;
const server = createServer({ pauseOnConnect: true, noDelay: true }, (socket) => {
  const id = ++count;
  sockets.set(
    id,
    socket.on('error', () => {}),
  );
  tell({ connection: id }, socket);
});
server.maxConnections = Number(maxConnections);

let silentBeats = 0;
process.on('disconnect', () => process.exit());
process.on('message', ({ closed }: ToKeeper) => {
  silentBeats = 0;
  if (closed === undefined) return;
  sockets.get(closed)?.destroy();
  sockets.delete(closed);
});

/** Ending a connection ends the frozen process's copy too, so that its page or proxy makes a new one. */
function letGo(): void {
  server.close();
  for (const socket of sockets.values()) socket.end();
  setTimeout(() => process.exit(), 100);
}

try {
  await once(server.listen(Number(port), host), 'listening');
  // Failing to take one connection is no reason to drop the others.
  server.on('error', () => {});
  tell({ listening: true });
  setInterval(() => (++silentBeats > MAX_SILENT_BEATS ? letGo() : tell({})), BEAT);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  tell({ failed: { code, message } });
}
