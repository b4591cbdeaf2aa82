import { Webhook } from 'standardwebhooks';
import { compare, groupBy } from './compare.js';

const STORED = `
  SELECT transaction_id, settlements.decision, final_decision
  FROM settlements JOIN transactions ON id = transaction_id`;

/** Signed anew, since the library's own check refuses a callback that is five minutes old. */
function isSigned({ bytes, headers }, secret) {
  const sentAt = new Date(headers['webhook-timestamp'] * 1000);
  const signature = new Webhook(secret).sign(headers['webhook-id'], sentAt, bytes);
  return signature === headers['webhook-signature'];
}

/** A callback may come more than once, but only ever with the same bytes. */
export async function checkCallbacks({ sql, journal, callbacks, secret }) {
  const signed = callbacks.filter((request) => isSigned(request, secret));
  const bodies = [...new Set(signed.map(({ bytes }) => bytes.toString()))];
  const arrived = groupBy(
    bodies.map((body) => JSON.parse(body)),
    ({ transactionId }) => transactionId,
  );
  const rows = await sql(STORED);
  const stored = groupBy(rows, (row) => row.transaction_id);
  const checkSettlement = ({ transactionId: id, decision }) => {
    const told = arrived.of(id).map((callback) => callback.decision);
    const row = { transaction_id: id, decision, final_decision: decision };
    return [
      ...compare(`What the receiver was told of ${id}`, told, [decision]),
      ...compare(`The settlement of ${id}`, stored.of(id), [row]),
    ];
  };
  const { settlements } = journal;
  return [
    ...settlements.flatMap(checkSettlement),
    ...compare('The number of signed callbacks', signed.length, callbacks.length),
    ...compare('The number of different callbacks', bodies.length, settlements.length),
    ...compare('The number of settlements', rows.length, settlements.length),
  ];
}
