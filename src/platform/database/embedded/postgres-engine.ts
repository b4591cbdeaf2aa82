import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { messageOf } from '../../operator-error.js';
import { databaseUrl, type Layout, type RunningEngine } from './layout.js';
import type { PostgresInstallation } from './postgres-installation.js';
import { sharedBuffersFor, usableMemoryBytes } from './shared-buffers.js';
import { writeBehind } from './write-behind.js';

const POLL_MS = 50;
const MAX_ORPHAN_POLLS = 1_200;
const FAST_SHUTDOWN = 'SIGINT';
/** With no checkpoint, so that the next start writes again all that the log holds. */
const IMMEDIATE_SHUTDOWN = 'SIGQUIT';
const INITDB_OPTIONS = [
  '--username=postgres',
  // Anyone who can reach the socket is trusted: its folder is private, and there is no TCP port.
  '--auth=trust',
  '--encoding=UTF8',
  '--locale=C',
  // A commit that needs a new log file waits while it is filled with zeros: 60 ms at the usual 16 MB.
  '--wal-segsize=2',
  '--no-instructions',
];
const SERVER_SETTINGS = [
  'listen_addresses=',
  `shared_buffers=${sharedBuffersFor(usableMemoryBytes())}`,
  // A process opens up to 23, so the default of 100 would refuse a fifth.
  'max_connections=300',
  // Each checkpoint makes every page be logged whole again, and 1 GB brings one a minute under load.
  'max_wal_size=4GB',
  // It would otherwise shrink to the size of one log file.
  'wal_buffers=8MB',
  // Left to the kernel, written pages go to disk in bursts, and commits wait behind them.
  'backend_flush_after=256kB',
  // At the usual 200, a vacuum takes half a core for seconds, and decisions queue meanwhile.
  'autovacuum_vacuum_cost_limit=50',
  'log_error_verbosity=terse',
];

interface Identity {
  /** Tells which folder the server runs on. */
  clusterName: string;
  /** The name of the folder that holds its tables. */
  databaseId: string;
}

export async function startPostgres(
  installation: PostgresInstallation,
  layout: Layout,
  socketDir: string,
): Promise<RunningEngine> {
  await layout.createOnce('postgres', (draft) => initialize(installation, draft));
  const folder = layout.filesOf('postgres');
  await stopOrphan(folder);
  handOver(socketDir, installation);
  const settings = [...SERVER_SETTINGS, `cluster_name=${clusterNameOf(folder)}`].flatMap(
    (setting) => ['-c', setting],
  );
  const server = run(installation, 'postgres', folder, ['-k', socketDir, ...settings]);
  const stopped = once(server, 'exit');
  const { databaseId } = await untilAnswering(server, socketDir);
  if (process.platform === 'linux') flushTablesOf(server, path.join(folder, 'base', databaseId));
  return {
    stopped,
    stop: async () => {
      server.kill(FAST_SHUTDOWN);
      await stopped;
    },
  };
}

async function untilAnswering(server: ChildProcess, socketDir: string): Promise<Identity> {
  for (;;) {
    const identity = await askIdentity(socketDir);
    if (identity) return identity;
    if (server.exitCode !== null || server.signalCode !== null) throw new Error('Postgres exited.');
    await sleep(POLL_MS);
  }
}

/** Postgres may not hear of a write that fails here, so it is stopped before a checkpoint passes it. */
function flushTablesOf(server: ChildProcess, tablesFolder: string): void {
  const end = writeBehind(tablesFolder, (error) => {
    server.kill(IMMEDIATE_SHUTDOWN);
    console.error(`The disk failed a write, so Postgres is stopped: ${messageOf(error)}`);
  });
  server.once('exit', end);
}

async function initialize(installation: PostgresInstallation, folder: string): Promise<void> {
  handOver(folder, installation);
  const initdb = run(installation, 'initdb', folder, INITDB_OPTIONS);
  await once(initdb, 'exit');
  if (initdb.exitCode !== 0) throw new Error('initdb failed.');
}

function handOver(folder: string, { runAs }: PostgresInstallation): void {
  if (runAs) fs.chownSync(folder, runAs.uid, runAs.gid);
}

/**
 * Another account may be unable to walk the path to the folder, as under root's home. It inherits
 * the open folder and names that, so no parent has to be opened to others.
 */
function run(
  { binDir, runAs }: PostgresInstallation,
  program: string,
  folder: string,
  args: string[],
): ChildProcess {
  const openFolder = fs.openSync(folder, 'r');
  const location = runAs && process.platform === 'linux' ? '/proc/self/fd/3' : folder;
  const child = spawn(path.join(binDir, program), ['-D', location, ...args], {
    ...runAs,
    cwd: '/',
    env: { PATH: process.env.PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, LC_ALL: 'C' },
    stdio: ['ignore', 'inherit', 'inherit', openFolder],
  });
  fs.closeSync(openFolder);
  return child;
}

/** Stops a server that outlived a killed keeper. */
async function stopOrphan(folder: string): Promise<void> {
  const pidFile = path.join(folder, 'postmaster.pid');
  if (!fs.existsSync(pidFile)) return;
  const [pid, , , , socketDir] = fs.readFileSync(pidFile, 'utf8').split('\n');
  // After a crash the id may be another process's. Only a server that answers is signalled.
  const identity = socketDir ? await askIdentity(socketDir) : undefined;
  if (identity === undefined) return;
  // This folder is a copy, and the file names the server of the original.
  if (identity.clusterName !== clusterNameOf(folder)) return fs.rmSync(pidFile);
  process.kill(Number(pid), FAST_SHUTDOWN);
  for (let polls = 0; fs.existsSync(pidFile); polls++) {
    if (polls === MAX_ORPHAN_POLLS) throw new Error(`An earlier Postgres (${pid}) does not stop.`);
    await sleep(POLL_MS);
  }
}

function clusterNameOf(folder: string): string {
  const { dev, ino } = fs.statSync(folder);
  return `maigadi-${dev}-${ino}`;
}

/** Undefined if no server answers at this socket. */
async function askIdentity(socketDir: string): Promise<Identity | undefined> {
  const client = new pg.Client(databaseUrl(socketDir));
  try {
    await client.connect();
    const { rows } = await client.query<Identity>(`
      SELECT current_setting('cluster_name') AS "clusterName", oid::text AS "databaseId"
      FROM pg_database WHERE datname = current_database()`);
    await client.end();
    return rows[0];
  } catch {
    return undefined;
  }
}
