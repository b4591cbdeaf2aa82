import { createDecipheriv, createHmac, hkdfSync } from 'node:crypto';
import { compare, groupBy } from './compare.js';

const [NONCE_BYTES, TAG_BYTES] = [12, 16];

/** The chain's key, opened from the master key with none of the product's code. */
async function openChainKey(sql, masterKey) {
  const [{ wrapped }] = await sql("SELECT wrapped FROM data_keys WHERE id = 'index'");
  const bytes = Buffer.from(wrapped, 'base64url');
  const key = Buffer.from(hkdfSync('sha256', masterKey, '', 'maigadi master key', 32));
  const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, NONCE_BYTES));
  decipher.setAAD(Buffer.from('index')).setAuthTag(bytes.subarray(-TAG_BYTES));
  const opened = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
  return Buffer.concat([opened, decipher.final()]);
}

function hashOf(entry, previousHash, key) {
  const content = JSON.stringify([
    ...[previousHash, entry.sequence, entry.id, entry.created_at, entry.action],
    ...[entry.actor_id, entry.actor_name, entry.ip_address, entry.request_id],
    ...[entry.target_type, entry.target_id, entry.before, entry.after],
  ]);
  const text = `${entry.organization_id}:audit chain:${content}`;
  return createHmac('sha256', key).update(text).digest('base64url');
}

function checkLinks(entries, key) {
  return entries.flatMap((entry, index) => {
    const expected = [index + 1, hashOf(entry, entries[index - 1]?.hash ?? '', key)];
    return compare(`Audit entry ${index + 1}`, [entry.sequence, entry.hash], expected);
  });
}

/** Each change that was acknowledged or stored has one entry, and no entry lacks its change. */
async function checkCoverage(sql, journal, entries) {
  const idsIn = async (table) => (await sql(`SELECT id FROM ${table}`)).map(({ id }) => id);
  const changes = {
    'rule.created': [...journal.ruleIds, ...(await idsIn('rules'))],
    'import.started': [
      ...journal.imports.map(({ runId }) => runId),
      ...(await idsIn('import_runs')),
    ],
    'alert.status_changed': journal.settlements.map(({ alertId }) => alertId),
    'verification.requested': journal.verifications.map((one) => one.verification_id),
  };
  const byAction = groupBy(entries, ({ action }) => action);
  return Object.entries(changes).flatMap(([action, ids]) => {
    const targets = byAction.of(action).map((entry) => entry.target_id);
    return compare(`What ${action} names`, targets.sort(), [...new Set(ids)].sort());
  });
}

export async function checkAudit({ sql, journal, masterKey }) {
  const entries = await sql('SELECT * FROM audit_entries ORDER BY sequence');
  const heads = await sql('SELECT sequence, hash FROM audit_heads');
  const { sequence, hash } = entries.at(-1);
  return [
    ...checkLinks(entries, await openChainKey(sql, masterKey)),
    ...compare('The head of the chain', heads, [{ sequence, hash }]),
    ...(await checkCoverage(sql, journal, entries)),
  ];
}
