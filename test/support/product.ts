import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe } from '@jest/globals';
import { Redis } from 'ioredis';
import pg from 'pg';
import { leaseEmbeddedDatabase } from '../../src/platform/database/embedded/lease.js';
import { runCommand, startCommand } from './server.js';
import { registerTenant } from './tenant.js';

const postgresUrl = process.env.TEST_POSTGRES_URL;

/** For tests that need true concurrency, or a database server of their own. */
export const describeOnPostgres = postgresUrl ? describe : describe.skip;

export function temporaryFolder() {
  return fs.mkdtempSync(path.join(process.env.TEST_ROOT, 'data-'));
}

async function query(url, text, values?) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** An installation with a database and a data folder of its own. */
export class Product {
  settings;
  servers = [];
  private databaseName = `test_${randomUUID().replaceAll('-', '')}`;

  async create(extraSettings = {}) {
    const DATA_DIR = temporaryFolder();
    this.settings = { DATA_DIR, REDIS_URL: process.env.REDIS_URL, ...extraSettings };
    if (postgresUrl) {
      await query(postgresUrl, `CREATE DATABASE ${this.databaseName}`);
      const url = new URL(postgresUrl);
      url.pathname = this.databaseName;
      this.settings.DATABASE_URL = url.href;
    } else {
      const template = path.join(process.env.TEST_ROOT, 'template/pglite');
      fs.cpSync(template, path.join(DATA_DIR, 'pglite'), { recursive: true });
    }
  }

  async startInstance(extraSettings = {}, command = ['serve']) {
    const server = await startCommand(command, { ...this.settings, ...extraSettings });
    this.servers.push(server);
    return server;
  }

  async destroy() {
    await Promise.all(this.servers.map((server) => server.stop()));
    if (postgresUrl) await query(postgresUrl, `DROP DATABASE ${this.databaseName} WITH (FORCE)`);
  }

  get url() {
    return this.servers[0].url;
  }

  async sql(text, values?) {
    const { DATABASE_URL, DATA_DIR } = this.settings;
    if (DATABASE_URL) return query(DATABASE_URL, text, values);
    const lease = await leaseEmbeddedDatabase(DATA_DIR, 'auto');
    return query(lease.address.url, text, values).finally(lease.close);
  }

  /** Every row of every table as text, to show that something is stored nowhere. */
  async dump() {
    const tables = await this.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    const selects = tables.map(
      ({ tablename }) => `SELECT '${tablename}' AS source, t::text FROM "${tablename}" t`,
    );
    return JSON.stringify(await this.sql(selects.join(' UNION ALL ')));
  }

  /** Every queued or kept job as text, from Redis or from Postgres. */
  async queues() {
    const { REDIS_URL } = this.settings;
    if (!REDIS_URL) return JSON.stringify(await this.sql('SELECT t::text FROM bullmq.job t'));
    const redis = new Redis(REDIS_URL);
    const keys = await redis.keys('*');
    const jobs = await Promise.all(keys.map((key) => redis.hgetall(key).catch(() => 'not a job')));
    redis.disconnect();
    return JSON.stringify(jobs);
  }

  loggedErrors() {
    return this.servers.flatMap((server) => server.output().match(/^.*"level":"error".*$/gm) ?? []);
  }

  run(...args) {
    return runCommand(args, this.settings);
  }

  register(details = {}) {
    return registerTenant(this.url, details);
  }
}

/** Gives the enclosing file or block a running product. */
export function useProduct({ settings = {}, instances = 1 } = {}) {
  const product = new Product();
  beforeAll(async () => {
    await product.create(typeof settings === 'function' ? await settings() : settings);
    await Promise.all(Array.from({ length: instances }, () => product.startInstance()));
  });
  afterAll(() => product.destroy());
  return product;
}
