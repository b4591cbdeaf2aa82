import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { findPostgres } from '../../../src/platform/database/embedded/postgres-installation.js';
import { eventually } from '../../support/eventually.js';
import { lastingPort } from './lasting-port.js';

/** What `pg_ctl stop --mode` sends. After `immediate`, the next start recovers from the log. */
const STOP_SIGNALS = { fast: 'SIGINT', immediate: 'SIGQUIT' };
const SETTINGS = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=on'];

export class Postgres {
  url;
  private folder;
  private installation;
  private port;
  private server;
  private exited;
  private frozenPids = [];

  async create() {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), 'maigadi-faults-postgres-'));
    this.installation = findPostgres(this.dataFolder);
    if (!this.installation) throw new Error('These tests need Postgres to be installed.');
    const password = randomUUID();
    this.initialize(password);
    this.port = await lastingPort();
    this.url = `postgres://postgres:${password}@127.0.0.1:${this.port}/postgres`;
    await this.start();
  }

  async start() {
    const settings = [...SETTINGS, `port=${this.port}`].flatMap((setting) => ['-c', setting]);
    this.server = spawn(...this.command('postgres', settings));
    this.exited = once(this.server, 'exit');
    await eventually(() => this.sql('SELECT 1'));
  }

  async stop(mode) {
    this.server.kill(STOP_SIGNALS[mode]);
    await this.exited;
  }

  /** Its connections stay open and new ones are accepted, but nothing answers. */
  freeze() {
    this.server.kill('SIGSTOP');
    const children = execFileSync('pgrep', ['-P', String(this.server.pid)], { encoding: 'utf8' });
    this.frozenPids = children.trim().split('\n').map(Number);
    for (const pid of this.frozenPids) process.kill(pid, 'SIGSTOP');
  }

  thaw() {
    for (const pid of this.frozenPids.splice(0)) process.kill(pid, 'SIGCONT');
    this.server.kill('SIGCONT');
  }

  /** Gives `work` a function that runs SQL, all on one connection. */
  async session(work) {
    const client = new pg.Client(this.url);
    await client.connect();
    try {
      return await work(async (text, values?) => (await client.query(text, values)).rows);
    } finally {
      await client.end();
    }
  }

  sql(text, values?) {
    return this.session((sql) => sql(text, values));
  }

  async destroy() {
    if (this.server) {
      this.thaw();
      await this.stop('immediate');
    }
    if (this.folder) fs.rmSync(this.folder, { recursive: true, force: true });
  }

  private get dataFolder() {
    return path.join(this.folder, 'data');
  }

  private initialize(password) {
    const { runAs } = this.installation;
    const passwordFile = path.join(this.folder, 'password');
    fs.writeFileSync(passwordFile, password);
    for (const owned of runAs ? [this.folder, passwordFile] : [])
      fs.chownSync(owned, runAs.uid, runAs.gid);
    const login = ['--username=postgres', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
    execFileSync(...this.command('initdb', [...login, '--encoding=UTF8', '--locale=C']));
  }

  private command(program, args) {
    const { binDir, runAs } = this.installation;
    const options = { ...runAs, cwd: '/', env: { LC_ALL: 'C' }, stdio: 'ignore' };
    return [path.join(binDir, program), ['-D', this.dataFolder, ...args], options];
  }
}
