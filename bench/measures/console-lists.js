import { millisecondsOf, percentile } from '../load.js';
import { brief } from '../scorecard.js';

const REPEATS = 5;
const TARGET_MS = 300;

function routesAbout({ id, senderId, sender }) {
  const ofPayments = [
    ...['', 'page=100', 'decision=BLOCK', 'finalDecision=ALLOW', 'flagged=true', 'channel=POS'],
    ...['direction=INBOUND', 'ruleFamily=custom', `customerId=${senderId}`],
    ...['finalDecision=BLOCK', 'flagged=true&page=20', 'search=okafor&page=100'],
    ...[id, sender.accountNumber, sender.name, 'okafor', 'no such text'].map(searchFor),
  ];
  const ofAlerts = [
    '',
    'status=OPEN',
    'held=true',
    'channel=POS',
    searchFor('okafor'),
    searchFor(id),
  ];
  return [
    ...ofPayments.map((query) => `/transactions?${query}`),
    ...ofAlerts.map((query) => `/alerts?${query}`),
    ...['/transactions/stats', `/transactions/${id}/related-activity`, `/transactions/${id}/flow`],
    ...[`/customer?customerId=${senderId}`, '/cases', '/rules', '/rules/performance'],
    ...['/notifications', '/notifications/deliveries', '/orgs/audit-logs'],
    ...['/regulatory-filings/reportable?kind=CTR', '/regulatory-filings/deadlines'],
  ];
}

function searchFor(text) {
  return `search=${encodeURIComponent(text)}`;
}

/** `payment` is one that was stored. */
export async function measureConsoleLists({ call, payment }, scorecard) {
  const rows = [];
  for (const route of routesAbout(payment)) {
    const times = [];
    while (times.length < REPEATS) times.push(await millisecondsOf(() => call('GET', route)));
    rows.push({ route, 'first ms': brief(times[0]), 'median ms': brief(percentile(times, 0.5)) });
  }
  console.table(rows);
  const slowestMs = Math.max(...rows.map((row) => row['median ms']));
  scorecard.atMost('The slowest console list or search', slowestMs, TARGET_MS, 'ms');
}
