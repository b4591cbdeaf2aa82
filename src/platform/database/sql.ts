import type pg from 'pg';
import type { Prisma } from './generated/client.js';

/** Parameterised SQL, for the paths where Prisma is too slow. A pool or one transaction. */
export interface Sql {
  query<Row extends pg.QueryResultRow>(text: string, values?: unknown[]): Promise<{ rows: Row[] }>;
}

export type Column<Row> = readonly [name: string, type: string, read: (row: Row) => unknown];

/** JSON never holds a raw control character, so documents joined by one need no costly escaping. */
const JSON_SEPARATOR = '\x1e';

/** A column's type for times given in milliseconds since 1970, which are far quicker to write. */
export const EPOCH_MS = 'epoch milliseconds';

/** SQL for the time that a `float8` of milliseconds stands for. The cast undoes any rounding. */
export function timeFromMs(value: string): string {
  return `to_timestamp(${value} / 1000)::timestamptz(3)`;
}

function arrayFrom(parameter: string, type: string): string {
  if (type === EPOCH_MS) return `${parameter}::float8[]`;
  const array = type === 'json' ? `string_to_array(${parameter}, chr(30), '')` : parameter;
  return `${array}::${type}[]`;
}

/** JSON with no escape in it is Postgres's own syntax, and far quicker to write than the driver's. */
export function toArray(values: unknown[]): unknown {
  if (values.some((value) => typeof value === 'bigint')) return values;
  const hasInfinity = values.includes(Infinity) || values.includes(-Infinity);
  const json = JSON.stringify(hasInfinity ? values.map(spellInfinity) : values);
  return json.includes('\\') ? values : `{${json.slice(1, -1)}}`;
}

/** JSON would make it null. */
function spellInfinity(value: unknown): unknown {
  return value === Infinity || value === -Infinity ? String(value) : value;
}

/** Inserts any number of rows with one statement, whose parameters are one array a column. */
export class BulkInsert<Row> {
  private readonly statement: string;

  constructor(
    table: string,
    private readonly columns: readonly Column<Row>[],
    onConflict = '',
  ) {
    const names = columns.map(([name]) => name).join(', ');
    const arrays = columns.map(([, type], index) => arrayFrom(`$${index + 2}`, type)).join(', ');
    const values = columns.map(([name, type]) => (type === EPOCH_MS ? timeFromMs(name) : name));
    this.statement = `
      INSERT INTO ${table} (organization_id, ${names})
      SELECT $1::uuid, ${values.join(', ')} FROM unnest(${arrays}) AS given (${names})
      ${onConflict}`;
  }

  async run(sql: Sql, organizationId: string, rows: readonly Row[]): Promise<void> {
    if (rows.length === 0) return;
    const arrays = this.columns.map(([, type, read]) =>
      type === 'json' ? rows.map(read).join(JSON_SEPARATOR) : toArray(rows.map(read)),
    );
    await sql.query(this.statement, [organizationId, ...arrays]);
  }
}

/** Lets hand-written SQL run in a Prisma transaction. Select only text, numbers and booleans. */
export function sqlOf(tx: Prisma.TransactionClient): Sql {
  return {
    query: async <Row>(text: string, values: unknown[] = []) => ({
      rows: await tx.$queryRawUnsafe<Row[]>(text, ...values.map(toParameter)),
    }),
  };
}

function toParameter(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toParameter);
  return value instanceof Date ? value.toISOString() : (value ?? null);
}
