import { describeDuration } from '../../../platform/time/durations.js';
import { type Measure, parseMetric } from '../history/metric.js';

const LABELS = new Map(
  Object.entries({
    id: 'transaction id',
    baseAmount: 'amount in the base currency',
    newDevice: 'new-device flag',
    newPayee: 'new-payee flag',
    'device.deviceId': 'device id',
    'device.deviceType': 'device type',
    'device.ipAddress': 'IP address',
    'behavior.transactionsLast1Min': 'reported number of payments in the last minute',
    'behavior.transactionsLast5Min': 'reported number of payments in the last 5 minutes',
    'behavior.accountAgeDays': 'reported age of the account in days',
    'identity.status': "customer's identity status",
    'identity.failedLogins24h': "customer's number of failed logins in 24 hours",
    'identity.hoursSinceCredentialChange': 'number of hours since a change of credentials',
  }),
);

/** How a path's first step reads before the rest. */
const OWNERS = new Map(
  Object.entries({
    sender: "sender's",
    receiver: "receiver's",
    device: "device's",
    identity: "customer's",
    behavior: 'reported',
    monetaryContext: '',
  }),
);

const ACRONYMS = /\b(bvn|nin|ip|fx|pep|vasp)\b/g;

export const MEASURE_LABELS: Record<Measure, string> = {
  count: 'number of payments',
  sum: 'total of payments',
  senders: 'number of senders of payments',
  receivers: 'number of receivers of payments',
};

export const SUBJECT_LABELS: Record<string, string> = {
  account: "on the customer's side of the account",
  senderOut: 'from the sender',
  senderIn: 'to the sender',
  receiverIn: 'to the receiver',
  receiverOut: 'from the receiver',
  device: 'from the device',
  ip: 'from the IP address',
};

/** A field in words that can follow "the": `sender.accountNumber` is "sender's account number". */
export function labelOf(path: string): string {
  if (/^(crypto\.)?metadata\./.test(path)) return `field ${path}`;
  return LABELS.get(path) ?? historyLabel(path) ?? spelledOut(path);
}

function historyLabel(path: string): string | undefined {
  const metric = parseMetric(path);
  if (!metric) return undefined;
  const { measure, subject, windowMs } = metric;
  const whose = SUBJECT_LABELS[subject.name] ?? `of ${subject.name}`;
  return `${MEASURE_LABELS[measure]} ${whose} within ${describeDuration(windowMs)}`;
}

function spelledOut(path: string): string {
  const numbered = path.replace(/fees\.(\d+)/, (_, index: string) => `fee ${Number(index) + 1}`);
  const [first = '', ...rest] = numbered.split('.');
  return [OWNERS.get(first) ?? first, ...rest]
    .join(' ')
    .trim()
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(ACRONYMS, (acronym) => acronym.toUpperCase());
}
