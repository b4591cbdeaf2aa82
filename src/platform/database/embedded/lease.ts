import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import type { EmbeddedKind } from '../../config/settings.js';
import { codeOf, messageOf, OperatorError } from '../../operator-error.js';
import { PRODUCT_ROOT } from '../../product.js';
import { DatabaseAddress } from '../database-address.js';
import type { OpenDatabase } from '../open-database.js';
import { type Greeting, KEEPER_SOCKET_NAME, Layout } from './layout.js';

const KEEPER = path.join(PRODUCT_ROOT, 'dist/platform/database/embedded/keeper.js');
const NO_KEEPER = ['ENOENT', 'ECONNREFUSED', 'ECONNRESET', 'ENOTSOCK'];
const RETRY_MS = 100;
const MAX_ATTEMPTS = 600;

/**
 * Uses a data folder's database, starting it if need be. A keeper process runs it for as long as
 * anyone stays connected to the keeper, so commands share it with a server, and a killed process
 * leaves nothing running.
 */
export async function leaseEmbeddedDatabase(
  dataDir: string,
  wanted: EmbeddedKind | 'auto',
): Promise<OpenDatabase> {
  const layout = prepareFolder(dataDir, wanted);
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const socket = (await connectToKeeper(layout)) ?? (await startKeeper(layout, wanted));
    const greeting = await readGreeting(socket);
    if (greeting && 'error' in greeting) throw new OperatorError(greeting.error);
    if (greeting) return leaseOn(socket, new DatabaseAddress(greeting.url, greeting.kind));
    // That keeper is stopping. The next one can start once it has gone.
    await sleep(RETRY_MS);
  }
  throw new OperatorError(`The embedded database did not start. See ${layout.logFile}.`);
}

function prepareFolder(dataDir: string, wanted: EmbeddedKind | 'auto'): Layout {
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    fs.accessSync(dataDir, fs.constants.W_OK);
  } catch (error) {
    throw new OperatorError(`DATA_DIR must be a writable folder (${messageOf(error)}).`);
  }
  const layout = new Layout(dataDir);
  const existing = layout.existingKind();
  if (existing && wanted !== 'auto' && wanted !== existing) {
    throw new OperatorError(
      `EMBEDDED_DB is ${wanted}, but ${dataDir} was made with ${existing}. ` +
        'Unset EMBEDDED_DB, or choose another DATA_DIR.',
    );
  }
  return layout;
}

/** Undefined only when there is certainly no keeper, since a second one would corrupt the data. */
async function connectToKeeper(layout: Layout): Promise<net.Socket | undefined> {
  // A socket's path is limited to about 100 bytes, so the folder is reached by a short link.
  const shortcut = path.join(os.tmpdir(), `maigadi-${randomBytes(6).toString('hex')}`);
  fs.symlinkSync(layout.dataDir, shortcut);
  try {
    const socket = net.connect(path.join(shortcut, KEEPER_SOCKET_NAME));
    await once(socket, 'connect');
    // A failure also closes the socket, and the close is what is acted on.
    return socket.on('error', () => undefined);
  } catch (error) {
    if (NO_KEEPER.includes(codeOf(error) ?? '')) return undefined;
    throw new OperatorError(`Cannot reach the embedded database (${messageOf(error)}).`);
  } finally {
    fs.unlinkSync(shortcut);
  }
}

async function startKeeper(layout: Layout, wanted: string): Promise<net.Socket> {
  const unlock = await lockfile.lock(layout.keeperSocket, {
    realpath: false,
    retries: { retries: MAX_ATTEMPTS, factor: 1, minTimeout: RETRY_MS },
  });
  try {
    // Another process may have started one while this one waited for the lock.
    return (await connectToKeeper(layout)) ?? (await spawnKeeper(layout, wanted));
  } finally {
    await unlock();
  }
}

async function spawnKeeper(layout: Layout, wanted: string): Promise<net.Socket> {
  fs.rmSync(layout.keeperSocket, { force: true });
  const log = fs.openSync(layout.logFile, 'a', 0o600);
  // In a process group of its own, Ctrl-C does not stop it under the requests still running.
  const keeper = spawn(process.execPath, [KEEPER, layout.dataDir, wanted], {
    cwd: layout.dataDir,
    detached: true,
    stdio: ['ignore', log, log],
  });
  fs.closeSync(log);
  keeper.unref();
  while (keeper.exitCode === null && keeper.signalCode === null) {
    const socket = await connectToKeeper(layout);
    if (socket) return socket;
    await sleep(RETRY_MS / 4);
  }
  throw new OperatorError(`The embedded database did not start. See ${layout.logFile}.`);
}

function readGreeting(socket: net.Socket): Promise<Greeting | undefined> {
  return new Promise((resolve) => {
    let received = '';
    socket.setEncoding('utf8').on('data', (text: string) => {
      received += text;
      if (received.endsWith('\n')) resolve(JSON.parse(received) as Greeting);
    });
    if (socket.closed) resolve(undefined);
    socket.once('close', () => resolve(undefined));
  });
}

function leaseOn(socket: net.Socket, address: DatabaseAddress): OpenDatabase {
  let released = false;
  const closed = new Promise<void>((resolve) => socket.once('close', () => resolve()));
  return {
    address,
    lost: closed.then(() => (released ? new Promise<void>(() => undefined) : undefined)),
    // The keeper closes the last lease only after the database has stopped.
    close: () => {
      released = true;
      socket.end();
      return closed;
    },
  };
}
