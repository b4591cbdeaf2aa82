import 'reflect-metadata';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { leaseEmbeddedDatabase } from '../../dist/platform/database/embedded/lease.js';

/**
 * Finds a database server as the product does. On Postgres, each test file makes a database of its
 * own there. On PGlite, each starts from a copy of an empty one.
 */
export default async function globalSetup() {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'maigadi-test-'));
  process.env.TEST_ROOT = root;
  if (process.env.DATABASE_URL) {
    process.env.TEST_POSTGRES_URL = process.env.DATABASE_URL;
    return;
  }
  const folder = path.join(root, 'template');
  const database = await leaseEmbeddedDatabase(folder, process.env.EMBEDDED_DB || 'auto');
  if (database.address.isPglite) {
    await database.close();
    console.log('\nOn PGlite, tests that need true concurrency are skipped: it has one session.');
  } else {
    process.env.TEST_POSTGRES_URL = database.address.url;
    globalThis.testDatabase = database;
  }
}
