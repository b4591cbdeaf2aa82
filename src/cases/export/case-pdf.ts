import type { Readable } from 'node:stream';
import type { AlertResponse } from '../../alerts/alert.responses.js';
import { formatMoney, roundedMinorUnits } from '../../platform/money/money.js';
import { inWords } from '../../platform/text/in-words.js';
import { localTime } from '../../platform/time/instants.js';
import type { CaseFile } from '../case.responses.js';
import { fateOf, nameOf } from './export-wording.js';
import { PdfWriter } from './pdf-writer.js';

export interface ExportContext {
  organizationName: string;
  timezone: string;
  exportedBy: string;
}

type When = (time: Date) => string;

export async function casePdf(
  file: CaseFile,
  { organizationName, timezone, exportedBy }: ExportContext,
): Promise<Readable> {
  const when: When = (time) =>
    localTime(time.getTime(), timezone).toFormat('d LLL yyyy, HH:mm:ss', { locale: 'en' });
  const pdf = new PdfWriter(file.caseReference);
  pdf.title(`${file.caseReference} · ${file.title}`);
  pdf.remark(
    `${organizationName}. Exported by ${exportedBy} on ${when(new Date())}. Times are in ${timezone}.`,
  );
  writeSummary(pdf, file, when);
  pdf.heading(`Flagged payments (${file.alerts.length})`);
  for (const alert of file.alerts.toReversed()) await writeAlert(pdf, alert, when);
  await writeCounterparties(pdf, file);
  await writeNotes(pdf, file, when);
  await writeEvidence(pdf, file, when);
  pdf.heading('Timeline');
  for (const event of file.events)
    await pdf.item(`${when(event.createdAt)} · ${nameOf(event.actor, 'System')}`, [event.summary]);
  return pdf.finish(`${file.caseReference} · Confidential: not to be shown to the customer`);
}

function money(amount: number, currency: string): string {
  return formatMoney(roundedMinorUnits(amount, currency), currency).replace('NGN ', '₦');
}

function writeSummary(pdf: PdfWriter, file: CaseFile, when: When): void {
  const unconverted =
    file.paymentsWithoutRate > 0 ? `, and ${file.paymentsWithoutRate} with no exchange rate` : '';
  pdf.heading('Summary');
  pdf.field('Customer', `${file.primaryCustomer} (${file.customerId})`);
  pdf.field(
    'Status',
    inWords(file.status).replace(/^./, (first) => first.toUpperCase()),
  );
  pdf.field('Priority', file.priority);
  pdf.field('Highest risk score', `${Math.round(file.riskScore)} of 100`);
  pdf.field('Flagged value', money(file.totalFlaggedValue, file.currency) + unconverted);
  pdf.field('Assigned to', nameOf(file.assignee, 'Nobody'));
  pdf.field('Opened', when(file.createdAt));
  if (file.dueAt) pdf.field('Due', when(file.dueAt) + (file.slaBreached ? ' (overdue)' : ''));
  if (file.outcomeReason) pdf.field('Outcome reason', file.outcomeReason);
  if (file.outcomeContext) pdf.field('Outcome context', file.outcomeContext);
}

async function writeAlert(pdf: PdfWriter, alert: AlertResponse, when: When): Promise<void> {
  const { payment, triggeredRules } = alert;
  const reasons = triggeredRules.map(
    (rule) =>
      `• ${rule.name} (severity ${rule.severity}, version ${rule.version}): ${rule.explanation}`,
  );
  await pdf.item(
    `${money(payment.amount, payment.currency)} · ${when(payment.timestamp)} · ${fateOf(alert)}`,
    [
      `From ${payment.senderName} to ${payment.receiverName}, by ${payment.channel}. Reference ${payment.externalId}. ` +
        `Risk score ${Math.round(alert.riskScore)}. Alert: ${inWords(alert.status)}.`,
      // The narrative also says how a challenge ended, or which rate was missing.
      ...(reasons.length > 0 && alert.decision !== 'CHALLENGE' ? reasons : [alert.narrative]),
      ...(alert.outcomeReason ? [`Reason for closing: ${alert.outcomeReason}`] : []),
    ],
  );
}

async function writeCounterparties(
  pdf: PdfWriter,
  { counterparties, activity, currency }: CaseFile,
): Promise<void> {
  pdf.heading('Counterparties');
  pdf.remark(
    `From ${activity.length} attempts on the account around the highest score, stopped ones included.`,
  );
  for (const { name, account, payments, sent, received } of counterparties) {
    await pdf.item(`${name} · ${account}`, [
      `Attempts: ${payments}. Outgoing ${money(sent, currency)}, incoming ${money(received, currency)}.`,
    ]);
  }
}

async function writeNotes(pdf: PdfWriter, { notes }: CaseFile, when: When): Promise<void> {
  pdf.heading(`Notes (${notes.length})`);
  for (const note of notes) {
    const parent = notes.find(({ id }) => id === note.parentId);
    const answers = parent ? `, answering the note of ${when(parent.createdAt)}` : '';
    await pdf.item(
      `${when(note.createdAt)} · ${nameOf(note.author, '')}${answers}`,
      [note.body],
      parent ? 16 : 0,
    );
  }
}

async function writeEvidence(pdf: PdfWriter, { attachments }: CaseFile, when: When): Promise<void> {
  pdf.heading(`Evidence (${attachments.length})`);
  for (const { fileName, addedBy, createdAt, sha256, fileUrl, notes } of attachments) {
    const proof = sha256 ? `SHA-256 ${sha256}` : `Kept elsewhere: ${fileUrl}`;
    await pdf.item(fileName, [
      `Added by ${nameOf(addedBy, '')} on ${when(createdAt)}.`,
      proof,
      ...(notes ? [notes] : []),
    ]);
  }
}
