export const PAYMENT_COLUMNS = `
  external_id, amount_minor::int, occurred_at, sender_account, receiver_account`;

/** What those columns must hold for a body that was sent. */
export function columnsOf({ id, amount, timestamp, sender, receiver }) {
  return {
    external_id: id,
    amount_minor: amount * 100,
    occurred_at: timestamp,
    sender_account: `${sender.bankCode}:${sender.accountNumber}`,
    receiver_account: `${receiver.bankCode}:${receiver.accountNumber}`,
  };
}
