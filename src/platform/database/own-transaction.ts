import pg from 'pg';
import { messageOf, OperatorError } from '../operator-error.js';

const CONNECT_TIMEOUT_MS = 10_000;

/** A transaction on a connection of its own, for work that runs without the application. */
export async function inOwnTransaction<T>(
  url: string,
  begin: string,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = await connect(url);
  try {
    await client.query(begin);
    const result = await work(client);
    await client.query('COMMIT');
    return result;
  } finally {
    await client.end();
  }
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  try {
    await client.connect();
    // A connection that breaks fails its next query. Unheard, it would end the process.
    return client.on('error', () => undefined);
  } catch (error) {
    throw new OperatorError(`Cannot reach the database (${messageOf(error)}). Check DATABASE_URL.`);
  }
}
