import { at, MINUTE, party, payment } from '../../support/payments.js';

const ACCOUNTS = 60;
/** Payments come in no order of time, so each lands among those of every other instance and file. */
const SPAN_MINUTES = 600;

/** What every decision is made to read, and so to store. */
export const WINDOW_FACTS = [
  { subject: 'senderOut', measure: 'count', window: 15 },
  { subject: 'senderOut', measure: 'sum', window: 15 },
  { subject: 'receiverIn', measure: 'senders', window: 10 },
].map((fact) => ({ ...fact, name: `history.${fact.subject}.${fact.measure}.${fact.window}m` }));

export function drawPayment(random, id, details = {}) {
  const account = () => party(`account-${random.integer(1, ACCOUNTS)}`);
  const timestamp = at(random.integer(0, SPAN_MINUTES) * MINUTE);
  const amount = random.integer(100, 900);
  return payment({ id, timestamp, amount, sender: account(), receiver: account(), ...details });
}
