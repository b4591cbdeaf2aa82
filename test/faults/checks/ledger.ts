import { FUNDS_MINOR, PRICE_MINOR } from '../workload/tenant.js';
import { compare, groupBy } from './compare.js';

const BALANCES = 'SELECT available_minor::int, reserved_minor::int FROM wallet_accounts';

const SUMS = `
  SELECT sum(available_change_minor)::int AS available_minor,
    sum(reserved_change_minor)::int AS reserved_minor
  FROM ledger_entries`;

const MOVEMENTS = `
  SELECT verification_id, json_build_array(
    hold.status, entry_type, available_change_minor, reserved_change_minor) AS movement
  FROM ledger_entries
    LEFT JOIN wallet_holds AS hold ON hold.id = source_id
    LEFT JOIN verification_checks ON hold_id = hold.id
  WHERE entry_type <> 'funding' ORDER BY ledger_entries.position`;

/** A check that gave an answer costs its price, and one that could not run costs nothing. */
function isCharged({ result }) {
  return result.checks[0].status !== 'unavailable';
}

function checkVerification(answer, rows) {
  const status = isCharged(answer) ? 'captured' : 'released';
  const ending = isCharged(answer) ? ['capture', 0] : ['release', PRICE_MINOR];
  const expected = [
    [status, 'reserve', -PRICE_MINOR, PRICE_MINOR],
    [status, ...ending, -PRICE_MINOR],
  ];
  const id = answer.verification_id;
  const movements = rows.map(({ movement }) => movement);
  return [
    ...compare(`The ledger of ${id}`, movements, expected),
    ...compare(`The billing of ${id}`, answer.result.checks[0].billing.status, status),
  ];
}

export async function checkLedger({ sql, journal: { verifications } }) {
  const spentMinor = verifications.filter(isCharged).length * PRICE_MINOR;
  const expected = [{ available_minor: FUNDS_MINOR - spentMinor, reserved_minor: 0 }];
  const rows = await sql(MOVEMENTS);
  const movements = groupBy(rows, (row) => row.verification_id);
  return [
    ...compare('The wallet', await sql(BALANCES), expected),
    ...compare('The sum of the ledger', await sql(SUMS), expected),
    ...compare('The number of entries', rows.length, 2 * verifications.length),
    ...verifications.flatMap((one) => checkVerification(one, movements.of(one.verification_id))),
  ];
}
