import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { Mutex } from 'async-mutex';
import type { Layout, RunningEngine } from './layout.js';
import { PGLITE_SESSION_SETUP } from './pglite-limits.js';
import { isIdle, isTerminate, readMessages } from './wire-protocol.js';

const SYNC = Uint8Array.from([0x53, 0, 0, 0, 4]);

export async function startPglite(layout: Layout, socketDir: string): Promise<RunningEngine> {
  await layout.createOnce('pglite', async (draft) => (await PGlite.create(draft)).close());
  const database = await PGlite.create(layout.filesOf('pglite'));
  await database.exec(PGLITE_SESSION_SETUP);
  const session = new Mutex();
  const server = net.createServer((socket) => void serve(socket, database, session));
  await once(server.listen(path.join(socketDir, '.s.PGSQL.5432')), 'listening');
  return {
    stopped: new Promise(() => undefined),
    stop: () => session.runExclusive(() => database.close()),
  };
}

/**
 * Lends the one session to a connection from its first message until Postgres reports it idle.
 * pglite-socket (0.3.4) takes turns message by message, which lets one connection's parameters be
 * bound to another's statement.
 */
async function serve(socket: net.Socket, database: PGlite, session: Mutex): Promise<void> {
  let giveBack: (() => void) | undefined;
  socket.on('error', () => undefined);
  try {
    for await (const message of readMessages(socket)) {
      if (isTerminate(message)) break;
      giveBack ??= await session.acquire();
      const reply = await execute(database, message);
      socket.write(reply);
      if (isIdle(reply)) {
        giveBack();
        giveBack = undefined;
      }
    }
  } catch (error) {
    console.error('A PGlite connection failed:', error);
  } finally {
    socket.destroy();
    if (giveBack) await abandonWork(database).finally(giveBack);
  }
}

async function execute(database: PGlite, message: Uint8Array): Promise<Buffer> {
  const parts: Buffer[] = [];
  await database.execProtocolRawStream(message, {
    onRawData: (part) => void parts.push(Buffer.from(part)),
  });
  return Buffer.concat(parts);
}

async function abandonWork(database: PGlite): Promise<void> {
  await execute(database, SYNC);
  await database.exec('ROLLBACK');
}
