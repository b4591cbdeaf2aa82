import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { eventually } from '../../support/eventually.js';

/** Below the ports that the system hands out, so that none takes it while its server is down. */
export function lastingPort() {
  return eventually(async () => {
    const port = randomInt(20_000, 30_000);
    const server = net.createServer().listen(port, '127.0.0.1');
    await once(server, 'listening');
    await once(server.close(), 'close');
    return port;
  });
}
