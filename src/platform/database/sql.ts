import type pg from 'pg';

/** Parameterised SQL, for the paths where Prisma is too slow. A pool or one transaction. */
export interface Sql {
  query<Row extends pg.QueryResultRow>(
    text: string,
    values?: unknown[],
  ): Promise<pg.QueryResult<Row>>;
}

export type Column<Row> = readonly [name: string, type: string, read: (row: Row) => unknown];

/** Inserts any number of rows with one statement, whose parameters are one array a column. */
export class BulkInsert<Row> {
  private readonly statement: string;

  constructor(
    table: string,
    private readonly columns: readonly Column<Row>[],
    onConflict = '',
  ) {
    const names = columns.map(([name]) => name).join(', ');
    const arrays = columns.map(([, type], index) => `$${index + 2}::${type}[]`).join(', ');
    this.statement = `
      INSERT INTO ${table} (organization_id, ${names})
      SELECT $1::uuid, * FROM unnest(${arrays}) ${onConflict}`;
  }

  async run(sql: Sql, organizationId: string, rows: readonly Row[]): Promise<void> {
    if (rows.length === 0) return;
    const arrays = this.columns.map(([, , read]) => rows.map(read));
    await sql.query(this.statement, [organizationId, ...arrays]);
  }
}
