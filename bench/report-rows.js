// A long history, made by copying payments that the product really decided.
import { Random } from '../dist/cli/demo/random.js';
import { DAY_MS } from '../dist/platform/time/durations.js';
import { post } from './load.js';
import { paymentSource } from './workload.js';

const AT_ONCE = 50;
const CHANNELS = ['MOBILE', 'MOBILE', 'TRANSFER', 'TRANSFER', 'POS', 'POS', 'WEB', 'USSD', 'ATM'];
const DIRECTIONS = ['OUTBOUND', 'OUTBOUND', 'OUTBOUND', 'INBOUND', 'INBOUND', 'INTERNAL'];

/** The usual workload, spread evenly over all but the last of the period's days. */
export async function decideOriginals(target, count, days) {
  const next = paymentSource();
  const random = new Random(2);
  const spanMs = (days - 2) * DAY_MS;
  const startMs = Date.now() - DAY_MS - spanMs;
  const decide = async (index) => {
    const payment = {
      ...next(),
      id: `original-${index}`,
      timestamp: new Date(startMs + (index / count) * spanMs).toISOString(),
      channel: random.pick(CHANNELS),
      direction: random.pick(DIRECTIONS),
      ...(random.chance(0.01) && { currency: random.pick(['USD', 'GBP']), amount: 100 }),
    };
    await post(target, payment);
  };
  for (let first = 0; first < count; first += AT_ONCE) {
    const length = Math.min(AT_ONCE, count - first);
    await Promise.all(Array.from({ length }, (_, index) => decide(first + index)));
  }
}

/** In one commit, so that the roll-up finds them all at once, as it does after an upgrade. */
export async function multiply(client, originals, times) {
  const newId = (column) => `md5(${column}::text || copy)::uuid`;
  const sequence = `sequence + copy * ${originals}`;
  const occurred_at = `occurred_at + copy * interval '1 day' / ${times}`;
  const copyAll = (table, changes) => copy(client, table, times - 1, changes);

  await client.query('BEGIN');
  await copyAll('transactions', {
    id: newId('id'),
    external_id: `external_id || '-' || copy`,
    sequence,
    occurred_at,
  });
  await copyAll('cases', { id: newId('id'), number: `number + copy * ${originals}` });
  await copyAll('alerts', {
    id: newId('id'),
    transaction_id: newId('transaction_id'),
    case_id: newId('case_id'),
    once_key: 'NULL',
    revision: `nextval('alerts_revision_seq')`,
    sequence,
    occurred_at,
  });
  await client.query(WORK);
  await client.query('UPDATE tenant_sequences SET last_sequence = $1', [originals * times]);
  // The copies are no account's history, so the next decision must not stop to index them.
  await client.query('UPDATE history_fields SET indexed_through = $1', [originals * times]);
  await client.query('COMMIT');
}

// Nine in ten are closed, most as false positives, and one case in ten was late.
const WORK = `
  SELECT setseed(0.5);
  UPDATE alerts SET closed_at = created_at + random() * interval '2 days',
    status = CASE WHEN random() < 0.8 THEN 'FALSE_POSITIVE' ELSE 'RESOLVED' END::alert_status
  WHERE random() < 0.9;
  UPDATE cases SET status = 'RESOLVED', due_at = NULL, status_since = created_at + random() * interval '5 days'
  WHERE random() < 0.9;
  INSERT INTO case_events (organization_id, case_id, type, summary)
  SELECT organization_id, id, 'sla_breached', 'Late.' FROM cases WHERE random() < 0.1`;

async function copy(client, table, copies, changes) {
  const { fields } = await client.query(`SELECT * FROM ${table} LIMIT 0`);
  const values = fields.map(({ name }) => changes[name] ?? name);
  await client.query(`
    INSERT INTO ${table}
    SELECT ${values.join()} FROM generate_series(1, ${copies}) AS copy,
      LATERAL (SELECT * FROM ${table} WHERE copy > 0 OFFSET 0) AS original`);
}
