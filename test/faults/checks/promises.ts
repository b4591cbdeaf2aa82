import { checkAudit } from './audit.js';
import { checkCallbacks } from './callbacks.js';
import { checkDecisions } from './decisions.js';
import { checkImports } from './imports.js';
import { checkLedger } from './ledger.js';
import { checkWindows } from './windows.js';

function firstRow(table, where = 'true') {
  return `ctid = (SELECT ctid FROM ${table} WHERE ${where} LIMIT 1)`;
}

function remove(table, where?) {
  return ({ sql }) => sql(`DELETE FROM ${table} WHERE ${firstRow(table, where)}`);
}

function change(table, assignment, where?) {
  return ({ sql }) => sql(`UPDATE ${table} SET ${assignment} WHERE ${firstRow(table, where)}`);
}

function loseCallback(evidence) {
  const [lost] = evidence.callbacks;
  evidence.callbacks = evidence.callbacks.filter(({ bytes }) => !bytes.equals(lost.bytes));
}

const LIVE = 'import_id IS NULL';
const COUNT = 'history.senderOut.count.15m';
const MISCOUNT = `evaluation = jsonb_set(
  evaluation::jsonb, '{facts,${COUNT}}', to_jsonb((evaluation->'facts'->>'${COUNT}')::int + 1))`;

/**
 * A check gives the problems that it finds, and uses none of the product's code. `harms` are what
 * it must notice, each with the problem that it must then report.
 */
export const PROMISES = [
  {
    name: 'every acknowledged decision is stored once, as it was answered',
    check: checkDecisions,
    harms: [
      ['a lost payment', remove('transactions', LIVE), /What is stored of/],
      ['another score', change('transactions', 'risk_score = -1', LIVE), /What is stored of/],
      ['a lost alert', remove('alerts'), /flagged with no alert/],
    ],
  },
  {
    name: 'windows are exact',
    check: checkWindows,
    harms: [['a count that is one too high', change('transactions', MISCOUNT), /senderOut.count/]],
  },
  {
    name: "every settled payment's callback arrived",
    check: checkCallbacks,
    harms: [
      ['a lost callback', loseCallback, /receiver was told/],
      ['a lost settlement', remove('settlements'), /The settlement of/],
    ],
  },
  {
    name: 'every import is whole',
    check: checkImports,
    harms: [
      ['a lost row', remove('transactions', `NOT ${LIVE}`), /Row \d+ of run/],
      ['a row counted twice', change('import_runs', 'valid_rows = valid_rows + 1'), /^Run /],
    ],
  },
  {
    name: 'the ledger balances',
    check: checkLedger,
    harms: [
      ['a lost capture', remove('ledger_entries', "entry_type = 'capture'"), /The ledger of/],
      ['another balance', change('wallet_accounts', 'available_minor = 1'), /The wallet/],
    ],
  },
  {
    name: 'the audit chain holds',
    check: checkAudit,
    harms: [
      ['an altered entry', change('audit_entries', "actor_name = 'nobody'"), /Audit entry/],
      ['a lost entry', remove('audit_entries', "action = 'rule.created'"), /rule.created names/],
      ['a head past the last entry', change('audit_heads', 'sequence = sequence + 1'), /The head/],
    ],
  },
];
