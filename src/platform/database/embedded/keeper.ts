// The process that runs an embedded database while anyone holds a lease on it. See `lease.ts`.
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { messageOf } from '../../operator-error.js';
import {
  databaseUrl,
  type Greeting,
  KEEPER_SOCKET_NAME,
  Layout,
  type RunningEngine,
} from './layout.js';
import { findPostgres } from './postgres-installation.js';
import { startPostgres } from './postgres-engine.js';

const FIRST_LEASE_TIMEOUT_MS = 30_000;

const [dataDir = '', wanted = 'auto'] = process.argv.slice(2);
const socketDir = fs.mkdtempSync(path.join(os.tmpdir(), 'maigadi-'));
const layout = new Layout(dataDir);
const leases = new Set<net.Socket>();
let engine: RunningEngine | undefined;
let stopping = false;

async function startEngine(): Promise<Greeting> {
  const kind = layout.existingKind() ?? wanted;
  const installation = kind === 'pglite' ? undefined : findPostgres(layout.filesOf('postgres'));
  if (installation) {
    engine = await startPostgres(installation, layout, socketDir);
  } else if (kind === 'postgres') {
    return { error: 'No usable Postgres is installed. Install version 14 or later, on the PATH.' };
  } else {
    const { startPglite } = await import('./pglite-engine.js');
    engine = await startPglite(layout, socketDir);
  }
  void engine.stopped.then(stop);
  return { kind: installation ? 'postgres' : 'pglite', url: databaseUrl(socketDir) };
}

function grantLease(socket: net.Socket): void {
  socket.on('error', () => undefined);
  if (stopping) return void socket.destroy();
  leases.add(socket);
  void greeting.then((answer) => socket.write(`${JSON.stringify(answer)}\n`));
  socket.once('end', () => endLease(socket)).once('close', () => endLease(socket));
  socket.resume();
}

function endLease(socket: net.Socket): void {
  if (!leases.delete(socket)) return;
  if (leases.size === 0) void stop();
  else socket.destroy();
}

async function stop(): Promise<void> {
  if (stopping) return;
  stopping = true;
  await greeting;
  await engine?.stop();
  fs.rmSync(socketDir, { recursive: true, force: true });
  fs.rmSync(layout.keeperSocket, { force: true });
  process.exit(0);
}

// The path is relative, to stay short. This process runs in the data folder.
net.createServer({ allowHalfOpen: true }, grantLease).listen(KEEPER_SOCKET_NAME);

const greeting: Promise<Greeting> = startEngine().catch((error: unknown) => ({
  error: `The embedded database did not start: ${messageOf(error)} See ${layout.logFile}.`,
}));

// A service manager signals every process at once. The database goes last, after its users.
process.on('SIGTERM', () => undefined);
setTimeout(() => leases.size === 0 && void stop(), FIRST_LEASE_TIMEOUT_MS);
