import { OperatorError } from '../operator-error.js';
import { inOwnTransaction } from './own-transaction.js';

/** A first start makes the data keys. This changes nothing, and needs no migration to have run. */
export function wasStarted(url: string): Promise<boolean> {
  return inOwnTransaction(url, 'BEGIN READ ONLY', async (client) => {
    const table = await client.query("SELECT WHERE to_regclass('data_keys') IS NOT NULL");
    return Boolean(table.rowCount && (await client.query('SELECT FROM data_keys')).rowCount);
  });
}

/** For commands that would seem to succeed on a new database, which a missing setting gives. */
export async function requireStarted(url: string): Promise<void> {
  if (await wasStarted(url)) return;
  throw new OperatorError('This database was never started. Check DATABASE_URL or DATA_DIR.');
}
