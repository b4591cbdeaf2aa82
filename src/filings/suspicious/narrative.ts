import type { Transaction } from '../../platform/database/generated/client.js';
import { formatMoney } from '../../platform/money/money.js';
import { clip } from '../../platform/text/clip.js';
import { bodyOf } from '../../transactions/transaction-presenter.js';
import { isOnHold, isOnlyAttempted } from '../payments/reported-payment.js';
import { paymentsInWords, timeInWords } from '../wording.js';
import { type CaseEvidence, customersAccount } from './case-evidence.js';

const LISTED = 5;
/** Six answers of these lengths fit a schema's 4,000 characters. */
const MAX_LENGTH = { answer: 450, why: 1_600 };

export interface DraftedGrounds {
  reason: string;
  action: string;
}

/** Says only what is on record, and the same each time, so an unchanged case exports unchanged. */
export function draftGrounds(
  evidence: CaseEvidence,
  rows: Transaction[],
  zone: string,
): DraftedGrounds {
  const answers = [
    `Who: ${clip(who(evidence, rows), MAX_LENGTH.answer)}`,
    `What: ${clip(what(rows), MAX_LENGTH.answer)}`,
    `When: ${when(rows, zone)}`,
    `Where: ${clip(where(rows), MAX_LENGTH.answer)}`,
    `Why: ${clip(why(evidence), MAX_LENGTH.why)}`,
    `How: ${clip(how(evidence, rows), MAX_LENGTH.answer)}`,
  ];
  return { reason: answers.join('\n\n'), action: action(rows) };
}

function who(evidence: CaseEvidence, rows: Transaction[]): string {
  const own = ownAccounts(evidence);
  const others = rows.flatMap((row) => {
    const { sender, receiver } = bodyOf(row);
    return [
      ...(own.has(row.senderAccount) ? [] : [`${sender.name} (${row.senderAccount})`]),
      ...(own.has(row.receiverAccount) ? [] : [`${receiver.name} (${row.receiverAccount})`]),
    ];
  });
  const customer = `Our customer ${evidence.case.customerName} (${listed([...own])})`;
  return others.length > 0 ? `${customer}, with ${listed(others)}.` : `${customer}.`;
}

function what(rows: Transaction[]): string {
  const totals = new Map<string, bigint>();
  for (const { currency, amountMinor } of rows) {
    totals.set(currency, (totals.get(currency) ?? 0n) + amountMinor);
  }
  const sums = [...totals].map(([currency, total]) => formatMoney(total, currency));
  return `${paymentsInWords(rows.length)}, for ${listed(sums)} in all.`;
}

function when(rows: Transaction[], zone: string): string {
  const [first, last] = [rows[0], rows.at(-1)].map(
    (row) => row && timeInWords(row.occurredAt, zone),
  );
  return `${first === last ? `On ${first}` : `From ${first} to ${last}`}, ${zone} time.`;
}

function where(rows: Transaction[]): string {
  const bodies = rows.map(bodyOf);
  const banks = bodies
    .flatMap(({ sender, receiver }) => [sender, receiver])
    .map(({ bankName, bankCode }) => bankName || (bankCode && `institution ${bankCode}`));
  const sentences = [
    sentence('Accounts at', banks),
    sentence(
      'Made from',
      bodies.map(({ device }) => device?.location),
    ),
    sentence(
      'Countries:',
      bodies.flatMap((one) => [one.originCountry, one.destinationCountry]),
    ),
  ];
  return sentences.filter(Boolean).join(' ') || 'The payments name no institution or place.';
}

function why({ hits }: CaseEvidence): string {
  const findings = hits.map(({ name, explanation }) => `${name}: ${explanation}`);
  return findings.join(' ') || 'No control fired. Say what raised the suspicion.';
}

function how(evidence: CaseEvidence, rows: Transaction[]): string {
  const own = ownAccounts(evidence);
  const sent = rows.filter(({ senderAccount }) => own.has(senderAccount)).length;
  const received = rows.filter(({ receiverAccount }) => own.has(receiverAccount)).length;
  const channels = listed(rows.map(({ channel }) => channel));
  const unmoved = rows.filter((row) => isOnlyAttempted(row) || isOnHold(row)).length;
  const ways = `${paymentsInWords(sent)} from the customer and ${received || 'none'} to them, by ${channels}.`;
  return unmoved > 0 ? `${ways} Of these, ${unmoved} did not complete.` : ways;
}

function action(rows: Transaction[]): string {
  const held = rows.filter(isOnHold);
  const attempted = rows.filter(isOnlyAttempted);
  const sentences = [
    'We reviewed the activity under an internal case.',
    held.length > 0 && `Our monitoring has ${paymentsInWords(held.length)} on hold.`,
    attempted.length > 0 && `${paymentsInWords(attempted.length)} did not go through.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function ownAccounts({ case: { customerId }, payments }: CaseEvidence): Set<string> {
  return new Set(payments.filter((row) => row.customerId === customerId).map(customersAccount));
}

function sentence(start: string, values: (string | undefined)[]): string {
  const present = values.filter((value): value is string => Boolean(value));
  return present.length > 0 ? `${start} ${listed(present)}.` : '';
}

function listed(values: string[]): string {
  const distinct = [...new Set(values)];
  const more = distinct.length > LISTED ? [`${distinct.length - LISTED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...distinct.slice(0, LISTED), ...more]);
}
