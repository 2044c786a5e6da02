import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** An address in front of a Redis, as a hosted service has. `serve` makes its server from a listener. */
export async function openRelay(port, serve = createServer) {
  const sockets = new Set();
  const server = serve((client) => {
    if (relay.port === null) return client.destroy();
    const redis = connect({ port: relay.port, host: '127.0.0.1', noDelay: true });
    for (const socket of [client, redis]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => {}).on('close', () => [client, redis].map((each) => each.destroy()));
    }
    client.pipe(redis).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    /** Where new connections go. Null refuses them. */
    port,
    ownPort: server.address().port,
    url: `redis://127.0.0.1:${server.address().port}`,
    cut() {
      for (const socket of sockets) socket.destroy();
    },
    close() {
      relay.cut();
      server.close();
    },
  };
  return relay;
}
