import type { CaseFile } from '../case.responses.js';
import { fateOf, nameOf } from './export-wording.js';

export const CASE_COLUMNS = [
  'case',
  'record',
  'time',
  'id',
  'who',
  'counterparty',
  'amount',
  'currency',
  'status',
  'riskScore',
  'text',
];

type Row = Record<string, string | number | null>;

/** One table, in which `record` says what each row is. */
export function caseRows(file: CaseFile): Row[] {
  const row = (record: string, time: Date, cells: Row): Row => ({
    case: file.caseReference,
    record,
    time: time.toISOString(),
    ...cells,
  });
  const { id, status, riskScore, currency } = file;
  return [
    row('case', file.createdAt, {
      id,
      status,
      riskScore,
      currency,
      who: file.primaryCustomer,
      amount: file.totalFlaggedValue,
      text: file.title,
    }),
    ...file.alerts.map(({ payment, ...alert }) =>
      row(alert.origin === 'PAYMENT' ? 'payment' : 'list change', payment.timestamp, {
        id: payment.externalId,
        who: payment.senderName,
        counterparty: payment.receiverName,
        amount: payment.amount,
        currency: payment.currency,
        status: fateOf({ ...alert, payment }),
        riskScore: alert.riskScore,
        text: alert.narrative,
      }),
    ),
    ...file.notes.map((note) =>
      row('note', note.createdAt, { id: note.id, who: nameOf(note.author, ''), text: note.body }),
    ),
    ...file.attachments.map((one) =>
      row('attachment', one.createdAt, {
        id: one.sha256 ?? one.fileUrl,
        who: nameOf(one.addedBy, ''),
        text: one.fileName,
      }),
    ),
    ...file.events.map((event) =>
      row('event', event.createdAt, {
        who: nameOf(event.actor, 'system'),
        status: event.type,
        text: event.summary,
      }),
    ),
  ];
}
