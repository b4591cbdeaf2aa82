import { compare, groupBy } from './compare.js';
import { columnsOf, PAYMENT_COLUMNS } from './stored-payment.js';

const STORED = `
  SELECT ${PAYMENT_COLUMNS}, id AS "transactionId", decision, risk_score AS "riskScore",
    evaluation->'hits' AS "triggeredRules", evaluation->'signals' AS "behavioralSignals",
    evaluated_at AS "evaluatedAt"
  FROM transactions WHERE import_id IS NULL`;

const SEQUENCE = `
  SELECT count(*)::int AS taken, count(DISTINCT sequence)::int AS different,
    max(sequence)::int AS last
  FROM (SELECT sequence FROM transactions UNION ALL SELECT sequence FROM settlements) AS numbers`;

const WITHOUT_ALERT = `
  SELECT external_id FROM transactions
  WHERE flagged AND id NOT IN (SELECT transaction_id FROM alerts)`;

function rowOf({ body, answers: [answer] }) {
  const { transactionId, decision, riskScore, triggeredRules, behavioralSignals } = answer;
  const findings = { triggeredRules, behavioralSignals, evaluatedAt: answer.evaluatedAt };
  return { ...columnsOf(body), transactionId, decision, riskScore, ...findings };
}

function checkPayment(entry, rows) {
  const { body, answers } = entry;
  return [
    ...compare(`What is stored of ${body.id}`, rows, [rowOf(entry)]),
    ...answers.slice(1).flatMap((again) => compare(`A repeat of ${body.id}`, again, answers[0])),
  ];
}

/** Callers insist, so every payment was answered in the end, and no other may be stored. */
export async function checkDecisions({ sql, journal }) {
  const rows = await sql(STORED);
  const stored = groupBy(rows, (row) => row.external_id);
  const [{ taken, different, last }] = await sql(SEQUENCE);
  return [
    ...journal.payments.flatMap((entry) => checkPayment(entry, stored.of(entry.body.id))),
    ...compare('The number of stored payments', rows.length, journal.payments.length),
    ...compare('The sequence', { different, last }, { different: taken, last: taken }),
    ...compare('What is flagged with no alert', await sql(WITHOUT_ALERT), []),
  ];
}
