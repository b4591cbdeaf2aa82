import type { Settings } from '../config/settings.js';
import { DatabaseAddress } from './database-address.js';
import { leaseEmbeddedDatabase } from './embedded/lease.js';
import { migrate } from './migrate.js';

export interface OpenDatabase {
  address: DatabaseAddress;
  /** Settles only if the embedded database stops while it is in use. */
  lost: Promise<void>;
  close(): Promise<void>;
}

/** Names the configured database, or starts the embedded one. */
export async function reachDatabase(settings: Settings): Promise<OpenDatabase> {
  if (settings.databaseUrl) return externalDatabase(settings.databaseUrl);
  return leaseEmbeddedDatabase(settings.dataDir, settings.embeddedDb);
}

/** Reaches the database and migrates it. */
export async function openDatabase(settings: Settings): Promise<OpenDatabase> {
  const database = await reachDatabase(settings);
  try {
    await migrate(database.address.url);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

function externalDatabase(url: string): OpenDatabase {
  return {
    address: new DatabaseAddress(url, 'external'),
    lost: new Promise(() => undefined),
    close: () => Promise.resolve(),
  };
}
