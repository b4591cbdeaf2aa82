import type pg from 'pg';
import type { PreparedStatements } from './prepared-statements.js';
import type { Sql } from './sql.js';

/** One connection for the length of a transaction. */
export class SqlSession implements Sql {
  private ended = false;

  constructor(
    private readonly client: pg.PoolClient,
    private readonly prepared?: PreparedStatements,
  ) {}

  /** Statements started in one turn of the event loop go out in one write. */
  query<Row extends pg.QueryResultRow>(
    text: string,
    values?: unknown[],
  ): Promise<pg.QueryResult<Row>> {
    // After a failure, work still under way would otherwise write outside the transaction.
    if (this.ended) return Promise.reject(new Error('The transaction has ended.'));
    const { stream } = (this.client as unknown as pg.Client).connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const name = values && this.prepared?.nameOf(text);
    return this.client.query<Row>({ name, text, values });
  }

  async commit(): Promise<void> {
    this.ended = true;
    // Postgres answers COMMIT with ROLLBACK, and no error, if a statement had failed.
    const { command } = await this.client.query('COMMIT');
    if (command !== 'COMMIT') throw new Error('The transaction was rolled back.');
    this.client.release();
  }

  /** A connection that cannot even roll back is thrown away. */
  async rollBack(): Promise<void> {
    this.ended = true;
    await this.client.query('ROLLBACK').then(
      () => this.client.release(),
      () => this.client.release(true),
    );
  }
}
